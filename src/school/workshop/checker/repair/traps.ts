// Edits for code that JavaScript accepts, and that almost never means what its writer meant.
import { GIVEN_NAMES } from '../../program/program.js';
import {
  ancestorsOf,
  bodyOf,
  isFunction,
  isLoop,
  isHeadOf,
  type SyntaxNode,
} from '../../code/syntax.js';
import { indentAt } from '../../code/text.js';
import { STYLES } from '../../sandbox/canvas-api.js';
import { parseColor } from '../../sandbox/css.js';
import { parametersOf } from '../../steps/index.js';
import { certain, editOf, isComparison, itemsOf, ofType, operatorOf } from './edit.js';
import { replace, swap, together, withHabits, withoutBrackets, wrap } from './edit.js';
import type { Edit, EditFinder, Subject } from './edit.js';
import { definitionsAt, theirNamesAt } from './vocabulary.js';

const isCalled = (node: SyntaxNode): boolean => isHeadOf(node, 'CallExpression');
const isOrdering = (node: SyntaxNode): boolean => /^[<>]=?$/.test(operatorOf(node));

/** Whether this is in a function whose result is used: a test, a callback or a helper. */
function mayReturn(node: SyntaxNode): boolean {
  const name = ancestorsOf(node).find(isFunction)?.children[1]?.text ?? '';
  return /^(hits|isOutside)$/.test(name) || !GIVEN_NAMES.includes(name);
}

/** The node after this one in its block. */
const nextOf = (node: SyntaxNode): SyntaxNode | undefined =>
  node.parent ? itemsOf(node.parent)[itemsOf(node.parent).indexOf(node) + 1] : undefined;

/** A head with no braces, and lines after its one statement that may have been meant to belong to it. */
function* braceTraps({ source }: Subject, node: SyntaxNode): Iterable<Edit> {
  const [keyword, body] = [node.children[0], bodyOf(node)];
  if (!keyword || !body || /^(Block|;|(Return|Break|Continue)Statement)$/.test(body.type)) return;
  const isIndented = ({ from }: SyntaxNode): boolean =>
    indentAt(source, from) > indentAt(source, node.from) &&
    indentAt(source, from) === indentAt(source, body.from);
  const isUnder = (each: SyntaxNode): boolean =>
    isIndented(each) || !source.slice(node.to, each.from).includes('\n');
  let last = nextOf(node);
  if (!last) return;
  for (let next = nextOf(last); next && isUnder(next); next = nextOf(next)) last = next;
  const braced = { from: body.from, to: last.to, insert: `{${source.slice(body.from, last.to)}}` };
  yield { ...editOf('missing-braces', keyword, [braced]), isCertain: isIndented(last) };
}

function* statementTraps(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  if (node.type === 'IfStatement' || isLoop(node)) {
    const body = node.type === 'IfStatement' ? node.children[2] : bodyOf(node);
    if (body?.type === ';') yield certain(replace('stray-semicolon', body, ''));
    yield* braceTraps(subject, node);
  }
  const next = nextOf(node);
  if (
    node.type === 'ReturnStatement' &&
    node.text === 'return' &&
    next?.type === 'ExpressionStatement'
  )
    yield certain({ ...replace('return-alone', { from: node.to, to: next.from }, ' '), at: node });
  if (node.type !== 'ExpressionStatement') return;

  const [expression] = node.children as [SyntaxNode];
  const [left, operator] = expression.children;
  if (/^[=]==?$/.test(operatorOf(expression)))
    yield certain(replace('comparison-as-statement', operator as SyntaxNode, '='));
  if (
    /^(Binary|Unary|Parenthesized)Expression|BooleanLiteral|CallExpression|VariableName/.test(
      expression.type,
    ) &&
    !next &&
    mayReturn(node)
  ) {
    const edit = wrap('missing-return', expression, 'return ', '');
    yield expression.type === 'CallExpression' ? edit : certain(edit);
  }
  const leftmost = ofType(
    [expression, left ?? expression, left?.children[0] ?? expression],
    /^BinaryExpression$/,
  ).at(-1)?.children[1];
  if (leftmost && /^[-+]$/.test(leftmost.text))
    yield certain(replace('unused-result.sum', leftmost, `${leftmost.text}=`));
  if (expression.type !== 'CallExpression' || !left) return;
  const [owner, , method] = left.children;
  const [argument] = itemsOf(operator as SyntaxNode);
  if (owner && /^(filter|map|concat|slice)$/.test(method?.text ?? ''))
    yield certain(
      wrap('unused-result', expression, `${owner.text} = `, '', {
        old: method?.text ?? '',
        new: owner.text,
      }),
    );
  if (owner?.text === 'Math' && argument)
    yield certain(
      wrap('unused-result', expression, `${argument.text} = `, '', {
        old: left.text,
        new: argument.text,
      }),
    );
  if (/^(hits|isOutside)$/.test(left.text))
    yield wrap('unused-result.test', expression, 'if (', ') game.lost = true', { old: left.text });
  if (method && Object.hasOwn(STYLES, method.text) && argument)
    yield certain(
      replace('called-setting', expression, `${left.text} = ${argument.text}`, { old: left.text }),
    );
}

