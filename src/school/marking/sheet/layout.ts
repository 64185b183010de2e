// Finds the columns of a grade sheet. Moodle's headers are in the teacher's language, so it goes by the cells.
import { cellText, type Table } from './table.js';

/** Each is a column's index, or -1 for none. */
export interface Layout {
  readonly id: number;
  readonly mark: number;
  readonly feedback: number;
  /** The greatest mark, as the sheet or the teacher writes it. */
  readonly maximum: string;
}

const FEEDBACK = /feedback|com+ent|kom+ent|retroali|コメント/i;
/** Canvas ends the header of each assignment with its ID. */
const ASSIGNMENT = /\(\d+\)$/;

/** NaN unless it is a number, with a decimal point or a decimal comma. */
export const numberIn = (cell = ''): number =>
  /^\s*\d+([.,]\d+)?\s*$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;

/** Moodle writes "Participant 12", and Canvas the number alone. */
export const idIn = (cell = ''): string => /(\d+)\D*$/.exec(cell)?.[1] ?? '';

export const isCanvas = ({ rows: [header = []] }: Table): boolean =>
  header.some((cell) => cell.trim() === 'ID') &&
  header.some((cell) => /^(Student|Section)$/.test(cell.trim()));

/** Canvas has it in a row that is no pupil's, and Moodle in the column after the mark. */
export function maximumFor(table: Table, { id, mark }: Pick<Layout, 'id' | 'mark'>): string {
  const rows = table.rows.slice(1);
  const cells = isCanvas(table)
    ? rows.filter((row) => !idIn(row[id]) && numberIn(row[mark]) > 0).map((row) => row[mark])
    : rows.filter((row) => idIn(row[id])).map((row) => row[mark + 1]);
  const isOneNumber = cells.every(
    (cell) => numberIn(cell) > 0 && numberIn(cell) === numberIn(cells[0]),
  );
  return mark >= 0 && isOneNumber ? (cells[0] ?? '').trim() : '';
}

export function layoutOf(table: Table): Layout {
  const header = (table.rows[0] ?? []).map(cellText);
  const columns = [...header.keys()];
  const only = (found: number[]): number => (found.length === 1 ? (found[0] as number) : -1);
  if (isCanvas(table)) {
    const id = header.indexOf('ID');
    const assignments = columns.filter((column) => ASSIGNMENT.test(header[column] ?? ''));
    const ours = assignments.filter((column) => /flappy|gap.?flight/i.test(header[column] ?? ''));
    // A wrong guess would write over another assignment's marks.
    const mark = only(ours.length > 0 ? ours : assignments);
    return { id, mark, feedback: -1, maximum: maximumFor(table, { id, mark }) };
  }
  const holdsMarks = (column: number): boolean =>
    table.rows.slice(1).every((row) => !row[column]?.trim() || numberIn(row[column]) >= 0);
  // If everyone has one mark, the column before the marks may fit too. The maximum is the later one.
  const mark =
    columns.findLast(
      (column) => column > 0 && holdsMarks(column) && maximumFor(table, { id: 0, mark: column }),
    ) ?? -1;
  const feedback =
    columns.findLast((column) => column > mark && FEEDBACK.test(header[column] ?? '')) ?? -1;
  return { id: 0, mark, feedback, maximum: maximumFor(table, { id: 0, mark }) };
}
