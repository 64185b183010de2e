// Edits of whole statements. None changes the order of two lines: a step that is about order has its own advice.
import { ancestorsOf, type SyntaxNode } from '../../code/syntax.js';
import type { Change, Range } from '../../code/text.js';
import { PROPERTIES } from '../../steps/index.js';
import { editOf, itemsOf, ofType, replace, type Edit, type EditFinder } from './edit.js';
import { namesThatAreSet } from './vocabulary.js';
import type { Slip } from './words.js';

const statementsIn = (nodes: readonly SyntaxNode[]): SyntaxNode[] =>
  ofType(nodes, /^(Block|Script)$/).flatMap(itemsOf);

const firstLine = ({ text }: SyntaxNode): string =>
  (text.split('\n', 1)[0] ?? '').trimEnd().replace(/[{;]$/, '').trimEnd();

/** Takes a statement out, with its line if it has one to itself. */
function removal(source: string, { from, to }: Range): Change {
  const lineStart = source.lastIndexOf('\n', from);
  const [rest = ''] = source.slice(to).split('\n', 1);
  const isAlone = lineStart >= 0 && (source.slice(lineStart, from) + rest).trim() === '';
  return { from: isAlone ? lineStart : from, to, insert: '' };
}

/** Moves a statement to the other side of the brace beside it. */
export const nestingEdits: EditFinder = function* ({ nodes, source }) {
  const statements = new Set(statementsIn(nodes));
  for (const node of statements) {
    if (/^(FunctionDeclaration|ReturnStatement)$/.test(node.type)) continue;
    const move = (slip: Slip, to: number, anchor: SyntaxNode): Edit =>
      editOf(slip, node, [removal(source, node), { from: to, to, insert: `\n${node.text}\n` }], {
        old: firstLine(node),
        new: firstLine(anchor),
      });
    const siblings = itemsOf(node.parent as SyntaxNode);
    const index = siblings.indexOf(node);
    const outer = ancestorsOf(node).find((each) => statements.has(each));
    if (outer?.type === 'FunctionDeclaration') {
      if (node.type === 'VariableDeclaration') yield move('wrong-place.lasting', outer.from, outer);
    } else if (outer) {
      if (index === siblings.length - 1) yield move('wrong-place.out', outer.to, outer);
      if (index === 0) yield move('wrong-place.out', outer.from, outer);
    }
    for (const other of [siblings[index - 1], siblings[index + 1]]) {
      const block = other?.children.find(({ type }) => type === 'Block');
      if (other && block)
        yield move('wrong-place.in', other.from < node.from ? block.to - 1 : block.from + 1, other);
    }
  }
};

export const keywordEdits: EditFinder = function* ({ nodes, error }) {
  for (const node of ofType(nodes, /^if$/)) yield replace('wrong-keyword.if', node, 'while');
  for (const node of error?.failure.kind === 'endless' ? ofType(nodes, /^while$/) : [])
    yield replace('wrong-keyword.while', node, 'if');
  for (const node of ofType(nodes, /^const$/)) yield replace('wrong-keyword.const', node, 'let');
  for (const { children } of ofType(statementsIn(nodes), /^VariableDeclaration$/))
    yield replace('declared-twice.hides', children[0] as SyntaxNode, '');
};

/**
 * These are tried before the edits of signs and values. One of those could pass by making a
 * harmful line do nothing, and it is clearer to say that the line is harmful.
 */
export const deletionEdits: EditFinder = function* (subject) {
  const { nodes, source } = subject;
  // Code that uses a property of the learner's own is a feature of theirs, such as lives.
  const ours = Object.values(PROPERTIES).flat();
  const own = [...namesThatAreSet(subject)].filter(
    (name) => name.startsWith('.') && !ours.includes(name.slice(1)),
  );
  const deletion = (slip: Slip, node: SyntaxNode, change: Change, old = node.text): Edit[] =>
    own.some((name) => node.text.includes(name))
      ? []
      : [{ ...editOf(slip, node, [change], { old }), mayBeMeant: true }];

  for (const node of statementsIn(nodes).reverse()) {
    const [, test, body, word] = node.type === 'IfStatement' ? node.children : [];
    if (word) yield replace('extra-else', word, '\n');
    else if (test && body) yield* deletion('extra-test.if', test, { ...node, insert: body.text });
    yield* deletion('extra-line', node, removal(source, node), firstLine(node));
  }
  for (const node of ofType(nodes, /^BinaryExpression$/)) {
    const [left, operator, right] = node.children;
    if (!left || !right || operator?.type !== 'LogicOp') continue;
    yield* deletion('extra-test', right, { ...node, insert: left.text });
    yield* deletion('extra-test', left, { ...node, insert: right.text });
  }
};
