// Edits that change one thing for its neighbor. Each is a guess, and counts only if the check then passes.
import { table } from '../../code/table.js';
import { definitionsIn, type SyntaxNode } from '../../code/syntax.js';
import {
  itemsOf,
  ofType,
  replace,
  swap,
  together,
  wrap,
  type Edit,
  type EditFinder,
} from './edit.js';
import { isTerm, termsAt } from './vocabulary.js';
import { meaningOf, type Slip } from './words.js';

/** For each word or sign, what may have been meant, and the slip that this would be. */
const NEIGHBORS = table<Readonly<Record<string, Slip>>>({
  '<': { '<=': 'boundary.include', '>': 'wrong-comparison', '>=': 'wrong-comparison' },
  '>': { '>=': 'boundary.include', '<': 'wrong-comparison', '<=': 'wrong-comparison' },
  '<=': { '<': 'boundary', '>=': 'wrong-comparison', '>': 'wrong-comparison' },
  '>=': { '>': 'boundary', '<=': 'wrong-comparison', '<': 'wrong-comparison' },
  '===': {
    '!==': 'wrong-comparison',
    '<': 'exact-comparison',
    '>': 'exact-comparison',
    '>=': 'exact-comparison',
  },
  '!==': { '===': 'wrong-comparison' },
  '&&': { '||': 'and-for-or' },
  '||': { '&&': 'or-for-and' },
  '+': { '-': 'wrong-sign', '*': 'wrong-operator' },
  '-': { '+': 'wrong-sign', '*': 'wrong-operator' },
  '*': { '/': 'wrong-operator', '+': 'wrong-operator' },
  '/': { '*': 'wrong-operator', '%': 'wrong-operator.remainder' },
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
  const edits = nodes
    .filter(isWord)
    .flatMap((node) =>
      Object.entries(NEIGHBORS[node.text.replace(/^([=!])=$/, '$1==')] ?? {}).map(([meant, slip]) =>
        replace(slip, node, meant),
      ),
    );
  yield* edits;
  for (const slip of new Set(edits.map((edit) => edit.slip))) {
    const alike = edits.filter((edit) => edit.slip === slip);
    if (alike.length > 1 && new Set(alike.map(({ at }) => at.from)).size === alike.length)
      yield* together(alike);
  }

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
    if (type === 'Number' && parent?.type === 'AssignmentExpression')
      yield wrap('wrong-sign.missing', node, '-', '');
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

export const valueEdits: EditFinder = function* (subject) {
  const { nodes } = subject;
  for (const list of ofType(nodes, /^ArgList$/)) {
    const items = itemsOf(list);
    const name = list.parent?.children[0]?.text ?? '';
    for (const [index, item] of items.entries())
      for (const other of items.slice(index + 1))
        if (other.text !== item.text) yield swap('wrong-order', item, other);
    if (items.length !== 1 || !/^Math.m(in|ax)$/.test(name)) continue;
    for (const { ours, text } of termsAt(subject, list)) {
      const values = { name, new: text, meaning: meaningOf(ours) ?? text };
      yield replace('missing-argument', list, `(${items[0]?.text}, ${text})`, values);
    }
  }

  const counters = definitionsIn(nodes).filter(({ parent }) => parent?.parent?.type === 'ForSpec');
  const terms = nodes.filter(
    (node) => isTerm(node) && !counters.some(({ text }) => text === node.text),
  );
  const later: Edit[] = [];
  for (const node of terms) {
    const { parent } = node;
    const isTarget = parent?.type === 'AssignmentExpression' && parent.from === node.from;
    for (const { ours, text } of termsAt(subject, node)) {
      if (text === node.text) continue;
      const meaning = meaningOf(ours);
      const edit = replace(meaning ? 'wrong-value' : 'wrong-value.number', node, text, {
        meaning: meaning ?? '',
      });
      const isSameKind = /^[A-Z]/.test(text)
        ? /^[A-Z\d]/.test(node.text)
        : node.text.split('.')[0] === text.split('.')[0];
      const twins = terms.filter((each) => each.text === node.text && node.type !== 'Number');
      if (twins.length > 1 && twins[0] === node)
        later.unshift(
          ...together(
            twins.map((each) => ({ ...edit, changes: replace(edit.slip, each, text).changes })),
          ),
        );
      if (isSameKind) yield edit;
      else later.push(edit);
      if (isTarget) continue;
      const values = { new: text, meaning: meaning ?? '' };
      if (ours === 'dt') yield wrap('missing-factor', node, '(', ` * ${text})`, values);
      const isPlace = /\.(x|y)$|^(BIRD_X|HEIGHT)$/.test(node.text);
      if (isPlace && /^(BIRD_SIZE|PIPE_WIDTH)$/.test(ours))
        for (const sign of '+-') yield wrap('missing-size', node, '(', ` ${sign} ${text})`, values);
    }
    if (node.text.endsWith('.length')) yield wrap('boundary.length', node, '', ' - 1');
    const [left, operator, right] = parent?.type === 'BinaryExpression' ? parent.children : [];
    if (parent && operator?.type === 'ArithOp' && node === right)
      later.push(
        replace('extra-term', parent, left?.text ?? '', { old: `${operator.text} ${node.text}` }),
      );
    if (parent && operator?.type === 'ArithOp' && node === left)
      later.push(
        replace('extra-term', parent, right?.text ?? '', { old: `${node.text} ${operator.text}` }),
      );
  }
  yield* later;
};
