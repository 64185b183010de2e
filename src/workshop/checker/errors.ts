// Says what an error means, where no edit has been found that removes it. It gives no advice that may be false.
import { nameMeant } from '../../settings/near-names.js';
import { ancestorsOf, definitionsIn, isLoop, parse, type SyntaxNode } from '../program/syntax.js';
import { lineAt, rangeOfLine } from '../program/text.js';
import { MAX_DRAWING_WORK } from '../sandbox/canvas-api.js';
import { parametersOf, PROPERTIES } from '../steps.js';
import type { CodeError } from './examiner.js';
import { MEMBERS } from './repair/vocabulary.js';
import { explainSlip, quoted } from './repair/words.js';
import { say } from './words.js';

export interface Explanation {
  /** A name for the kind of error. */
  readonly mistake: string;
  readonly message: string;
  readonly line: number | null;
}

/** Names from other tutorials, and the phrase that says what we use in their place. */
const OTHER_NAMES = [
  [/^(canvas|cvs|board|width|height)$/, 'error.canvas'],
  [/^set(Interval|Timeout)$|^frame(s|Count)$|^(sleep|wait|millis)$/, 'error.timer'],
  [/^requestAnimationFrame$/, 'error.frame'],
  [/^(addEventListener|keyIsDown|keyIsPressed|keyPressed|keyCode)$/, 'error.listener'],
  [/^(document|window|fetch|location|navigator)$/, 'error.page'],
  [/^(background|rect|ellipse|circle|fill|text|createCanvas|pygame)$/, 'error.library'],
  [/^[xy]$/, 'error.coordinate'],
  [/^pipe$/, 'error.pipe'],
  [/^game$/, 'error.game'],
] as const;

export const isFromElsewhere = (name: string): boolean =>
  OTHER_NAMES.some(([pattern]) => pattern.test(name));

/** Whether blocks begin as in Python or Lua, which no small edit can put right. */
export const hasForeignBlocks = (source: string): boolean =>
  /^\s*(def|if|for|while|else)\b.*(:|\bthen|\bdo)\s*$/m.test(source);

function hasUnclosedBrace(source: string): boolean {
  const tokens = parse(source).filter(({ children }) => children.length === 0);
  const count = (mark: RegExp): number => tokens.filter(({ text }) => mark.test(text)).length;
  return count(/^\$?\{$/) > count(/^\}$/);
}

/** For a property that does not exist, such as "bird.x". */
export function explainMissing(path: string): string {
  const [owner = ''] = path.split('.');
  const meant = nameMeant(path.slice(owner.length + 1), MEMBERS[owner] ?? []);
  if (meant) return explainSlip('misspelled', { old: path, new: `${owner}.${meant}` });
  if (owner === 'ctx') return say('error.canvasLacks', { name: quoted(path) });
  return say('error.property', {
    name: quoted(path),
    owner,
    known: PROPERTIES[owner]?.join('`, `') ?? '',
  });
}

/** The loop that was running at this line. */
export function loopAt(source: string, line: number | null): SyntaxNode | undefined {
  const nodes = parse(source);
  const { to } = rangeOfLine(source, line ?? 1);
  const running = nodes.findLast(
    (node) => node.from < to && lineAt(source, node.to) >= (line ?? 1),
  );
  const loops = running ? [running, ...ancestorsOf(running)].filter(isLoop) : [];
  // Of nested loops, one with a condition of its own is likelier to be endless than one over a list.
  return loops.find(({ type }) => type !== 'ForStatement') ?? loops[0];
}

function loopLine(source: string, line: number | null): number | null {
  const loop = loopAt(source, line) ?? parse(source).find(isLoop);
  return loop ? lineAt(source, loop.from) : line;
}

