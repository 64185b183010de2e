import { UnreadableFile } from '../workshop/for-marking.js';
import { gather, MAX_FILES, type Found } from './gather.js';
import { byName, nameOf, readHandIn, type HandIn, type Unread } from './hand-in.js';
import { isCopy, relationsAmong, type Relations } from './relations.js';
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
  #queue = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(given: Iterable<Found> | AsyncIterable<Found>): void {
    this.#queue = this.#queue.then(() => this.#mark(given)).catch((error) => reportError(error));
  }

  /** The hand-ins that count. */
  get latest(): HandIn[] {
    return this.handIns.filter((handIn) => !this.relations.get(handIn)?.isOutdated);
  }

  remove(row: HandIn | Unread): void {
    this.handIns = this.handIns.filter((each) => each !== row);
    this.unread = this.unread.filter((each) => each !== row);
    this.relations = relationsAmong(this.handIns);
    this.#onChange();
  }

  async #mark(given: Iterable<Found> | AsyncIterable<Found>): Promise<void> {
    this.refusal = '';
    this.#report({ done: 0, all: 0 });
    try {
      const found = await gather(given, MAX_FILES - this.handIns.length - this.unread.length);
      const files = found.filter((file) => !isSheet(file));
      const rows: (HandIn | Unread)[] = [];
      for (const [done, file] of files.entries()) {
        this.#report({ done, all: files.length });
        rows.push(await readHandIn(file));
        if (rows.length === ROWS_AT_ONCE || done === files.length - 1)
          for (const row of rows.splice(0)) this.#keep(row);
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

  /** Identical copies of one pupil's file are one row. */
  #keep(row: HandIn | Unread): void {
    if ('reason' in row) {
      this.unread = [...this.unread.filter(({ path }) => path !== row.path), row];
      return;
    }
    if (this.handIns.some((other) => isCopy(row, other))) return;
    this.handIns = [...this.handIns, row].sort(
      (a, b) => byName.compare(nameOf(a), nameOf(b)) || byName.compare(a.path, b.path),
    );
  }

  #report(progress: ClassList['progress']): void {
    this.progress = progress;
    this.#onChange();
  }
}
