import type { Change, GameState } from './game-state.js';
import { troubleOf, type GameStore, type Trouble } from './store.js';

/**
 * One game as this tab sees it: as it was last read from the store, with the changes that are not
 * saved yet. The store makes each change to the game that it holds, so another tab's work is kept.
 */
export class ChangeQueue {
  state: GameState;
  /** Why the last attempt to save failed, if it did. The changes then wait for the next. */
  trouble: Trouble | null = null;
  readonly #store: GameStore;
  readonly #onChange: () => void;
  #waiting: Change[] = [];
  /** Reads and writes take turns, so that an old read never replaces a later write. */
  #turn = Promise.resolve();

  constructor(state: GameState, store: GameStore, onChange: () => void) {
    this.state = state;
    this.#store = store;
    this.#onChange = onChange;
  }

  add(change: Change): void {
    this.#waiting.push(change);
    this.state = change(this.state);
    this.#onChange();
    void this.save();
  }

  /** Resolves when every change so far has been saved, or has failed to be. */
  save(): Promise<void> {
    return this.#inTurn(async () => {
      const changes = [...this.#waiting];
      if (changes.length === 0) return;
      try {
        const saved = await this.#store.update(this.state.id, (game) => applyAll(changes, game));
        this.#waiting = this.#waiting.slice(changes.length);
        this.trouble = null;
        this.#setSaved(saved);
      } catch (error) {
        this.trouble = troubleOf(error);
        this.#onChange();
      }
    });
  }

  /** Reads the game again, with its files. Gives whether it could be read. */
  async refresh(): Promise<boolean> {
    const read = async (): Promise<void> => this.#setSaved(await this.#store.read(this.state.id));
    return this.#inTurn(read).then(
      () => true,
      () => false,
    );
  }

  #setSaved(saved: GameState): void {
    this.state = applyAll(this.#waiting, saved);
    this.#onChange();
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const result = this.#turn.then(job);
    this.#turn = result.catch(() => {});
    return result;
  }
}

const applyAll = (changes: readonly Change[], game: GameState): GameState =>
  changes.reduce((state, change) => change(state), game);
