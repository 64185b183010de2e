import { troubleOf } from '../saving/store.js';
import { codeOf, textsFor, type Kept } from './format.js';
import type { Progress, WorkshopHost } from './host.js';

/** How long after a change it is saved, and how long after a failure it is tried again. */
const [DELAY_MS, RETRY_MS] = [3000, 15_000];

export type Failure = 'too-long' | 'failed';

const signatureOf = (game: Kept): string => JSON.stringify(codeOf(game));

/** Sends a game to its host a few seconds after each change, until the host has it. */
export class Autosave {
  /** Why the last attempt failed, if it did. */
  failure: Failure | null = null;
  readonly #host: WorkshopHost;
  readonly #read: () => [Kept, Progress];
  readonly #onChange: () => void;
  /** The signature of what the host holds. */
  #saved: string | null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isSaving = false;
  #attempts = 0;

  /** `held` is the game that needs no saving. */
  constructor(
    host: WorkshopHost,
    held: Kept | null,
    read: () => [Kept, Progress],
    onChange: () => void,
  ) {
    this.#host = host;
    this.#saved = held && signatureOf(held);
    this.#read = read;
    this.#onChange = onChange;
  }

  get isSaved(): boolean {
    return signatureOf(this.#read()[0]) === this.#saved;
  }

  schedule(): void {
    if (this.#timer !== undefined || this.isSaved) return;
    this.#timer = setTimeout(() => void this.save(), this.failure ? RETRY_MS : DELAY_MS);
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isSaving || this.isSaved) return;
    this.#isSaving = true;
    const [game, progress] = this.#read();
    for (const text of textsFor(game, ++this.#attempts)) {
      try {
        await this.#host.save(text, progress);
        this.#saved = signatureOf(game);
        this.failure = null;
        break;
      } catch (error) {
        this.failure = troubleOf(error) === 'full' ? 'too-long' : 'failed';
        // A failed save may have stored anything.
        this.#saved = null;
        if (this.failure !== 'too-long') break;
      }
    }
    this.#isSaving = false;
    this.schedule();
    this.#onChange();
  }
}
