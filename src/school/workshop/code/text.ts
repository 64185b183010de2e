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

/** A search asks about the same text many times. */
let latest = { text: '', starts: [0] };

function lineStartsOf(text: string): readonly number[] {
  if (latest.text !== text)
    latest = { text, starts: [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)] };
  return latest.starts;
}

export const lineCount = (text: string): number => lineStartsOf(text).length;

/** Lines count from 1. */
export const lineAt = (text: string, position: number): number =>
  lineStartsOf(text).findLastIndex((start) => start <= position) + 1;

/** A line, without its indentation. */
export function rangeOfLine(text: string, line: number): Range {
  const starts = lineStartsOf(text);
  const start = starts[line - 1];
  if (start === undefined) return { from: text.length, to: text.length };
  const content = text.slice(start, (starts[line] ?? text.length + 1) - 1);
  return { from: start + Math.max(content.search(/\S/), 0), to: start + content.length };
}

/** No one types a longer line. A pattern with several open ends could take minutes to read one. */
export const MAX_PATTERN_LINE = 300;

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
