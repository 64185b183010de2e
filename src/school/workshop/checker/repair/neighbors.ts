// Edits that change one thing for its neighbor. Each counts only if the step is then right.
import { table } from '../../code/table.js';
import { isHeadOf, type SyntaxNode } from '../../code/syntax.js';
import { editOf, itemsOf, ofType, replace, swap, together, withHabits, wrap } from './edit.js';
import type { Edit, EditFinder, Subject } from './edit.js';
import { isInOurAnswer, isTerm, termsForArgument, termsInRoleOf } from './roles.js';
import { inTheirNames } from './vocabulary.js';
import { meaningOf, type Slip } from './words.js';

/** For each word or sign, what may have been meant, and the slip that this would be. */
const NEIGHBORS = table<Readonly<Record<string, Slip>>>({
  '<': { '<=': 'boundary.include', '>': 'wrong-comparison', '>=': 'wrong-comparison' },
  '>': { '>=': 'boundary.include', '<': 'wrong-comparison', '<=': 'wrong-comparison' },
  '<=': { '<': 'boundary', '>=': 'wrong-comparison', '>': 'wrong-comparison' },
  '>=': { '>': 'boundary', '<=': 'wrong-comparison', '<': 'wrong-comparison' },
  '===': { '!==': 'wrong-comparison' },
  '!==': { '===': 'wrong-comparison' },
  '&&': { '||': 'and-for-or' },
  '||': { '&&': 'or-for-and' },
  '+': { '-': 'wrong-sign' },
  '-': { '+': 'wrong-sign' },
  '=': { '+=': 'replaces-value', '-=': 'replaces-value' },
  '+=': { '=': 'keeps-value', '-=': 'wrong-sign' },
  '-=': { '=': 'keeps-value', '+=': 'wrong-sign' },
  '*=': { '=': 'keeps-value', '+=': 'wrong-operator' },
  '++': { '--': 'wrong-sign' },
  '--': { '++': 'wrong-sign' },
  true: { false: 'wrong-truth' },
  false: { true: 'wrong-truth' },
  min: { max: 'wrong-method.extreme' },
  max: { min: 'wrong-method.extreme' },
  round: { floor: 'wrong-method.floor' },
  ceil: { floor: 'wrong-method.floor' },
  every: { some: 'wrong-method.some' },
  forEach: { some: 'wrong-method.some' },
  filter: { some: 'wrong-method.some' },
  map: { some: 'wrong-method.some', filter: 'wrong-method' },
  pop: { shift: 'wrong-method.shift' },
  slice: { splice: 'wrong-method' },
  key: { code: 'key-name.property' },
  code: { key: 'key-name.property', keyCode: 'key-name.property' },
  keyCode: { code: 'key-name.property' },
});

export const operatorEdits: EditFinder = function* ({ nodes, source }) {
  const isWord = ({ type, parent }: SyntaxNode): boolean =>
    (/Op$|^(BooleanLiteral|PropertyName)$/.test(type) && parent?.type !== 'UnaryExpression') ||
    (type === 'Equals' && parent?.type === 'AssignmentExpression');
  yield* withHabits(
    nodes
      .filter(isWord)
      .flatMap((node) =>
        Object.entries(NEIGHBORS[node.text.replace(/^([=!])=$/, '$1==')] ?? {}).map(
          ([meant, slip]) => replace(slip, node, meant),
        ),
      ),
  );

  for (const node of nodes) {
    const { type, children, parent } = node;
    const [first, second, third] = children;
    if (type === 'UnaryExpression' && second && /^[!-]$/.test(first?.text ?? ''))
      yield replace(
        first?.text === '!' ? 'negation.extra' : 'wrong-sign.extra',
        node,
        second.text,
        { new: second.text },
      );
    const isCondition =
      type === 'ParenthesizedExpression' && /^(If|While)Statement$/.test(parent?.type ?? '');
    if (isCondition) yield wrap('negation.condition', node, '(!', ')');
    if (parent?.type === 'ReturnStatement' && type.endsWith('Expression'))
      yield wrap('negation.condition', node, '!(', ')');
    const isOperand = parent?.children[1]?.type === 'LogicOp' && parent.type === 'BinaryExpression';
    if (isOperand && /^(VariableName|(Member|Call|Parenthesized)Expression)$/.test(type))
      yield wrap('negation', node, '!', '');
    if (type !== 'BinaryExpression' || !first || !third) continue;
    if (second?.text === '&&' && first.children[1]?.text === '&&') {
      const { from } = first.children[2] as SyntaxNode;
      const grouped = `(${source.slice(from, second.from)}||${source.slice(second.to, node.to)})`;
      yield { ...replace('and-for-or.grouped', { from, to: node.to }, grouped), at: second };
    }
    // Groups the middle operand with the other neighbor.
    const rank = {
      '||': 'missing-parentheses.logic',
      '+': 'missing-parentheses.sum',
      '-': 'missing-parentheses.sum',
    } as const;
    const slip = rank[second?.text as keyof typeof rank];
    const groups = [
      first.type === 'BinaryExpression' && [first.children[2], third],
      third.type === 'BinaryExpression' && [first, third.children[0]],
    ];
    for (const group of groups) {
      const [from, to] = group ? [group[0]?.from ?? 0, group[1]?.to ?? 0] : [];
      if (slip && from && to)
        yield wrap(slip, { from, to, text: source.slice(from, to) }, '(', ')');
    }
  }
};

