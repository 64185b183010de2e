import { UnreadableFile } from '../workshop/for-marking.js';
import { gather, MAX_FILES, type Found } from './gather.js';
import { byName, nameOf, readHandIn, type HandIn, type Unread } from './hand-in.js';

/** Laying out a long grid takes as long as marking a file, so rows join it in groups. */
const ROWS_AT_ONCE = 10;

/** Every file that the teacher has added. They are marked one at a time, in the order that they came. */
export class ClassList {
  /** By name. */
  handIns: readonly HandIn[] = [];
  unread: readonly Unread[] = [];
  /** Null when there is nothing left to do. `all` is 0 while files are being listed. */
  progress: { done: number; all: number } | null = null;
  /** Why the last files were not added. */
  refusal = '';
  readonly #onChange: () => void;
  /** The code and the counts of each hand-in, to find those that are the same. */
  readonly #texts = new WeakMap<HandIn, string>();
  #queue = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(given: Iterable<Found> | AsyncIterable<Found>): void {
    this.#queue = this.#queue.then(() => this.#mark(given)).catch(reportError);
  }

  remove(handIn: HandIn): void {
    this.handIns = this.handIns.filter((each) => each !== handIn);
    this.#onChange();
  }

  /** Another hand-in with the very same code and history. */
  twinOf(handIn: HandIn): HandIn | undefined {
    const text = this.#texts.get(handIn);
    return this.handIns.find((other) => other !== handIn && this.#texts.get(other) === text);
  }

  async #mark(given: Iterable<Found> | AsyncIterable<Found>): Promise<void> {
    this.refusal = '';
    this.#report({ done: 0, all: 0 });
    try {
      const files = await gather(given, MAX_FILES - this.handIns.length - this.unread.length);
      const rows: (HandIn | Unread)[] = [];
      for (const [done, file] of files.entries()) {
        this.#report({ done, all: files.length });
        rows.push(await readHandIn(file));
        if (rows.length === ROWS_AT_ONCE || done === files.length - 1)
          for (const row of rows.splice(0)) this.#keep(row);
      }
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      this.refusal = error.message;
    } finally {
      this.#report(null);
    }
  }

  /** A file that is added a second time, unchanged, is kept once. */
  #keep(row: HandIn | Unread): void {
    if ('reason' in row) {
      this.unread = [...this.unread.filter(({ path }) => path !== row.path), row];
      return;
    }
    const text = JSON.stringify(row.work.drafts);
    this.#texts.set(row, text);
    const isKnown = (other: HandIn): boolean =>
      other.path === row.path && other.name === row.name && this.#texts.get(other) === text;
    if (this.handIns.some(isKnown)) return;
    this.handIns = [...this.handIns, row].sort(
      (a, b) => byName.compare(nameOf(a), nameOf(b)) || byName.compare(a.path, b.path),
    );
  }

  #report(progress: ClassList['progress']): void {
    this.progress = progress;
    this.#onChange();
  }
}