function explainThrown(
  source: string,
  { failure, line, isInOurs }: CodeError,
  missing: readonly string[],
): [mistake: string, message: string] {
  const { name: kind, message } = failure;
  const detail = quoted(message);
  const { from, to } = rangeOfLine(source, line ?? 0);
  const code = source.slice(from, to);
  const nameIn = (pattern: RegExp): string | undefined => pattern.exec(message)?.[1];

  switch (kind) {
    case 'TooLong':
      return ['too-long', say('error.long', { most: message })];
    case 'MissingFunction':
      return [
        'no-function',
        say('error.absent', { name: message, parameters: parametersOf(message) ?? '' }),
      ];
    case 'CanvasError':
      return ['bad-canvas-call', message.replaceAll('`', "'")];
    case 'GrowingPath':
      return ['no-begin-path', `${say('mistake.no-begin-path')} ${say('advice.no-begin-path')}`];
    case 'TooMuchDrawing':
      return ['too-much-drawing', say('error.drawing', { most: MAX_DRAWING_WORK })];
    case 'MissingFile':
    case 'NotASound':
    case 'NotAPicture':
      return ['missing-file', say(`error.${kind}`, { name: detail })];
    case 'BadVolume':
      return ['bad-volume', say('error.volume', { value: detail })];
    case 'SyntaxError':
      if (hasForeignBlocks(source)) return ['foreign-word', say('error.foreign')];
      // At the end of the code, the token that the engine did not expect is an empty one.
      if (message.endsWith("''") && hasUnclosedBrace(source))
        return ['unclosed-bracket', say('error.unclosed')];
      return ['unreadable', say('error.syntax', { detail: message.replaceAll('`', "'") })];
  }
  if (isInOurs) return ['wrong-argument', say('error.passed')];

  const unknown = nameIn(/^'?([^']+?)'? is not defined/);
  if (unknown) {
    const name = quoted(unknown);
    const isElsewhere = definitionsIn(parse(source)).some(({ text }) => text === unknown);
    const [, phrase] = OTHER_NAMES.find(([pattern]) => pattern.test(unknown)) ?? [];
    return [
      'unknown-name',
      say(isElsewhere ? 'error.outside' : (phrase ?? 'error.unknown'), { name }),
    ];
  }
  const constant = nameIn(/^'(.+)' is read-only/);
  if (constant) return ['changes-constant', say('error.constant', { name: constant })];
  const early = nameIn(/^(\S+) is not initialized/);
  if (early) return ['used-too-early', say('error.early', { name: early })];
  if (/invalid array length/.test(message)) return ['list-length', say('error.length')];
  const path = missing.findLast((each) => code.includes(each.replace(/^\w+/, '')));
  if (path) return ['unknown-name', explainMissing(path)];
  const property = nameIn(/^cannot (?:read|set) property '(.+)' of (undefined|null)/);
  if (property) {
    const owner = new RegExp(`([\\w.[\\] +-]*[\\w\\]])\\.${property.replace(/\W/g, '')}\\b`)
      .exec(code)?.[1]
      ?.trim();
    const values = {
      owner: quoted(owner?.replace(/^.* (?![^[]*\])/, '') ?? '…'),
      name: quoted(property),
    };
    return [
      'missing-value',
      say(owner?.endsWith(']') ? 'error.pastEnd' : 'error.undefined', values),
    ];
  }
  const method = /\.(\w+) *\(/.exec(
    code.replace(/\.(push|filter|forEach|some|log|min|max)\b/g, ''),
  )?.[1];
  if (/not a function/.test(message) && method)
    return ['unknown-name', say('error.method', { name: method })];
  return [
    'other-error',
    say(/not iterable/.test(message) ? 'error.notAList' : 'error.thrown', { detail }),
  ];
}

/** `missing` lists the properties that the code used and that did not exist. */
export function explainError(
  source: string,
  error: CodeError,
  missing: readonly string[] = [],
): Explanation {
  const { failure, line } = error;
  if (failure.kind === 'thrown') {
    const [mistake, message] = explainThrown(source, error, missing);
    // The name may have been passed to a helper, and the place to mend is where it was typed.
    const typedAt = failure.name === 'MissingFile' ? source.indexOf(failure.message) : -1;
    return { mistake, message, line: typedAt > 0 ? lineAt(source, typedAt) : line };
  }
  // It was stopped somewhere in the loop's body, and the loop itself is what needs the change.
  const isLooping = failure.kind === 'endless';
  const mistake = {
    endless: 'endless-loop',
    slow: 'too-slow',
    memory: 'out-of-memory',
    recursion: 'endless-recursion',
  }[failure.kind];
  return {
    mistake,
    message: say(`error.${failure.kind}`),
    line: isLooping ? loopLine(source, line) : line,
  };
}