/** What a value that is only half of one of our operations may lack. */
const PARTNERS = [
  ['missing-factor', '*', 'dt'],
  ['missing-size', '+', 'BIRD_SIZE'],
  ['missing-size', '+', 'PIPE_WIDTH'],
] as const;

function* partnerEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  for (const [slip, operator, ours] of PARTNERS) {
    const text = inTheirNames(subject, node, ours);
    const hasIt = node.parent?.children.some((each) => each.text === text);
    if (text && !hasIt && isInOurAnswer(subject, node, operator, ours))
      yield wrap(slip, node, '(', ` ${operator} ${text})`, {
        new: text,
        meaning: meaningOf(ours) ?? '',
      });
  }
}

function* argumentEdits(subject: Subject, list: SyntaxNode): Iterable<Edit> {
  const items = itemsOf(list);
  const belongsAt = (index: number, item: SyntaxNode): boolean =>
    termsForArgument(subject, list, index).some(({ text }) => text === item.text);
  const misplaced = [...items.entries()].filter(([index, item]) => !belongsAt(index, item));
  for (const [first, one] of misplaced)
    for (const [second, other] of misplaced)
      if (first < second && (belongsAt(second, one) || belongsAt(first, other)))
        yield swap('wrong-order', one, other);
  const name = list.parent?.children[0]?.text ?? '';
  for (const { text } of termsForArgument(subject, list, items.length))
    yield replace('missing-argument', list, `${list.text.slice(0, -1)}, ${text})`, {
      name,
      new: text,
    });
}

function* operationEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  const [left, operator, right] = node.children;
  if (!left || !right || operator?.type !== 'ArithOp') return;
  for (const meant of '+*%')
    if (isInOurAnswer(subject, left, meant, right))
      yield replace(meant === '%' ? 'wrong-operator.remainder' : 'wrong-operator', operator, meant);
  for (const [kept, from, to] of [
    [left, operator.from, right.to],
    [right, left.from, operator.to],
  ] as const) {
    const extra = { from, to, text: subject.source.slice(from, to) };
    const dropped = kept === left ? right : left;
    const belongs = (part: SyntaxNode): boolean =>
      termsInRoleOf(subject, node).some(({ text }) => text === part.text);
    if (isTerm(dropped) && (belongs(kept) || !belongs(dropped)))
      yield { ...editOf('extra-term', extra, [{ ...node, insert: kept.text }]), mayBeMeant: true };
  }
}

/** Each edit, and then each that is made in all the places that have the same text. */
function withTwins(edits: readonly Edit[]): Edit[] {
  const keyOf = ({ advice }: Edit): string => JSON.stringify(advice);
  const twins = new Map<string, Edit[]>();
  for (const edit of edits) twins.set(keyOf(edit), [...(twins.get(keyOf(edit)) ?? []), edit]);
  return [...edits, ...[...twins.values()].filter(({ length }) => length > 1).flatMap(together)];
}

export const valueEdits: EditFinder = function* (subject) {
  const { nodes } = subject;
  const terms = nodes.filter(isTerm);
  const values = terms.filter((node) => !isHeadOf(node, 'AssignmentExpression'));
  yield* withHabits(
    ofType(nodes, /^ArgList$/).flatMap((list) => [...argumentEdits(subject, list)]),
  );
  yield* withHabits(values.flatMap((node) => [...partnerEdits(subject, node)]));
  for (const node of values.filter(({ text }) => text.endsWith('.length')))
    yield wrap('boundary.length', node, '', ' - 1');
  const replacements = terms.flatMap((node) =>
    termsInRoleOf(subject, node).flatMap(({ ours, text }) => {
      const meaning = meaningOf(ours);
      const slip = meaning ? 'wrong-value' : 'wrong-value.number';
      const edit = replace(slip, node, text, { meaning: meaning ?? '' });
      return text === node.text ? [] : [{ ...edit, mayBeMeant: true }];
    }),
  );
  yield* withTwins(
    ofType(nodes, /^BinaryExpression$/).flatMap((node) => [...operationEdits(subject, node)]),
  );
  yield* withTwins(replacements);
};
