// Edits of whole statements. Each is a guess, and counts only if the check then passes.
import { ancestorsOf, type SyntaxNode } from '../../code/syntax.js';
import type { Change, Range } from '../../code/text.js';
import { itemsOf, ofType, replace, type Edit, type EditFinder } from './edit.js';
import type { Slip } from './words.js';

const statementsIn = (nodes: readonly SyntaxNode[]): SyntaxNode[] =>
  ofType(nodes, /^(Block|Script)$/).flatMap(itemsOf);

const firstLine = ({ text }: SyntaxNode): string =>
  (text.split('\n')[0] ?? '').replace(/ *[{;] *$/, '');

/** Takes a statement out, with its line if it has one to itself. */
export function removal(source: string, { from, to }: Range): Change {
  const before = /\n[ \t]*$/.exec(source.slice(0, from))?.[0] ?? '';
  const isAlone = /^[ \t]*(\n|$)/.test(source.slice(to));
  return { from: isAlone ? from - before.length : from, to, insert: '' };
}

const move = (
  source: string,
  slip: Slip,
  node: SyntaxNode,
  position: number,
  anchor: SyntaxNode,
): Edit => ({
  slip,
  at: node,
  changes: [removal(source, node), { from: position, to: position, insert: `\n${node.text}\n` }],
  values: { old: firstLine(node), new: firstLine(anchor) },
});

export const moveEdits: EditFinder = function* ({ nodes, source }) {
  const statements = statementsIn(nodes);
  for (const node of statements.filter(({ type }) => type !== 'FunctionDeclaration')) {
    const siblings = itemsOf(node.parent as SyntaxNode);
    const outer = ancestorsOf(node).find((each) => statements.includes(each));
    if (outer && outer.type !== 'FunctionDeclaration') {
      yield move(source, 'wrong-place.out', node, outer.to, outer);
      yield move(source, 'wrong-place.out', node, outer.from, outer);
    } else if (outer && node.type === 'VariableDeclaration') {
      yield move(source, 'wrong-place.lasting', node, outer.from, outer);
    }
    for (const other of siblings) {
      // Nothing runs after a return, so that would be no move, but a deletion.
      if (other.from < node.from && node.type !== 'ReturnStatement')
        yield move(source, 'wrong-place.earlier', node, other.from, other);
      if (other.from > node.from && other.type !== 'ReturnStatement')
        yield move(source, 'wrong-place.later', node, other.to, other);
      const block = other.children.find(({ type }) => type === 'Block');
      if (block && Math.abs(siblings.indexOf(other) - siblings.indexOf(node)) === 1)
        yield move(
          source,
          'wrong-place.in',
          node,
          other.from < node.from ? block.to - 1 : block.from + 1,
          other,
        );
    }
  }
};

export const keywordEdits: EditFinder = function* ({ nodes }) {
  for (const node of ofType(nodes, /^if$/)) yield replace('wrong-keyword.if', node, 'while');
  for (const node of ofType(nodes, /^while$/)) yield replace('wrong-keyword.while', node, 'if');
  for (const node of ofType(nodes, /^const$/)) yield replace('wrong-keyword.const', node, 'let');
  for (const node of ofType(statementsIn(nodes), /^VariableDeclaration$/))
    yield replace('declared-twice.hides', node.children[0] as SyntaxNode, '');
};

/**
 * These are tried before the edits of signs and values. One of those could pass by making a
 * harmful line do nothing, and it is clearer to say that the line is harmful.
 */
export const deletionEdits: EditFinder = function* ({ nodes, source }) {
  for (const node of statementsIn(nodes).reverse()) {
    const [, test, body, word] = node.type === 'IfStatement' ? node.children : [];
    if (word) {
      yield replace('extra-else', word, '\n');
    } else if (test && body) {
      yield { ...replace('extra-test.if', node, body.text, { old: test.text }), at: test };
    }
    yield {
      slip: 'extra-line',
      at: node,
      changes: [removal(source, node)],
      values: { old: firstLine(node) },
    };
  }
  for (const node of ofType(nodes, /^BinaryExpression$/)) {
    const [left, operator, right] = node.children;
    if (!left || !right || operator?.type !== 'LogicOp') continue;
    yield { ...replace('extra-test', node, left.text, { old: right.text }), at: right };
    yield { ...replace('extra-test', node, right.text, { old: left.text }), at: left };
  }
};
