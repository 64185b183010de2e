import { UnreadableFile } from '../../workshop/for-marking.js';
import type { Found } from '../gather.js';
import { pupilInPath } from '../platform-path.js';
import { phrase } from '../words.js';
import { isCanvas, layoutOf, maximumFor, type Layout } from './layout.js';
import {
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_SHEET_BYTES,
  readTable,
  type Row,
  type Table,
} from './table.js';

/** A platform's sheet, and what the teacher has chosen to do with it. */
export class GradeSheet {
  layout: Layout;
  /** The rows whose present mark the teacher has agreed to replace. */
  readonly replacing = new Set<Row>();
  isDownloaded = false;

  constructor(
    readonly fileName: string,
    readonly table: Table,
    readonly savedAt: number,
  ) {
    this.layout = layoutOf(table);
  }

  get isPlatforms(): boolean {
    return isCanvas(this.table) || layoutOf(this.table).mark >= 0;
  }

  choose(change: Partial<Layout>): void {
    const next = { ...this.layout, ...change };
    this.layout = 'mark' in change ? { ...next, maximum: maximumFor(this.table, next) } : next;
    // What they agreed to was another mark, or another cell.
    this.replacing.clear();
  }

  forgetChoices(): void {
    this.choose(layoutOf(this.table));
  }
}

/** A sheet that a pupil handed in is not the teacher's. */
export const mayBeSheet = ({ path }: Found): boolean =>
  /\.(csv|tsv|txt|xlsx?|ods|numbers)$/i.test(path) &&
  !/\.zip\//i.test(path) &&
  !(path.includes('/') && pupilInPath(path));

/** Gives the sheet, or why the file is none. */
export async function readSheet(found: Found): Promise<GradeSheet | UnreadableFile> {
  const { path, size, open, savedAt = Date.now() } = found;
  const name = path.replace(/.*\//, '');
  const table =
    size > MAX_SHEET_BYTES
      ? 'large'
      : readTable(new Uint8Array(await (await open()).arrayBuffer()));
  if (typeof table !== 'string') return new GradeSheet(name, table, savedAt);
  const limits = { megabytes: MAX_SHEET_BYTES / 1e6, rows: MAX_ROWS, columns: MAX_COLUMNS };
  return new UnreadableFile(phrase(`sheet.${table}`, { name, ...limits }));
}
