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
    if (this.isSaved || isOnItsWay) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    running?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.#running = { changes, isUrgent, controller };

    const saving = this.#store.save(this.#client.game(), { isUrgent, signal });
    // A save that arrives late may have been written over a newer one.
    saving.then(() => signal.aborted && this.schedule()).catch(() => {});
    const { stored, trouble } = await withinTimeLimit(saving).then(
      (stored) => ({ stored, trouble: null }),
      (error) => ({ stored: null, trouble: this.#store.troubleOf(error) }),
    );
    if (signal.aborted) return;
    controller.abort();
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
