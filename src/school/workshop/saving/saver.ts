import type { Game } from './record.js';
import { mayPass, RETRY_MS, withinTimeLimit, type Store, type Trouble } from './store.js';

export interface SaverClient {
  /** The page's own copy. */
  game(): Game;
  /** Called after each attempt, with what the store then holds unless it failed. */
  onAttempt(stored: Game | null): void;
}

/** Sends one game to one store after each change, until the store has it. */
export class Saver {
  /** Why the last attempt failed, if it did. */
  trouble: Trouble | null = null;
  readonly #store: Store;
  readonly #client: SaverClient;
  /** How many changes there have been, and how many of them are stored. */
  #changes = 0;
  #saved = 0;
  /** The last attempt, and the same until it has ended or been given up. */
  #latest: object | null = null;
  #running: { changes: number; isUrgent: boolean; controller: AbortController } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, client: SaverClient) {
    this.#store = store;
    this.#client = client;
  }

  get isSaved(): boolean {
    return this.#saved === this.#changes;
  }

  /** Call it at each change. */
  schedule(): void {
    this.#changes++;
    this.#saveAfter(this.#store.delay);
  }

  /** An urgent save does not wait for one that is on its way, since the page may be gone by then. */
  async save(isUrgent = false): Promise<void> {
    const [running, changes] = [this.#running, this.#changes];
    const isOnItsWay = running && (!isUrgent || (running.isUrgent && running.changes === changes));
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.isSaved || isOnItsWay) return;
    running?.controller.abort();
    const attempt = { changes, isUrgent, controller: new AbortController() };
    const { signal } = attempt.controller;
    this.#running = this.#latest = attempt;

    const saving = this.#store.save(this.#client.game(), { isUrgent, signal });
    // A save that was overtaken may have been written over the newer one. One that was only slow counts.
    const succeed = (stored: Game): void =>
      this.#latest === attempt ? this.#finish(changes, stored, null) : this.schedule();
    saving.then(succeed, () => {});
    await withinTimeLimit(saving).catch((error) => {
      attempt.controller.abort();
      if (this.#latest === attempt) this.#finish(changes, null, this.#store.troubleOf(error));
    });
  }

  #finish(changes: number, stored: Game | null, trouble: Trouble | null): void {
    [this.#running, this.trouble] = [null, trouble];
    if (stored) this.#saved = changes;
    this.#client.onAttempt(stored);
    if (this.#changes > changes) this.#saveAfter(this.#store.delay);
    else if (trouble && mayPass(trouble)) this.#saveAfter(RETRY_MS);
  }

  #saveAfter(delay: number): void {
    if (delay === 0) void this.save();
    else if (!this.#running) this.#timer ??= setTimeout(() => void this.save(), delay);
  }
}
