import type { BrowserStore } from '../saving/browser-store.js';
import type { LibraryState, Question, Sending } from '../saving/library-state.js';
import { Library } from '../saving/library.js';
import { starterFor, withId } from '../saving/merge.js';
import { randomId, type Game } from '../saving/record.js';
import { Saver } from '../saving/saver.js';
import { withinTimeLimit } from '../saving/store.js';
import { workOf, type Work } from '../saving/work.js';
import { HostStore } from './host-store.js';
import type { WorkshopHost } from './host.js';

/** The one game of a pupil whom a host has named. The host keeps it, and the browser keeps a copy. */
export class HostedLibrary extends Library {
  protected override readonly choice: Question = { kind: 'browser-copy' };
  readonly #host: WorkshopHost;
  readonly #store: HostStore;
  readonly #saver: Saver;
  /** The game as the saver last heard of it. Null until one is open. */
  #followed: Game | null = null;

  constructor(browser: BrowserStore, host: WorkshopHost) {
    super(browser, { seat: null });
    this.#host = host;
    this.#store = new HostStore(host);
    this.#saver = new Saver(this.#store, {
      game: () => this.game,
      onAttempt: (stored) => (stored ? this.#takeStored(stored) : this.notify()),
    });
  }

  override async load(): Promise<void> {
    this.leaveGame({ kind: 'loading' });
    let kept: Game | null;
    try {
      const listing = this.shelf.load().catch(() => {});
      kept = await withinTimeLimit(this.#store.load());
      await listing;
    } catch (error) {
      const trouble = this.#store.troubleOf(error, 'host.unreachable');
      const replace = (): void => {
        this.#store.discardDamaged();
        this.goOn();
      };
      return this.failToLoad(trouble, trouble === 'host.damaged' ? replace : undefined);
    }
    if (!kept) return this.goOn();
    // Another activity on the same site has a game of its own in this browser, which stays apart.
    const strays = this.shelf.games.filter(({ labels }) => labels.stray.text);
    await Promise.all([kept, ...strays].map(({ id }) => this.shelf.refresh(id)));
    this.shelf.add(kept.id, kept);
    for (const { id } of strays) this.#join(id, kept.id);
    this.setCurrent(kept.id);
  }

  /** The activity that a game came from may still have its ID, so only its work is taken. */
  override async choose(id: string): Promise<void> {
    await this.shelf.refresh(id);
    if (this.#followed)
      return this.ask({ kind: 'file', file: { game: this.copyOf(id), edited: [] } });
    const next = randomId();
    this.#join(id, next);
    this.setCurrent(next);
  }

  /** Any file goes into the pupil's one game, which keeps the host's name for them. */
  override async openOwn(file: Game): Promise<Work> {
    const { steps, files } = withId(file, this.gameId);
    this.setCurrent(this.gameId);
    return this.takeIn(file, { steps, files });
  }

  override async openCopy(file: Game): Promise<Work> {
    this.setCurrent(this.gameId);
    return this.takeIn(file, starterFor(this.game, file));
  }

  override saveNow(): void {
    super.saveNow();
    void this.#saver.save(true);
  }

  /** What the host was last told may never have arrived. */
  sendAgain(): void {
    if (!this.#isSending) return;
    this.#saver.schedule();
    void this.#saver.save();
    this.notify();
  }

  protected override get isIdle(): boolean {
    return false;
  }

  protected override setCurrent(id: string): void {
    super.setCurrent(id);
    this.editor.rename(String(this.#host.pupil.name ?? ''));
    if (!this.#store.hasBeenRead) this.relabel(id, 'stray', 'stray');
    this.#followed = this.game;
    this.sendAgain();
  }

  protected override describe(): LibraryState {
    const state = super.describe();
    const done: Sending = this.#host.isUnconfirmed ? 'sent' : 'saved';
    const sending = state.work.isEmpty ? 'empty' : this.#saver.isSaved ? done : 'waiting';
    return {
      ...state,
      trouble: this.#host.isReadOnly ? 'host.read-only' : this.#saver.trouble,
      host: { sending, hasBrowserCopy: !state.trouble },
    };
  }

  protected override notify(): void {
    if (this.#isSending && this.#followed !== this.game) this.#saver.schedule();
    this.#followed &&= this.game;
    super.notify();
  }

  get #isSending(): boolean {
    return this.#followed !== null && !this.#host.isReadOnly && !workOf(this.game).isEmpty;
  }

  /** Merges the work of one of the pupil's games into another, and the first is then no stray. */
  #join(id: string, intoId: string): void {
    this.relabel(id, 'stray', '');
    if (id !== intoId) this.shelf.add(intoId, withId(this.copyOf(id), intoId));
  }

  /** What another device has saved is no change to send back. */
  #takeStored(stored: Game): void {
    this.#followed = null;
    this.shelf.add(stored.id, stored);
    this.#join(this.gameId, stored.id);
    this.gameId = stored.id;
    this.#followed = this.game;
    this.notify();
  }
}
