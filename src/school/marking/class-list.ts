import { UnreadableFile } from '../workshop/for-marking.js';
import { gather, MAX_FILES, type Found } from './gather.js';
import { byName, handInOf, markFile, nameOf, pathsOf } from './hand-in.js';
import type { HandIn, MarkedFile, Unread } from './hand-in.js';
import { filesByRow, relationsAmong, type Relations } from './relations.js';
import { isSheet, readSheet, type GradeSheet } from './sheet/grade-sheet.js';

/** Laying out a long grid takes as long as marking a file, so rows join it in groups. */
const ROWS_AT_ONCE = 10;

/** Every file that the teacher has added. They are marked one at a time, in the order that they came. */
export class ClassList {
  /** By name. */
  handIns: readonly HandIn[] = [];
  relations: ReadonlyMap<HandIn, Relations> = new Map();
  unread: readonly Unread[] = [];
  /** The last grade sheet that was added. */
  sheet: GradeSheet | null = null;
  /** Null when there is nothing left to do. `all` is 0 while files are being listed. */
  progress: { done: number; all: number } | null = null;
  /** Why the last files were not added. */
  refusal = '';
  readonly #onChange: () => void;
  #files: MarkedFile[] = [];
  #queue = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(given: Iterable<Found> | AsyncIterable<Found>): void {
    this.#queue = this.#queue.then(() => this.#mark(given)).catch((error) => reportError(error));
  }

  remove(row: HandIn | Unread): void {
    if ('files' in row) this.#files = this.#files.filter((file) => !row.files.includes(file));
    this.#makeRows();
    this.unread = this.unread.filter((each) => each !== row);
    this.relations = relationsAmong(this.handIns);
    this.#onChange();
  }

  async #mark(given: Iterable<Found> | AsyncIterable<Found>): Promise<void> {
    this.refusal = '';
    this.#report({ done: 0, all: 0 });
    try {
      const found = await gather(given, MAX_FILES - this.#files.length - this.unread.length);
      const files = found.filter((file) => !isSheet(file));
      const rows: (MarkedFile | Unread)[] = [];
      for (const [done, file] of files.entries()) {
        this.#report({ done, all: files.length });
        rows.push(await markFile(file));
        if (rows.length === ROWS_AT_ONCE || done === files.length - 1) this.#keep(rows.splice(0));
      }
      for (const file of found.filter(isSheet)) this.sheet = await readSheet(file);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      this.refusal = error.message;
    } finally {
      this.relations = relationsAmong(this.handIns);
      this.#report(null);
    }
  }

  #keep(rows: readonly (MarkedFile | Unread)[]): void {
    for (const row of rows) {
      if (!('reason' in row)) this.#files.push(row);
      else this.unread = [...this.unread.filter(({ path }) => path !== row.path), row];
    }
    this.#makeRows();
  }

  /** A row whose files are the same stays the same object, so that it is not laid out again. */
  #makeRows(): void {
    const before = new Map(this.handIns.map((row) => [row.files[0], row]));
    this.handIns = filesByRow(this.#files)
      .map((group) => {
        const row = before.get(group[0]);
        const isSame =
          row?.files.length === group.length && group.every((file) => row.files.includes(file));
        return isSame ? row : handInOf(group);
      })
      .sort(
        (a, b) =>
          byName.compare(nameOf(a), nameOf(b)) ||
          byName.compare(String(pathsOf(a)), String(pathsOf(b))),
      );
  }

  #report(progress: ClassList['progress']): void {
    this.progress = progress;
    this.#onChange();
  }
}
