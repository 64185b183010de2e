// Edits for code that JavaScript cannot read. The tree is unreliable there, so most go by the text.
import { nameMeant } from '../../../../ui/settings/near-names.js';
import { ancestorsOf, UNREADABLE, type SyntaxNode } from '../../code/syntax.js';
import { lineAt, rangeOfLine } from '../../code/text.js';
import { functionsOf, parametersOf } from '../../steps/index.js';
import { certain, editOf, ofType, replace, swap, together } from './edit.js';
import type { Edit, EditFinder, Subject } from './edit.js';
import type { Slip } from './words.js';

const KEYWORDS =
  'function const let var return if else for while of break continue new switch case'.split(' ');
const TYPES = '(?:int|float|double|boolean|bool|void|String|string|number|auto|local)';
const SIGNS: Record<string, string> = {
  ...{ '−': '-', '–': '-', '—': '-', '×': '*', '·': '*', '÷': '/', '≤': '<=', '≥': '>=' },
  ...{ '≠': '!==', '。': '.', '、': ',', '²': '**2', '→': '=>', '\u200b': '' },
};

type Rewrite = readonly [
  slip: Slip,
  pattern: RegExp,
  replacement: string | ((text: string) => string),
];

/** Things that are never JavaScript. Each is rewritten wherever it stands outside strings and comments. */
const REWRITES: readonly Rewrite[] = [
  ['curled-quote', /[‘’“”„]/g, (quote) => (/[‘’]/.test(quote) ? "'" : '"')],
  ['wide-character', /[\uff01-\uff5e]/g, (text) => text.normalize('NFKC')],
  ['odd-sign', new RegExp(`[${Object.keys(SIGNS).join('')}]`, 'g'), (sign) => SIGNS[sign] ?? ''],
  ['pasted-wrapper.tag', /<\/?(script|canvas|html|body|head|!doctype)\b[^>]*>/gi, ''],
  ['pasted-wrapper.export', /\b(export( default)?|public|private|static) (?=\w)/g, ''],
  [
    'pasted-wrapper.entity',
    /&(lt|gt|amp);/g,
    (name) => ({ '&lt;': '<', '&gt;': '>' })[name] ?? '&',
  ],
  ['missing-quotes.color', /(?<== *)#[\da-f]{3,8}\b/gi, (color) => `'${color}'`],
  [
    'misspelled.capitals',
    /\b(If|Else|For|While|Function|Const|Let|Var|Return)\b/g,
    (word) => word.toLowerCase(),
  ],
  [
    'misspelled',
    /\b(BIRD|PIPE|GAP|FLAP|SPAWN) (?:X|SIZE|WIDTH|SPEED|TOP|BOTTOM|VELOCITY|TICKS)\b/g,
    (name) => name.replace(' ', '_'),
  ],
  ['foreign-comment', /#(?=\s|[a-z]+\s)|^ *--(?= )/gim, '//'],
  [
    'word-operator',
    /\b(and|or|not|mod)\b/gi,
    (word) => ({ and: '&&', or: '||', not: '!' })[word.toLowerCase()] ?? '%',
  ],
  ['foreign-word', /\b(elif|elseif|elsif)\b/g, 'else if'],
  ['foreign-word', /\b(def|func|fn|fun)(?= +\w+ *\()/g, 'function'],
  ['foreign-word', new RegExp(`\\b${TYPES}(?= +\\w+ *\\()`, 'g'), 'function'],
  ['foreign-word', /\b(for +each|foreach)(?= *\()/gi, 'for'],
  ['foreign-word', /(?<=\bfor *\()[\w ]+:/g, (text) => `const ${/(\w+) *:/.exec(text)?.[1]} of `],
  [
    'type-name',
    new RegExp(
      `(?<=[(,] *)${TYPES} +(?=\\w+ *[,)])|(?<=[\\w)]): *(${TYPES}|[A-Z][a-z]\\w*)(?= *[,)={])`,
      'g',
    ),
    '',
  ],
  ['foreign-word', new RegExp(`\\b${TYPES}(?= +\\w+ *([=;:]|of ))`, 'g'), 'let'],
  ['declared-property', /\b(let|const|var) +(?=\w+[.[])/g, ''],
  [
    'miswritten-operator',
    /=<|=!|<>|!===|====|[-+*<>=!] +=/g,
    (text) =>
      ({ '=<': '<=', '=!': '!=', '<>': '!=', '!===': '!==', '====': '===' })[text] ??
      text.replace(/ /g, ''),
  ],
  ['stray-semicolon.else', /(?<=\}\s*);(?=\s*else\b)/g, ''],
  ['else-condition', /\belse(?= *\()/g, 'else if'],
];

/** Things that are JavaScript in other places, so each is tried alone, on the line of the error. */
const LOCAL_REWRITES: readonly Rewrite[] = [
  ['miswritten-operator', /=>/g, '>='],
  ['miswritten-operator', /->|= +>/g, '=>'],
  ['assignment-in-test', /=(?<![-+*/<>=!]=)(?![=>])(?<=\b(if|while|return)\b.{1,200})/g, '==='],
  ['colon-assignment', /(?<=^[ \t]*\w+(\.\w+)+ *):/gm, ' ='],
  ['object-syntax.colon', /(?<=[{,]\s*\w+ *)=/g, ':'],
  ['object-syntax.comma', /;(?=\s*\w+ *:)/g, ','],
  ['declared-twice', /\b(let|const|var) +/g, ''],
  ['missing-operator', /(?<=[\w)] +)x(?= +[\w(])/g, '*'],
  ['wrong-keyword.break', /\b(break|continue)\b/g, 'return'],
];

const isInComment = (source: string, at: number): boolean =>
  source.slice(source.lastIndexOf('\n', at) + 1, at).includes('//');

function matchesOf({ source, nodes }: Subject, [slip, pattern, replacement]: Rewrite): Edit[] {
  const strings = ofType(nodes, /^String$/);
  const isCode = (from: number): boolean =>
    !strings.some(
      (node) => node.from < from && from < node.to && node.text.at(-1) === node.text[0],
    ) && !isInComment(source, from);
  return [...source.matchAll(pattern)]
    .filter(({ index }) => isCode(index))
    .map(({ 0: text, index: from }) => {
      const insert = typeof replacement === 'string' ? replacement : replacement(text);
      return replace(slip, { from, to: from + text.length, text: text.trim() }, insert);
    });
}

/** A code fence from a chat or a forum, with any prose around it. */
function* fenceEdits({ source }: Subject): Iterable<Edit> {
  const fence = /^([^]*?)^ *```\w* *$([^]*?)(?:^ *```[^]*)?(?![^])/m.exec(source);
  if (!fence) return;
  const [, before = '', inside = ''] = fence;
  const at = rangeOfLine(source, lineAt(source, before.length));
  // With only its closing fence, the code is what comes before.
  const code = inside.includes('(') ? inside : before;
  yield certain({ ...replace('pasted-wrapper.fence', { from: 0, to: source.length }, code), at });
}

/** Sentences before and after the code, as a chat assistant writes them. */
function* proseEdits({ source }: Subject): Iterable<Edit> {
  const isSentence = (line: string): boolean =>
    /^(\*\*|[-\d.]+ )?[A-Z][\w'’!,]* .*\w+ \w+/.test(line);
  const start = Math.max(source.search(/^(function|const|let|var|\/\/|\/\*)/m), 0);
  const end = source.lastIndexOf('\n}') + 2;
  const [before, after] = [source.slice(0, start), source.slice(end).replace(/^;/, '')];
  const sentence = end > 1 && `${before}\n${after}`.split('\n').find(isSentence);
  if (!sentence) return;
  const at = rangeOfLine(source, lineAt(source, source.indexOf(sentence)));
  const code = source.slice(start, end);
  yield certain({ ...replace('pasted-wrapper.prose', { from: 0, to: source.length }, code), at });
}

export const pastedEdits: EditFinder = (subject) => [
  ...fenceEdits(subject),
  ...(subject.error?.failure.name === 'SyntaxError' ? proseEdits(subject) : []),
];

/** A line that is a whole statement but for one thing: `a + b = c`, or `function` in front of a call. */
function* statementEdits({ source, step }: Subject): Iterable<Edit> {
  const edits = { backward: [] as Edit[], declared: [] as Edit[] };
  let from = 0;
  for (const line of source.split('\n')) {
    const [start, code] = [from + line.search(/\S|$/), line.trim()];
    from += line.length + 1;
    const [, value, place] = /^([-\w.][-+*/\w. ]*)= ([\w.]+);?$/.exec(code) ?? [];
    if (value && place && /^[-\d]|[-+*/] *\w/.test(value) && /^[a-z]/.test(place)) {
      const piece = (text: string, at: number): Required<Parameters<typeof swap>[1]> => ({
        from: start + at,
        to: start + at + text.length,
        text,
      });
      edits.backward.push(
        swap('backward-assignment', piece(value.trim(), 0), piece(place, value.length + 2)),
      );
    }
    const [word, name = ''] = /^function +(?=(\w+)\([^(){]*\);?$)/.exec(code) ?? [];
    const hasBody = source.slice(from).trimStart().startsWith('{');
    if (word && parametersOf(name) && !functionsOf(step).includes(name) && !hasBody)
      edits.declared.push(
        replace('declared-call', { from: start, to: start + word.length }, '', { name }),
      );
  }
  yield* Object.values(edits).flatMap(together).map(certain);
}

/** Edits that reshape the line of the error, or the one before it. */
function* lineEdits({ source }: Subject, line: number): Iterable<Edit> {
  const range = rangeOfLine(source, line);
  const text = source.slice(range.from, range.to);
  const rewrite = (slip: Slip, pattern: RegExp, replacement: string): Edit[] =>
    pattern.test(text)
      ? [replace(slip, { ...range, text }, text.replace(pattern, replacement))]
      : [];

  for (const { 0: word, index } of text.matchAll(/\b[a-z]{2,}\b/gi)) {
    const meant = nameMeant(word, KEYWORDS);
    const from = range.from + index;
    const slip = word.toLowerCase() === meant ? 'misspelled.capitals' : 'misspelled';
    if (meant && meant !== word)
      yield replace(slip, { from, to: from + word.length, text: word }, meant);
  }
  yield* rewrite(
    'missing-parentheses.loop',
    /\bfor +(?:let |const |var )?(\w+) (?:in|of) ([\w.]+) *\{/,
    'for (const $1 of $2) {',
  );
  yield* rewrite(
    'missing-parentheses',
    /\b(if|while|for) +([^{]+?) *(\{|\breturn\b|$)/,
    '$1 ($2) $3',
  );
  yield* rewrite('missing-parentheses', /\b(if|while) *(\(.*\)) *(\{|\breturn\b|$)/, '$1 ($2) $3');
  yield* rewrite('loop-commas', /(\bfor *\([^;,]*)[,;]([^;,]*)[,;]/, '$1;$2;');
  yield* rewrite(
    'half-comparison',
    /([\w.]+)( *[<>=!]+ *[^&|]+(?:&&|\|\|) *)(?=[<>]|[=!]=)/,
    '$1$2$1',
  );
  yield* rewrite('missing-keyword', /^(\w+ *\([^)]*\) *\{)/, 'function $1');
  yield* rewrite('object-syntax.braces', /push\(([^{].*:.*)\)/, 'push({$1})');
  for (const quote of `'"`) {
    if (text.split(quote).length % 2 === 1) continue;
    for (const { 0: found, index } of text.matchAll(/['"]|(?<=\w)\b|(?= *[,;)]|$)|\b(?=\w)/g)) {
      const from = range.from + index;
      yield { ...replace('unclosed-quote', { from, to: from + found.length }, quote), at: range };
    }
  }
}

/** The tokens nearest to the place where the parser stopped. */
function suspectTokens({ nodes, source, error }: Subject): SyntaxNode[] {
  const tokens = nodes.filter(({ children, type }) => children.length === 0 && type !== UNREADABLE);
  const stops = nodes.filter(({ type }) => type === UNREADABLE).slice(0, 1);
  const stop = stops[0]?.from ?? rangeOfLine(source, error?.line ?? 1).to;
  const distance = ({ from }: SyntaxNode): number => Math.abs(from - stop);
  const near = [...stops, ...tokens].sort((a, b) => distance(a) - distance(b)).slice(0, 7);
  return near.filter(({ text }) => text);
}

const markAfter = (slip: Slip, token: SyntaxNode, mark: string): Edit =>
  replace(slip, token, `${token.text} ${mark} `, { new: mark });

/** A comma that is missing between the items of a list, a call or an object. */
export const commaEdits: EditFinder = (subject) =>
  suspectTokens(subject)
    .filter((token) =>
      ancestorsOf(token).some(({ type }) => /^(ArgList|(Array|Object)Expression)$/.test(type)),
    )
    .map((token) => markAfter('missing-mark', token, ','));

export const unreadableEdits: EditFinder = function* (subject) {
  const line = subject.error?.line ?? 1;
  const isNear = ({ at }: Edit): boolean => Math.abs(lineAt(subject.source, at.from) - line) <= 1;
  yield* statementEdits(subject);
  const open = /(=|&&|\|\|)(?=[ \t]*(;|\n\s*\}))/.exec(subject.source);
  if (
    open &&
    lineAt(subject.source, open.index) <= line &&
    !isInComment(subject.source, open.index)
  )
    yield certain(
      editOf(
        'unfinished',
        { from: open.index, to: open.index + open[0].length, text: open[0] },
        [],
      ),
    );
  for (const rewrite of REWRITES) yield* together(matchesOf(subject, rewrite)).map(certain);
  for (const rewrite of LOCAL_REWRITES) {
    const edits = matchesOf(subject, rewrite).filter(isNear);
    yield* edits;
    if (edits.length > 1) yield* together(edits);
  }
  yield* lineEdits(subject, line);
  if (line > 1) yield* lineEdits(subject, line - 1);
};

/** Many of these make nonsense readable, so one counts only if it makes the step right. */
export const lastResortEdits: EditFinder = function* (subject) {
  const { source, error } = subject;
  const range = rangeOfLine(source, error?.line ?? 1);
  const text = source.slice(range.from, range.to);
  if (/^(\/|\.{3}|…|[^=(){}]+ [^=(){}]+$|[^=(){}]*$)/.test(text) && /[^\s;]/.test(text))
    yield replace('not-code', { ...range, text }, '');
  const tokens = suspectTokens(subject);
  for (const token of tokens.filter(({ text }) => /^[^\w\s(){}[\]]{1,3}$/.test(text))) {
    yield replace('stray-mark', token, '');
    for (const mark of ',;.') yield replace('wrong-mark', token, mark);
  }
  for (const token of tokens) {
    for (const mark of ',;.:') yield markAfter('missing-mark', token, mark);
    for (const mark of ['*', '+', '=', '&&', '||', '=>', '==='])
      yield markAfter('missing-operator.after', token, mark);
  }
};
