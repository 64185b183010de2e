// Finds the columns of a grade sheet. Moodle's headers are in the teacher's language, so it goes by the cells.
import { isCanvasHeader, type Row, type Table } from './table.js';

/** Each is a column's index, or -1 for none. */
export interface Layout {
  readonly id: number;
  readonly mark: number;
  readonly feedback: number;
  /** Moodle's “Last modified (grade)”. */
  readonly modified: number;
  /** The greatest mark, as the sheet or the teacher writes it. */
  readonly maximum: string;
}

/** A word for comments alone would also find a column that the teacher has added. */
const FEEDBACK =
  /feedback|retroali|rétroac|отзыв|відгук|zwrotn|palaute|återkoppl|tilba[gk]emeld|フィードバック|反馈|回饋|피드백/i;
/** A date and a time in any language, or Moodle's dash for never. */
const DATE = /^-$|\d{4}.*\d[:.時]\s?\d\d/;

/** NaN unless it is a number, with a decimal point or a decimal comma. */
export const numberIn = (cell = ''): number =>
  /^\d+([.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(',', '.')) : NaN;

/** Moodle writes "Participant 12", and Canvas the number alone. */
export const idIn = (cell = ''): string => cell.match(/\d+/g)?.at(-1) ?? '';

export const isCanvas = ({ rows: [header = []] }: Table): boolean => isCanvasHeader(header);

/** Those whose ID is written as the first one is, and so not a row such as “Average of 7b”. */
export function pupilRowsOf({ rows }: Table, id: number): Row[] {
  const withId = rows.slice(1).filter((row) => idIn(row[id]));
  const wordsIn = (row?: Row): string | undefined => row?.[id]?.replace(/[\d\s]/g, '');
  return withId.filter((row) => wordsIn(row) === wordsIn(withId[0]));
}

/** Canvas has it in a row above the pupils, and Moodle in the column after the mark. */
export function maximumFor(table: Table, { id, mark }: Pick<Layout, 'id' | 'mark'>): string {
  const pupils = pupilRowsOf(table, id);
  const above = table.rows.slice(1, table.rows.indexOf(pupils[0] as Row));
  const cells = isCanvas(table)
    ? [above.find((row) => numberIn(row[mark]) >= 0)?.[mark]]
    : pupils.map((row) => row[mark + 1]);
  const isOneNumber = cells.every(
    (cell) => numberIn(cell) > 0 && numberIn(cell) === numberIn(cells[0]),
  );
  return mark >= 0 && isOneNumber ? (cells[0] ?? '').trim() : '';
}

export function layoutOf(table: Table): Layout {
  const header = (table.rows[0] ?? []).map((cell) => cell.trim());
  // Nothing in a gradebook says which assignment is ours, and a wrong guess would write over another's marks.
  if (isCanvas(table))
    return { id: header.indexOf('ID'), mark: -1, feedback: -1, modified: -1, maximum: '' };

  const pupils = pupilRowsOf(table, 0);
  const columns = [...header.keys()].slice(1);
  const holds = (column: number, test: (cell: string) => boolean): boolean =>
    pupils.every((row) => test(row[column]?.trim() ?? ''));
  const feedback = columns.find((column) => FEEDBACK.test(header[column] ?? '')) ?? -1;
  const isBefore = (column: number, other: number): boolean => other < 0 || column < other;
  const modified =
    columns.findLast(
      (column) => isBefore(column, feedback) && holds(column, (cell) => DATE.test(cell)),
    ) ?? -1;
  // If everyone has one mark, the column before the marks may fit too. The maximum is the later one.
  const mark =
    columns.findLast(
      (column) =>
        isBefore(column, modified < 0 ? feedback : modified) &&
        holds(column, (cell) => !cell || numberIn(cell) >= 0) &&
        maximumFor(table, { id: 0, mark: column }),
    ) ?? -1;
  return { id: 0, mark, feedback, modified, maximum: maximumFor(table, { id: 0, mark }) };
}
