import type { ReactiveController, ReactiveElement } from 'lit';
import { check } from '../checker/check.js';
import type { Result } from '../checker/result.js';
import { fileSizesOf } from '../files/sizes.js';
import { compare, type Comparison } from '../play/comparison.js';
import { Session } from '../play/session.js';
import { prepareGame, prepareSteps } from '../program/prepare.js';
import { Budget } from '../sandbox/budget.js';
import { loadEngine } from '../sandbox/engine.js';
import { asFailure } from '../sandbox/failure.js';
import type { SavedGame } from '../saving/saved-game.js';
import { sourcesOf } from '../saving/work.js';
import type { DraftName, StepName } from '../steps.js';

/** What came of the last press of Check. */
export interface Checked {
  readonly source: string;
  readonly result: Result;
}

/** Runs a learner's code for Check and Play it. A new press cancels the one before. */
export class Runner implements ReactiveController {
  checked: Checked | null = null;
  comparison: Comparison | null = null;
  session: Session | null = null;
  /** Whether the page would not let the engine start. */
  isBlocked = false;
  readonly #host: ReactiveElement;
  #press = new AbortController();

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** `onResult` is called as soon as there is a verdict, before its picture is ready. */
  check(game: SavedGame, step: StepName, onResult: (result: Result) => void): Promise<void> {
    return this.#run(async (budget) => {
      const { work } = game;
      const { source } = work.drafts[step];
      const [sources, files] = [{ ...sourcesOf(work.drafts), [step]: source }, fileSizesOf(work)];
      const result = await check(step, source, sources, { files, budget });
      game.recordCheck(step, source, result.verdict === 'right');
      this.#drop();
      this.checked = { source, result };
      onResult(result);
      if (result.verdict === 'wrong') this.comparison = await compare(step, sources, files, budget);
    });
  }

  play({ work }: SavedGame, step: DraftName): Promise<void> {
    return this.#run(async (budget) => {
      const playable = await (step === 'studio' ? prepareGame : prepareSteps)(work, budget);
      const session = new Session(await loadEngine(), step, work, playable);
      this.#drop();
      this.session = session;
    });
  }

  clear(): void {
    this.#press.abort();
    this.#drop();
  }

  hostDisconnected(): void {
    this.#press.abort();
    this.session?.close();
  }

  async #run(job: (budget: Budget) => Promise<void>): Promise<void> {
    this.#press.abort();
    const { signal } = (this.#press = new AbortController());
    this.isBlocked = !(await loadEngine().catch(() => null));
    try {
      if (!this.isBlocked) await job(new Budget(undefined, signal));
    } catch (error) {
      // When the press's time runs out, what is ready is shown without the rest.
      if (!signal.aborted) asFailure(error);
    }
    this.#host.requestUpdate();
  }

  #drop(): void {
    this.session?.close();
    this.checked = this.comparison = this.session = null;
    this.#host.requestUpdate();
  }
}
