import { bodyOf, isLoop, parse, type SyntaxNode } from '../code/syntax.js';
import { applyChanges, type Change } from '../code/text.js';

const insertAt = (from: number, insert: string): Change => ({ from, to: from, insert });

/**
 * The engine knows only the line of its latest call. So each pass of a loop makes one, and so does
 * the way in, or a loop that is stopped in its condition would get the line of an earlier statement.
 */
function loopGuard(loop: SyntaxNode): Change[] {
  const body = bodyOf(loop);
  if (!body) return [];
  const before = ({ from }: SyntaxNode): Change => insertAt(from, ' if ($pass()); else ');
  return [
    // Nothing may come between a label and its loop.
    before(loop.parent?.type === 'LabeledStatement' ? loop.parent : loop),
    body.type === 'Block' ? insertAt(body.from + 1, '$pass();') : before(body),
  ];
}

/** The engine counts `[...list]` as one operation, however long the list is. */
function spreadGuard(dots: SyntaxNode): Change[] {
  const { type = '', children = [] } = dots.parent ?? {};
  const value = children[children.indexOf(dots) + 1];
  return value && /^(ArrayExpression|ArgList|Property)$/.test(type)
    ? [insertAt(value.from, '$counted('), insertAt(value.to, ')')]
    : [];
}

/** The same code, with the calls that let us stop it soon and say where. No line moves. */
export function withGuards(source: string): string {
  const changes = parse(source).flatMap((node) =>
    isLoop(node) ? loopGuard(node) : node.type === 'Spread' ? spreadGuard(node) : [],
  );
  return applyChanges(source, changes);
}
