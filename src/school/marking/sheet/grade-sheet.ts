import { UnreadableFile } from '../../workshop/for-marking.js';
import type { Found } from '../gather.js';
import { pupilInPath } from '../platform-path.js';
import { phrase } from '../words.js';
import { layoutOf, type Layout } from './layout.js';
import { MAX_COLUMNS, MAX_ROWS, MAX_SHEET_BYTES, readTable, type Table } from './table.js';

/** A platform's sheet, and the columns that are to be used. The teacher may change those. */
export interface GradeSheet {
  readonly fileName: string;
  readonly table: Table;
  layout: Layout;
}

/** A sheet that a pupil handed in is not the teacher's. */
export const isSheet = ({ path }: Found): boolean =>
  /\.(csv|tsv|xlsx?|ods|numbers)$/i.test(path) &&
  !/\.zip\//i.test(path) &&
  !(path.includes('/') && pupilInPath(path));

export async function readSheet({ path, size, open }: Found): Promise<GradeSheet> {
  const fileName = path.replace(/.*\//, '');
  const table =
    size > MAX_SHEET_BYTES
      ? 'large'
      : readTable(new Uint8Array(await (await open()).arrayBuffer()));
  if (typeof table !== 'string') return { fileName, table, layout: layoutOf(table) };
  const limits = { megabytes: MAX_SHEET_BYTES / 1e6, rows: MAX_ROWS, columns: MAX_COLUMNS };
  throw new UnreadableFile(phrase(`sheet.${table}`, { name: fileName, ...limits }));
}