/** What a call of one of the game's functions is given at this place. Undefined for any other name. */
function argumentsFor(subject: Subject, name: SyntaxNode): string[] | undefined {
  const parameters = parametersOf(name.text);
  const isOwn = (): boolean => definitionsAt(subject, name).some(({ text }) => text === name.text);
  if (!parameters || isOwn()) return undefined;
  const theirs = theirNamesAt(subject, name);
  return parameters.split(', ').map((ours) => theirs.get(ours) ?? (ours === 'dt' ? 'STEP' : ours));
}

function* expressionTraps(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  const { source } = subject;
  const { type, text, parent } = node;
  const [left, operator, right] = node.children;
  if (type === 'AssignmentExpression' && operator?.text === '=' && right) {
    if (
      !/^(ExpressionStatement|ArrowFunction|ForSpec|(Sequence|Assignment)Expression)$/.test(
        parent?.type ?? '',
      )
    )
      yield certain(replace('assignment-in-test', operator, '==='));
    if (left && /^[A-Z_]+$/.test(left.text) && right.type === 'MemberExpression')
      yield certain(swap('backward-assignment', left, right));
    const sign = source[operator.to] ?? '';
    const edit = replace(
      'miswritten-operator.sum',
      { from: operator.from, to: operator.to + 1, text: `=${sign}` },
      `${sign}=`,
    );
    // A minus may belong to the value.
    if (/[-+]/.test(sign)) yield sign === '+' ? certain(edit) : edit;
    if (left?.text === right.text.replace(/\+\+$/, '') && right.type === 'PostfixExpression')
      yield certain(replace('unused-result.increment', node, right.text));
    if (
      /\.(push|splice|shift|forEach)\(/.test(right.text) &&
      right.text.startsWith(`${left?.text}.`)
    )
      yield certain(
        replace('stored-result', node, right.text, {
          old: right.children[0]?.children[2]?.text ?? '',
        }),
      );
  }
  if (type === 'ArrowFunction' && left && parent?.type === 'ParenthesizedExpression')
    yield certain(replace('miswritten-operator', operator as SyntaxNode, '>='));
  if (left && operator && right && type === 'BinaryExpression') {
    if (isOrdering(node) && isOrdering(left))
      yield certain(
        replace(
          'chained-comparison',
          node,
          `(${left.text} && ${left.children[2]?.text} ${operator.text} ${right.text})`,
        ),
      );
    const inner = withoutBrackets(left);
    if (
      /^(\|\||&&)$/.test(operator.text) &&
      /^(String|Number)$/.test(right.type) &&
      isComparison(inner)
    )
      yield certain(
        wrap(
          'half-comparison.value',
          right,
          `${inner?.children[0]?.text} ${operatorOf(inner)} `,
          '',
        ),
      );
    const sides = [left, right].map(withoutBrackets);
    const [one, other] = sides.map((side) =>
      /^([\w.]+) *([=!])==? *['"\d]/
        .exec(side?.text ?? '')
        ?.slice(1)
        .join(''),
    );
    // One value cannot equal two things, and always differs from one of them.
    if (
      one &&
      one === other &&
      operator.text === (one.endsWith('=') ? '&&' : '||') &&
      sides.every(isComparison)
    )
      yield certain(
        one.endsWith('=')
          ? replace('and-for-or', operator, '||')
          : replace('or-for-and', operator, '&&'),
      );
    const choices = right.type === 'ParenthesizedExpression' ? right.children[1] : undefined;
    if (isComparison(node) && operatorOf(choices) === '||') {
      const test = (choice?: SyntaxNode): string => `${left.text} ${operator.text} ${choice?.text}`;
      const joiner = operator.text.startsWith('!') ? '&&' : '||';
      const both = `(${test(choices?.children[0])} ${joiner} ${test(choices?.children[2])})`;
      yield certain(
        replace('half-comparison.value', node, both, { old: choices?.children[2]?.text ?? '' }),
      );
    }
    const isPlace = ({ text }: SyntaxNode): boolean => /^[\w.[\]]+\.[xy]( *[-+] *\w+)?$/.test(text);
    if (
      /^===?$/.test(operator.text) &&
      parent?.type !== 'ExpressionStatement' &&
      sides.some(isPlace)
    )
      yield certain(editOf('exact-comparison', operator, []));
    if (operator.text === 'in' && right.type === 'ArrayExpression')
      yield certain({
        ...replace('foreign-word.in', node, `${right.text}.includes(${left.text})`),
        at: operator,
      });
    if (operator.text === '^') yield certain(replace('foreign-word.power', operator, '**'));
    if (left.text.startsWith('!') && isComparison(node))
      yield replace('missing-parentheses.not', node, `!(${text.slice(1)})`);
    if (operator.text === '%' && !isComparison(parent))
      yield wrap('bare-remainder', node, '', ' === 0');
  }
  if (/^(MemberExpression|VariableName)$/.test(type) && !isCalled(node)) {
    const isMethod = /\.(preventDefault|beginPath|closePath|fill|stroke|save|restore|shift|pop)$/;
    if (text === 'Math.random' || (isMethod.test(text) && parent?.type === 'ExpressionStatement'))
      yield certain(wrap('missing-call', node, '', '()'));
    const wanted = parent?.type === 'ArgList' ? undefined : argumentsFor(subject, node);
    const twin = text.toUpperCase();
    if (wanted && GIVEN_NAMES.includes(twin) && parent?.type !== 'ExpressionStatement')
      yield certain(replace('misspelled.twin', node, twin));
    else if (wanted) yield certain(wrap('missing-call', node, '', `(${wanted.join(', ')})`));
  }
  if (type === 'VariableDefinition' && parametersOf(text) && parent?.text.includes(`= ${text}(`)) {
    const uses = subject.nodes.filter(
      (each) => each.text === text && /^Variable/.test(each.type) && !isCalled(each),
    );
    yield* together(uses.map((each) => replace('declared-twice.function', each, `${text}Now`))).map(
      certain,
    );
  }
  const wanted = type === 'CallExpression' && left ? argumentsFor(subject, left) : undefined;
  if (wanted && left && operator && itemsOf(operator).length < wanted.length) {
    const parameters = wanted.join(', ');
    yield certain(
      replace('missing-argument.call', operator, `(${parameters})`, {
        name: left.text,
        parameters,
      }),
    );
  }
  if (type === 'CallExpression' && left) {
    const isNumber = /^([A-Z_]+|[\d.]+|dt)$/.test(left.text) || operatorOf(withoutBrackets(left));
    const twin = left.text.toLowerCase();
    if (isNumber && parametersOf(twin))
      yield certain(replace('misspelled.twin.number', left, twin));
    else if (/(^[A-Z_]+|\.(length|repeat|lost|passed|code|key))\(\)$/.test(text))
      yield certain(replace('called-value', node, left.text, { old: left.text }));
    else if (isNumber) yield certain(wrap('missing-operator.bracket', left, '', ' * '));
  }
  const comma = /^\d+,\d/.exec(type === 'Number' ? source.slice(node.from, node.to + 2) : '');
  if (comma)
    yield replace('decimal-comma', { from: node.to, to: node.to + 1, text: comma[0] }, '.');
}

function* stringTraps({ nodes }: Subject, node: SyntaxNode): Iterable<Edit> {
  const content = node.text.slice(1, -1);
  const other =
    node.parent?.children.find((each) => each !== node && each.type !== 'CompareOp')?.text ?? '';
  if (content.includes('${')) yield certain(replace('plain-quotes', node, `\`${content}\``));
  if (/^([A-Z_]+|true|false|-?[\d.]+|game\.\w+)$/.test(content))
    yield replace('extra-quotes', node, content);
  if (/Style$/.test(other) && !parseColor(content)) {
    const meant = [content.replace(/[\s_-]/g, ''), `#${content}`].find(parseColor);
    if (meant) yield certain(replace('misspelled.color', node, `'${meant}'`));
  }
  const property =
    /\.(key|code)$/.exec(other)?.[1] ?? (node.parent?.type === 'CaseLabel' ? '' : undefined);
  if (property === undefined) return;
  const meant = /up/i.test(content) ? 'ArrowUp' : property === 'key' ? ' ' : 'Space';
  // Beside the right name, an old browser's name for the key does no harm.
  const hasMeant = nodes.some(({ type, text }) => type === 'String' && text.slice(1, -1) === meant);
  if (content === meant || !/up|spa|^ ?$/i.test(content)) return;
  const slip = meant === ' ' ? 'key-name.key' : 'key-name';
  const edit = replace(slip, node, `'${meant}'`, { owner: other || 'event.code' });
  yield { ...edit, isCertain: !hasMeant && property !== '' };
}

export const trapEdits: EditFinder = (subject) =>
  withHabits(
    subject.nodes.flatMap((node) =>
      node.type === 'String'
        ? [...stringTraps(subject, node)]
        : [...statementTraps(subject, node), ...expressionTraps(subject, node)],
    ),
  );
