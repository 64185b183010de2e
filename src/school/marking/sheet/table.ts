// Reads and writes a platform's CSV.
import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';

export const MAX_SHEET_BYTES = 2_000_000;
export const MAX_ROWS = 5000;
export const MAX_COLUMNS = 1000;

const BYTE_ORDER_MARK = '\ufeff';

export type Row = readonly string[];

export interface Table {
  /** The header is the first. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
  readonly hasByteOrderMark: boolean;
}

export type TableFault =
  'large' | 'not-csv' | 'not-utf8' | 'unreadable' | 'empty' | 'one-column' | 'title-row';

/** The one that the first lines have most of, outside their quotes. */
function delimiterOf(text: string): string {
  const lines = text
    .replace(/"[^"]*"/g, '')
    .trimStart()
    .split(/[\r\n]+/, 2);
  // The second line is asked only if the first is a title, since a row's numbers may have commas.
  const header = lines.find((line) => /[,;\t]/.test(line)) ?? '';
  const count = (mark: string): number => header.split(mark).length;
  return [',', ';', '\t'].reduce((best, mark) => (count(mark) > count(best) ? mark : best));
}

export const isCanvasHeader = (row: Row): boolean =>
  row.some((cell) => cell.trim() === 'ID') &&
  row.some((cell) => /^(Student|Section)$/.test(cell.trim()));

function faultIn(rows: readonly Row[]): TableFault | null {
  if (rows.length > MAX_ROWS || rows.some(({ length }) => length > MAX_COLUMNS)) return 'large';
  if (rows.length < 2) return 'empty';
  const [isTitle, ...others] = rows.map((row) => row.filter((cell) => cell.trim()).length < 2);
  if (isTitle && others.every(Boolean)) return 'one-column';
  return isTitle || rows.findIndex(isCanvasHeader) > 0 ? 'title-row' : null;
}

export function readTable(bytes: Uint8Array): Table | TableFault {
  if (bytes.length > MAX_SHEET_BYTES) return 'large';
  // A workbook has zero bytes, and so has Excel's “Unicode Text”, which begins with these two.
  if (bytes.includes(0) && !(bytes[0] === 0xff && bytes[1] === 0xfe)) return 'not-csv';
  const whole = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (whole.includes('\ufffd')) return 'not-utf8';
  const hasByteOrderMark = whole.startsWith(BYTE_ORDER_MARK);
  // Excel takes a first line such as `sep=;` as a hint, and no platform does.
  const text = whole
    .slice(hasByteOrderMark ? BYTE_ORDER_MARK.length : 0)
    .replace(/^"?sep=."?\s*[\r\n]/, '');
  const delimiter = delimiterOf(text);
  try {
    const rows: string[][] = parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      to: MAX_ROWS + 1,
    });
    return faultIn(rows) ?? { rows, delimiter, hasByteOrderMark };
  } catch {
    return 'unreadable';
  }
}

export const writeTable = ({ rows, delimiter, hasByteOrderMark }: Table): string =>
  stringify(rows as string[][], {
    bom: hasByteOrderMark,
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
