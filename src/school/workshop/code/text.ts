/** A stretch of a text. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Change extends Range {
  readonly insert: string;
}

/** The changes must not overlap. Those at one place are made in the order given. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  let [result, end] = ['', 0];
  for (const { from, to, insert } of [...changes].sort((a, b) => a.from - b.from)) {
    result += text.slice(end, from) + insert;
    end = Math.max(end, to);
  }
  return result + text.slice(end);
}

export const lineCount = (text: string): number => text.split('\n').length;

/** Lines count from 1. */
export const lineAt = (text: string, position: number): number =>
  lineCount(text.slice(0, position));

/** A line, without its indentation. */
export function rangeOfLine(text: string, line: number): Range {
  const lines = text.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const content = lines[line - 1] ?? '';
  return { from: start + Math.max(content.search(/\S/), 0), to: start + content.length };
}

export const indentAt = (text: string, position: number): number =>
  text.slice(text.lastIndexOf('\n', position - 1) + 1).search(/\S|$/);

/** The part of `before` that `after` has replaced, and what stands in its place. */
export function changeBetween(before: string, after: string): Change {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
