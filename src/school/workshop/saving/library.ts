import { toGameState, type GameState } from './game-state.js';
import { isCopyOf, merge, type Copy } from './merge.js';
import type { OldGame } from './migration.js';
import { randomId } from './origin.js';
import { SavedGame } from './saved-game.js';
import { troubleOf, type GameStore, type Trouble } from './store.js';

/** After this long, the next load of the page may be another pupil's. */
const SAME_PUPIL_MS = 3 * 60_000;
const KEEP_DELETED_MS = 30 * 24 * 60 * 60_000;

/** What a tab remembers through a reload. */
export interface TabMemory {
  gameId: string | null;
}

/** What must be answered before anything can be typed. */
export type Question =
  | { readonly kind: 'loading' }
  | { readonly kind: 'whose' }
  | { readonly kind: 'new-pupil'; readonly name: string }
  | { readonly kind: 'browser-copy' }
  | { readonly kind: 'unreadable'; readonly cause: 'damaged' | 'newer' | 'unreachable' };

/** The games that a browser holds for one project, and which of them is open in this tab. It fires `change`. */
export class Library extends EventTarget {
  question: Question | null = { kind: 'loading' };
  current: SavedGame;
  readonly #store: GameStore;
  readonly #tab: TabMemory;
  readonly #games = new Map<string, SavedGame>();
  /** A language that was picked before the question was answered. It goes to the game that is then opened. */
  #pickedEarly = '';

  constructor(store: GameStore, tab: TabMemory) {
    super();
    this.#store = { ...store, update: (...given) => this.#updateMakingRoom(store, given) };
    this.#tab = tab;
    this.current = this.gameWith(randomId());
  }

  /** Every game that has been used, deleted ones too. */
  get games(): SavedGame[] {
    return [...this.#games.values()].filter(({ isUsed }) => isUsed);
  }

  /** Why the open game lasts only as long as the page, if it does. */
  get trouble(): Trouble | null {
    return this.current.trouble;
  }

  /** The code of the language that the pupil has picked, or nothing. */
  get language(): string {
    return this.#pickedEarly || (this.current.state.language ?? '');
  }

  pickLanguage(code: string): void {
    this.#pickedEarly = code;
    this.ask(this.question);
  }

  /** Reads the games, and goes on with this tab's own if it was in use a moment ago. */
  async load(oldGames: readonly OldGame[] = []): Promise<void> {
    await this.#readList();
    for (const old of oldGames) await this.#migrate(old);
    await this.#eraseDeletedBefore(Date.now() - KEEP_DELETED_MS);
    const games = this.games.filter(({ state }) => !state.deletedAt);
    const own = games.find(({ id }) => id === this.#tab.gameId);
    if (own && Date.now() - own.state.usedAt <= SAME_PUPIL_MS && (await own.refresh()))
      return this.#setCurrent(own);
    if (games.length === 0) return this.#setCurrent(this.current);
    this.current = this.gameWith(randomId());
    this.ask({ kind: 'whose' });
  }

  /** For a game that another tab has saved. */
  async refresh(id: string): Promise<void> {
    await this.gameWith(id).refresh();
  }

  async choose(game: SavedGame): Promise<void> {
    // A game that could not be read would seem to have no files.
    if (!(await game.refresh()) && !game.trouble) return;
    game.markUsed();
    this.#setCurrent(game);
  }

  create(name = ''): void {
    this.#setCurrent(this.gameWith(randomId()));
    if (name) this.current.rename(name);
  }

  /** Updates the game that a file came from, or makes it one if this browser has none. */
  async open(copy: Copy): Promise<void> {
    await this.#readList();
    const [same] = this.games
      .filter(({ state }) => isCopyOf(copy, state))
      .sort((a, b) => b.state.changedAt - a.state.changedAt);
    const game = same ?? this.gameWith(randomId());
    await game.refresh();
    game.open(copy);
    await game.save();
    this.#setCurrent(game);
  }

  /** A name that is typed over another may be a new pupil's. */
  proposeName(name: string): void {
    this.ask({ kind: 'new-pupil', name });
  }

  keepGameAs(name: string): void {
    this.current.rename(name);
    this.ask(null);
  }

  #setCurrent(game: SavedGame): void {
    this.current = game;
    this.#tab.gameId = game.id;
    this.ask(null);
  }

  protected ask(question: Question | null): void {
    this.question = question;
    if (!question && this.#pickedEarly) {
      this.current.setLanguage(this.#pickedEarly);
      this.#pickedEarly = '';
    }
    this.notify();
  }

  protected readonly notify = (): void => void this.dispatchEvent(new Event('change'));

  protected gameWith(id: string, state: GameState = toGameState(id)): SavedGame {
    const game = this.#games.get(id) ?? new SavedGame(state, this.#store, this.notify);
    this.#games.set(id, game);
    return game;
  }

  /** A store that cannot be read has no games. The first change then says why it cannot be saved. */
  async #readList(): Promise<void> {
    for (const state of await this.#store.list().catch(() => [])) {
      const known = this.#games.get(state.id);
      if (known && known.state.usedAt !== state.usedAt) await known.refresh();
      this.gameWith(state.id, state);
    }
  }

  async #migrate({ game: old, remove }: OldGame): Promise<void> {
    const game = this.gameWith(old.id);
    game.add((state) => ({
      ...merge(state, old),
      isInFile: old.isInFile && state.usedAt === 0,
      usedAt: Math.max(state.usedAt, old.changedAt, 1),
    }));
    await game.save();
    if (!game.trouble) remove();
  }

  /** Gives whether there were any. */
  async #eraseDeletedBefore(time: number): Promise<boolean> {
    const stored = await this.#store.list().catch(() => []);
    // A game that this tab is bringing back is still deleted in the store.
    const expired = stored.filter(
      ({ id, deletedAt }) =>
        deletedAt !== null && this.#games.get(id)?.state.deletedAt !== null && deletedAt <= time,
    );
    for (const { id } of expired) {
      await this.#store.erase(id).catch(() => {});
      this.#games.delete(id);
    }
    return expired.length > 0;
  }

  /** When the store is full, work in progress matters more than bringing back a deleted game. */
  async #updateMakingRoom(
    store: GameStore,
    given: Parameters<GameStore['update']>,
  ): Promise<GameState> {
    try {
      return await store.update(...given);
    } catch (error) {
      if (troubleOf(error) !== 'full' || !(await this.#eraseDeletedBefore(Infinity))) throw error;
      return store.update(...given);
    }
  }
}
