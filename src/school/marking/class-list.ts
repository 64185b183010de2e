import { UnreadableFile } from '../workshop/for-marking.js';
import { gather, MAX_FILES, type Found } from './gather.js';
import { byName, handInOf, markFile, nameOf, pathsOf } from './hand-in.js';
import type { HandIn, MarkedFile, Unread } from './hand-in.js';
import { pupilInPath, pupilsIn } from './platform-path.js';
import { filesByRow, relationsAmong, type Relations } from './relations.js';
import { GradeSheet, mayBeSheet, readSheet } from './sheet/grade-sheet.js';
import { phrase } from './words.js';

/** Laying out a long grid takes as long as marking a file, so rows join it in groups. */
const ROWS_AT_ONCE = 10;

/** Whether a file came in a platform's zip or folder for a whole assignment. */
const isOfAssignment = ({ path }: Found): boolean =>
  path.includes('/') && pupilInPath(path.slice(path.indexOf('/') + 1)) !== null;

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
  /** Whether the last files took the place of another assignment's. */
  hasReplaced = false;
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

  clear(): void {
    this.#clearRows();
    [this.sheet, this.refusal, this.hasReplaced] = [null, '', false];
    this.#onChange();
  }

  #clearRows(): void {
    [this.#files, this.handIns, this.unread, this.relations] = [[], [], [], new Map()];
  }

  async #mark(given: Iterable<Found> | AsyncIterable<Found>): Promise<void> {
    [this.refusal, this.hasReplaced] = ['', false];
    this.#report({ done: 0, all: 0 });
    try {
      const found = await gather(given);
      this.#makeRoomFor(found);
      const pupils = pupilsIn(found.map(({ path }) => path));
      const isAlone = found.every((file) => file.path.includes('/') || mayBeSheet(file));
      const rows: (MarkedFile | Unread)[] = [];
      const sheets: (GradeSheet | UnreadableFile)[] = [];
      for (const [done, file] of found.entries()) {
        this.#report({ done, all: found.length });
        const row = await markFile(file, pupils[done] ?? null);
        const sheet = 'reason' in row && mayBeSheet(file) && (await readSheet(file));
        // Among loose hand-ins, or in their folder, only a platform's own sheet is the teacher's.
        const isMeant = isAlone && !file.path.includes('/');
        if (sheet && (isMeant || (sheet instanceof GradeSheet && sheet.isPlatforms)))
          sheets.push(sheet);
        else rows.push(sheet instanceof UnreadableFile ? { ...row, reason: sheet.message } : row);
        if (rows.length === ROWS_AT_ONCE) this.#keep(rows.splice(0));
      }
      this.#keep(rows);
      const [sheet = this.sheet, second] = sheets;
      if (second) throw new UnreadableFile(phrase('sheet.several'));
      if (sheet instanceof UnreadableFile) throw sheet;
      this.sheet = sheet;
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      this.refusal = error.message;
    } finally {
      this.relations = relationsAmong(this.handIns);
      this.#report(null);
    }
  }

  /** The best of a pupil's files counts, so two assignments on one page would get the same marks. */
  #makeRoomFor(found: readonly Found[]): void {
    const rows = [...this.#files, ...this.unread];
    this.hasReplaced = found.some(isOfAssignment) && rows.some(({ pupil }) => pupil);
    if (!this.hasReplaced && rows.length + found.length > MAX_FILES)
      throw new UnreadableFile(phrase('refused.many', { most: MAX_FILES }));
    if (!this.hasReplaced) return;
    this.#clearRows();
    // A sheet that has not been filled in yet may have been added ahead of this zip.
    if (this.sheet?.isDownloaded) this.sheet = null;
    this.sheet?.forgetChoices();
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
