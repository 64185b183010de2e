import type { SyntaxNode } from '../../code/syntax.js';
import { indentAt, lineAt, lineCount, rangeOfLine } from '../../code/text.js';
import { replace, type Edit, type EditFinder } from './edit.js';

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '(': ')', '[': ']' };

/** Where the indentation says that the block which opens here ends. Null if a `}` is already there. */
function impliedEnd(source: string, opener: SyntaxNode): number | null {
  const indent = indentAt(source, opener.from);
  const first = lineAt(source, opener.from);
  if (source.slice(opener.to, rangeOfLine(source, first).to).includes('}')) return null;
  for (let line = first + 1; line <= lineCount(source); line++) {
    const { from, to } = rangeOfLine(source, line);
    const depth = indentAt(source, from);
    if (from === to || /^\s*$/.test(source.slice(from, to)) || depth > indent) continue;
    return depth === indent && source[from] === '}' ? null : from;
  }
  return source.length;
}

/** Adds the partner of a bracket that has none, or takes that bracket away. */
export const bracketEdits: EditFinder = function* ({ source, nodes, error }) {
  // The parser calls a bracket that it did not expect unreadable, so these go by their text.
  const tokens = nodes.filter(({ children, text }) => children.length === 0 && text);
  const close = (opener: SyntaxNode, from: number, before = ''): Edit => ({
    ...replace('unclosed-bracket', { from, to: from }, `${before}${CLOSERS[opener.text]}`, {
      old: opener.text,
    }),
    at: opener,
  });
  const lineOf = ({ from }: SyntaxNode): number => lineAt(source, from);
  const nearestFirst = (list: SyntaxNode[]): SyntaxNode[] =>
    list.sort(
      (a, b) => Math.abs(lineOf(a) - (error?.line ?? 1)) - Math.abs(lineOf(b) - (error?.line ?? 1)),
    );

  for (const [open, shut] of Object.entries(CLOSERS)) {
    const openers = tokens.filter(({ text }) => text === open);
    const closers = tokens.filter(({ text }) => text === shut);
    const surpluses: number[] = [];
    for (const token of [...openers, ...closers])
      surpluses[lineOf(token)] = (surpluses[lineOf(token)] ?? 0) + (token.text === open ? 1 : -1);
    const surplusOn = (token: SyntaxNode): number => surpluses[lineOf(token)] ?? 0;

    if (openers.length > closers.length && open === '{') {
      const implied = openers.flatMap((opener) => {
        const end = impliedEnd(source, opener);
        return end === null ? [] : [close(opener, end, '\n')];
      });
      yield* implied;
      if (implied.length > 1)
        yield { ...(implied[0] as Edit), changes: implied.flatMap(({ changes }) => changes) };
    }
    if (openers.length > closers.length) {
      for (const opener of nearestFirst(openers.filter((each) => surplusOn(each) > 0)).slice(
        0,
        4,
      )) {
        const later = tokens.filter(({ from }) => from > opener.from);
        const onLine = later.filter((token) => lineOf(token) === lineOf(opener)).reverse();
        const lineEnds = later.filter((token, index) => {
          const next = later[index + 1];
          return !next || next.text === ';' || lineOf(next) > lineOf(token);
        });
        for (const token of new Set([...onLine, opener, ...lineEnds]))
          yield close(opener, token.to);
        // It may have been closed with the wrong kind of bracket.
        for (const token of onLine.filter(({ text }) => ')]}'.includes(text)))
          yield replace('wrong-mark', token, shut);
      }
    }
    if (openers.length < closers.length) {
      const suspects = nearestFirst(closers.filter((each) => surplusOn(each) < 0)).slice(0, 6);
      const heads = tokens.filter((token, index) =>
        open === '{'
          ? /^(\)|else)$/.test(token.text) && lineOf(tokens[index + 1] ?? token) > lineOf(token)
          : suspects.some((suspect) => lineOf(suspect) === lineOf(token)),
      );
      const opening = heads.map((token) =>
        replace('unopened-bracket.after', token, `${token.text} ${open}`, { new: open }),
      );
      const dropping = suspects.map((token) => replace('unopened-bracket', token, ''));
      // A brace that lines up with a head that has none belongs to that head.
      const isHead = ({ at }: Edit): boolean =>
        open === '{' &&
        /^(\} *)?(if|for|while|else|function)\b/.test(
          source.slice(rangeOfLine(source, lineAt(source, at.from)).from),
        );
      yield* [...opening.filter(isHead), ...dropping, ...opening.filter((edit) => !isHead(edit))];
    }
  }
};
