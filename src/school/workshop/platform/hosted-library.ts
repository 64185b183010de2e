import { Library } from '../saving/library.js';
import { mergeByTime, mergeFileByTime, type Copy } from '../saving/merge.js';
import { randomId } from '../saving/origin.js';
import type { GameStore, Trouble } from '../saving/store.js';
import { toName } from '../saving/work.js';
import { DRAFT_NAMES, starterOf } from '../steps/index.js';
import { Autosave, type Failure } from './autosave.js';
import { readText, type Kept, type Unreadable } from './format.js';
import type { Progress, WorkshopHost } from './host.js';
import { progressOf } from './progress.js';

/** The store holds this one pupil's game alone. */
const GAME_ID = 'hosted';

/** `off` means that the pupil has chosen to leave data that cannot be read as it is. */
export type HostStatus = 'empty' | 'waiting' | 'saved' | 'off' | 'read-only' | Failure;

/** The one game of a pupil whom a host has named. The host keeps it, and the browser keeps a copy. */
export class HostedLibrary extends Library {
  readonly #host: WorkshopHost;
  #autosave: Autosave | null = null;
  /** The files that the host's copy names. */
  #fileNames: readonly string[] = [];

  constructor(store: GameStore, host: WorkshopHost) {
    super(store, { gameId: null });
    this.#host = host;
    this.addEventListener('change', () => this.#autosave?.schedule());
  }

  get status(): HostStatus {
    const autosave = this.#autosave;
    if (this.#host.isReadOnly) return 'read-only';
    if (!autosave) return this.question ? 'empty' : 'off';
    if (autosave.failure) return autosave.failure;
    if (!autosave.isSaved) return 'waiting';
    return this.current.state.changedAt > 0 ? 'saved' : 'empty';
  }

  /** While the host keeps the work, it is safe whatever the browser does. */
  override get trouble(): Trouble | null {
    return this.#autosave && !this.#autosave.failure ? null : super.trouble;
  }

  /** The files that the code uses, and that were added on another device. */
  get absentFiles(): string[] {
    const { files, removedFiles, drafts } = this.current.state;
    return this.#fileNames.filter(
      (name) =>
        ![...files, ...removedFiles].some((file) => file.name === name) &&
        DRAFT_NAMES.some((step) => drafts[step].source.includes(name)),
    );
  }

  override async load(): Promise<void> {
    const game = this.gameWith(GAME_ID);
    const [held] = await Promise.all([this.#readHost(), game.refresh()]);
    const name = toName(this.#host.pupil.name);
    const hasCopy = game.state.changedAt > 0;
    // Every pupil's game has the same ID, which must not make their downloads look related.
    const lineage = [randomId()];
    game.add((stored) => {
      const state = stored.lineage[0] === GAME_ID ? { ...stored, lineage } : stored;
      const joined = held && typeof held === 'object' ? mergeByTime(state, held) : state;
      return { ...joined, name, usedAt: Date.now() };
    });
    this.current = game;
    if (typeof held === 'string') return this.ask({ kind: 'unreadable', cause: held });
    if (!held && hasCopy) return this.ask({ kind: 'browser-copy' });
    this.#fileNames = held?.fileNames ?? [];
    this.#startSaving(held ?? { ...game.state, fileNames: [] });
  }

  /** Any file goes into the pupil's one game, which keeps the host's name for them. */
  override async open(copy: Copy): Promise<void> {
    this.current.open({ ...copy, name: this.current.state.name }, mergeFileByTime);
    await this.current.save();
  }

  /** Writes this browser's game over whatever the host holds. */
  keepBrowserCopy(): void {
    this.#startSaving(null);
  }

  /** The browser's code stays among the earlier versions. */
  startAgain(): void {
    for (const name of DRAFT_NAMES) this.current.replace(name, starterOf(name));
    this.#startSaving(null);
  }

  leaveHostAlone(): void {
    this.ask(null);
  }

  /** For a page that is about to go. */
  async saveNow(): Promise<void> {
    await this.#autosave?.save();
  }

  /** Null if it holds nothing. */
  async #readHost(): Promise<Kept | Unreadable | 'unreachable' | null> {
    try {
      const text = String((await this.#host.load()) ?? '');
      return text.trim() ? readText(text) : null;
    } catch {
      return 'unreachable';
    }
  }

  #startSaving(held: Kept | null): void {
    const read = (): [Kept, Progress] => {
      const { state } = this.current;
      const fileNames = [...state.files.map(({ name }) => name), ...this.absentFiles].sort();
      return [{ ...state, fileNames }, progressOf(state)];
    };
    if (!this.#host.isReadOnly) this.#autosave = new Autosave(this.#host, held, read, this.notify);
    this.ask(null);
  }
}
