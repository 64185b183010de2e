import { parser } from '@lezer/javascript';

export const lineAt = (source: string, position: number): number =>
  source.slice(0, position).split('\n').length;

/** The names that a source declares, either at its top level or anywhere. */
export function namesDeclared(source: string, { anywhere = false } = {}): string[] {
  const names: string[] = [];
  parser.parse(source).iterate({
    enter({ name, from, to }) {
      if (name === 'VariableDefinition') names.push(source.slice(from, to));
      return (
        anywhere ||
        !/^(Block|ParamList|ClassBody|ForStatement|\w*(Function|Class)Expression|ArrowFunction|TryStatement)$/.test(
          name,
        )
      );
    },
  });
  return names;
}

const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

export interface Unmatched {
  readonly line: number;
  /** The bracket that has no partner. */
  readonly bracket: string;
  /** The one that would close it, unless it is itself a closing one. */
  readonly closer?: string;
}

const indentAt = (source: string, position: number): number =>
  source.slice(source.lastIndexOf('\n', position) + 1).search(/\S/);

/** The source with spaces in place of its strings and comments. */
export const bareCode = (source: string): string =>
  source.replace(/\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1).)*\1/g, (text) =>
    text.replace(/./g, ' '),
  );

/** The first bracket with no partner. */
export function findUnmatched(source: string): Unmatched | null {
  const code = bareCode(source);
  const open: { bracket: string; index: number }[] = [];
  let misaligned: (typeof open)[number] | undefined;
  const unclosed = ({ bracket, index }: (typeof open)[number]): Unmatched => ({
    line: lineAt(source, index),
    bracket,
    closer: CLOSERS[bracket],
  });

  for (const { 0: bracket, index } of code.matchAll(/[{}()[\]]/g)) {
    if (bracket in CLOSERS) {
      open.push({ bracket, index });
      continue;
    }
    const last = open.pop();
    if (!last || !open.concat(last).some((each) => CLOSERS[each.bracket] === bracket))
      return { line: lineAt(source, index), bracket };
    if (CLOSERS[last.bracket] !== bracket) return unclosed(last);
    // A brace that is closed further out than it was opened has probably borrowed another's partner.
    if (bracket === '}' && indentAt(code, index) < indentAt(code, last.index)) misaligned ??= last;
  }
  const last = open.at(-1);
  return last ? unclosed(misaligned ?? last) : null;
}
