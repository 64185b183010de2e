import { merge, withId } from '../saving/merge.js';
import { idFor } from '../saving/migration.js';
import { tableOf, type Game } from '../saving/record.js';
import { nameOfError, type Attempt, type Store, type Trouble } from '../saving/store.js';
import { stepsWith, workOf, type Work } from '../saving/work.js';
import { STEP_NAMES } from '../steps/index.js';
import { readText, textsFor, type Kept } from './format.js';
import type { Progress, WorkshopHost } from './host.js';

class HostError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

const TROUBLES: Record<string, Trouble> = {
  QuotaExceededError: 'host.too-long',
  NetworkError: 'host.offline',
};

const progressOf = (work: Work): Progress => ({
  score: Math.round((100 * stepsWith(work, 'right').length) / STEP_NAMES.length),
  steps: tableOf(STEP_NAMES, (step) => {
    const { status } = work.drafts[step];
    return status === 'outside' ? 'ours' : status;
  }),
});

/** A host, as the store of one pupil's game. */
export class HostStore implements Store {
  readonly delay = 3000;
  hasBeenRead = false;
  readonly #host: WorkshopHost;
  readonly #pupilId: string;
  /** What it held when it was last read, which may be nothing. Undefined if that is in doubt. */
  #kept: Kept | null | undefined;
  #number = 0;
  /** The last text that could not be read, and the one that the pupil has agreed to replace. */
  #damaged = '';
  #discarded = '';

  constructor(host: WorkshopHost) {
    this.#host = host;
    this.#pupilId = String(host.pupil.id);
  }

  troubleOf(error: unknown, otherwise: Trouble = 'host.failed'): Trouble {
    return error instanceof HostError ? error.trouble : (TROUBLES[nameOfError(error)] ?? otherwise);
  }

  async load(): Promise<Game | null> {
    const fault = this.#read(await this.#host.load());
    if (fault) throw new HostError(`host.${fault}`);
    return this.#kept?.game ?? null;
  }

  discardDamaged(): void {
    this.#discarded = this.#damaged;
    // The server may still know that text's number, and this is greater than any count of saves.
    this.#number = Date.now();
  }

  async save(own: Game, { isUrgent, signal }: Attempt): Promise<Game> {
    try {
      // A page that is going has time for one request, and none at all once its frame is removed.
      if (!isUrgent || this.#kept === undefined) {
        const loading = this.#host.load();
        const text = typeof loading === 'string' ? loading : await loading;
        signal.throwIfAborted();
        if (this.#read(text)) throw new HostError('host.off');
      }
      const game = this.#mergedWithKept(own);
      await this.#write(game, signal);
      return game;
    } catch (error) {
      if (!signal.aborted) this.#kept = undefined;
      throw error;
    }
  }

  /** Gives why the text cannot be read, if it cannot. */
  #read(loaded: unknown): 'damaged' | 'newer' | null {
    const text = String(loaded ?? '').trim();
    const kept = text && text !== this.#discarded ? readText(text, this.#host.pupil.name) : null;
    if (typeof kept === 'string') {
      [this.#kept, this.#damaged] = [undefined, text];
      return kept;
    }
    [this.#kept, this.hasBeenRead] = [kept, true];
    this.#number = Math.max(this.#number, kept?.number ?? 0);
    return null;
  }

  /** A pupil has begun two games if they opened two devices before either had saved. They go on as one. */
  #mergedWithKept(own: Game): Game {
    const kept = this.#kept;
    if (!kept) return own;
    if (kept.game.id === own.id) return merge(own, kept.game);
    if (kept.pupil !== idFor(this.#pupilId)) throw new HostError('host.other');
    return merge(withId(own, kept.game.id), kept.game);
  }

  async #write(game: Game, signal: AbortSignal): Promise<void> {
    const [pupilId, number] = [this.#pupilId, ++this.#number];
    for (const text of textsFor({ game, pupil: idFor(pupilId), number })) {
      try {
        return await this.#host.save(text, progressOf(workOf(game)), { pupilId, number });
      } catch (error) {
        if (signal.aborted || this.troubleOf(error) !== 'host.too-long') throw error;
      }
    }
    throw new HostError('host.too-long');
  }
}
