import type { BrowserStore } from './browser-store.js';
import { merge } from './merge.js';
import { newGame, type Game, type Part } from './record.js';
import { Saver } from './saver.js';
import { withinTimeLimit, type Attempt, type Trouble } from './store.js';
import { workOf } from './work.js';

const KEEP_DELETED_MS = 30 * 24 * 60 * 60_000;

/** The page's own copy of each game in this browser. A change to one is saved, and what is read is merged in. */
export class Shelf {
  readonly #store: BrowserStore;
  readonly #onChange: () => void;
  readonly #games = new Map<string, Game>();
  readonly #savers = new Map<string, Saver>();

  constructor(store: BrowserStore, onChange: () => void) {
    this.#store = store;
    this.#onChange = onChange;
  }

  get games(): Game[] {
    return [...this.#games.values()];
  }

  get(id: string): Game {
    if (!this.#games.has(id)) this.#games.set(id, newGame(id));
    return this.#games.get(id) as Game;
  }

  /** Why the last changes to a game last only as long as the page, if they do. */
  troubleWith(id: string): Trouble | null {
    return this.#savers.get(id)?.trouble ?? null;
  }

  add(id: string, part: Part): void {
    if (this.#takeIn(id, part)) this.#saverOf(id).schedule();
    this.#onChange();
  }

  /** For a page that is about to go. */
  saveNow(): void {
    for (const saver of this.#savers.values()) void saver.save(true);
  }

  /** Lists the games, after moving in those of earlier formats. It rejects if the store cannot be read. */
  async load(): Promise<void> {
    for (const { game, remove } of await withinTimeLimit(this.#store.oldGames())) {
      this.#takeIn(game.id, game);
      // If there is no room, it stays in its old place too.
      await this.#save(game, { isUrgent: false, signal: new AbortController().signal })
        .then(remove)
        .catch(() => {});
    }
    for (const game of await withinTimeLimit(this.#store.list())) this.#takeIn(game.id, game);
    await this.#eraseDeletedBefore(Date.now() - KEEP_DELETED_MS).catch(() => {});
    this.#onChange();
  }

  /** Reads a game with its files. If that fails, the page's copy has to do, and loses nothing when it is saved. */
  async refresh(id: string): Promise<void> {
    this.#takeIn(id, await withinTimeLimit(this.#store.load(id)).catch(() => ({})));
    this.#onChange();
  }

  /** Gives whether anything was new. */
  #takeIn(id: string, part: Part): boolean {
    const before = this.get(id);
    this.#games.set(id, merge(before, part));
    return this.get(id) !== before;
  }

  #saverOf(id: string): Saver {
    const saver =
      this.#savers.get(id) ??
      new Saver(
        { ...this.#store, save: this.#save },
        {
          game: () => this.get(id),
          onAttempt: (stored) => {
            this.#takeIn(id, stored ?? {});
            this.#onChange();
          },
        },
      );
    this.#savers.set(id, saver);
    return saver;
  }

  /** When the store is full, work in progress matters more than bringing back a deleted game. */
  readonly #save = async (game: Game, attempt: Attempt): Promise<Game> => {
    try {
      return await this.#store.save(game, attempt);
    } catch (error) {
      const isFull = this.#store.troubleOf(error) === 'store.full';
      if (!isFull || !(await this.#eraseDeletedBefore(Infinity))) throw error;
      return this.#store.save(game, attempt);
    }
  };

  /** Gives whether there were any. */
  async #eraseDeletedBefore(time: number): Promise<boolean> {
    const expired = this.games.filter(
      (game) => workOf(game).isDeleted && game.labels.deleted.time <= time,
    );
    for (const { id } of expired) {
      await withinTimeLimit(this.#store.erase(id));
      this.#games.delete(id);
    }
    return expired.length > 0;
  }
}
