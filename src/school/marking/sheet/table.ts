// Reads and writes a platform's CSV. Each byte is held as one character, so every cell goes back
// as it came, whichever encoding a spreadsheet saved it in.
import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { strFromU8, strToU8 } from 'fflate';

export const MAX_SHEET_BYTES = 2_000_000;
export const MAX_ROWS = 5000;
export const MAX_COLUMNS = 1000;

const BYTE_ORDER_MARK = '\xef\xbb\xbf';

export interface Table {
  /** The header is the first. */
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly hasByteOrderMark: boolean;
}

export type TableFault = 'large' | 'not-csv' | 'unreadable' | 'empty';

/** The one that the header has most of, outside its quotes. */
function delimiterOf(text: string): string {
  const [header = ''] = text
    .replace(/"[^"]*"/g, '')
    .trimStart()
    .split(/[\r\n]/, 1);
  const count = (mark: string): number => header.split(mark).length;
  return [',', ';', '\t'].reduce((best, mark) => (count(mark) > count(best) ? mark : best));
}

export function readTable(bytes: Uint8Array): Table | TableFault {
  if (bytes.length > MAX_SHEET_BYTES) return 'large';
  // A workbook has zero bytes, and so has UTF-16.
  if (bytes.includes(0)) return 'not-csv';
  const whole = strFromU8(bytes, true);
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
    if (rows.length > MAX_ROWS || rows.some(({ length }) => length > MAX_COLUMNS)) return 'large';
    return rows.length < 2 ? 'empty' : { rows, delimiter, hasByteOrderMark };
  } catch {
    return 'unreadable';
  }
}

export function writeTable({ rows, delimiter, hasByteOrderMark }: Table): Uint8Array<ArrayBuffer> {
  const text = stringify(rows as string[][], {
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
  return strToU8((hasByteOrderMark ? BYTE_ORDER_MARK : '') + text, true) as Uint8Array<ArrayBuffer>;
}

/** A cell as it is shown. */
export const cellText = (cell = ''): string => strFromU8(strToU8(cell, true)).trim();
