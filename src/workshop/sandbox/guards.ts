import { bodyOf, isFunction, isLoop, parse } from '../program/syntax.js';
import { applyChanges, type Change } from '../program/text.js';

/**
 * The same code, with a call of `$guard` at each pass of a loop and at the start of each function.
 * No line moves, so an error still has its true line.
 */
export function withGuards(source: string): string {
  const insertAt = (from: number, insert: string): Change => ({ from, to: from, insert });
  const changes = parse(source).flatMap((node) => {
    const body = isLoop(node) || isFunction(node) ? bodyOf(node) : undefined;
    if (!body) return [];
    if (body.type === 'Block') return [insertAt(body.from + 1, '$guard();')];
    if (isLoop(node)) return [insertAt(body.from, ' if ($guard()); else ')];
    return [insertAt(body.from, '($guard(), '), insertAt(body.to, ')')];
  });
  return applyChanges(source, changes);
}
