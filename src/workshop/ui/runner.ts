import type { ReactiveController, ReactiveElement } from 'lit';
import { check } from '../checker/check.js';
import type { Result } from '../checker/result.js';
import { fileSizesOf } from '../files/sizes.js';
import { findParting, previews, type Preview } from '../play/preview.js';
import { SCENARIOS, type Scenario } from '../play/scenarios.js';
import { Session } from '../play/session.js';
import { prepareGame, prepareSteps, type StandIn } from '../program/prepare.js';
import { Budget } from '../sandbox/budget.js';
import { loadEngine } from '../sandbox/engine.js';
import { asFailure } from '../sandbox/failure.js';
import type { SavedGame } from '../saving/saved-game.js';
import { sourcesOf, type Work } from '../saving/work.js';
import type { DraftName, StepName } from '../steps.js';

/** How long the typing must have stopped before the picture follows it. */
const TYPING_MS = 180;
/** A flight of two minutes takes seconds to fly again. The page stays alive meanwhile. */
const PREVIEW_MS = 10_000;

/** What came of the last press of Check. */
export interface Checked {
  readonly source: string;
  readonly result: Result;
}

/** Runs a learner's code: for Check, for Play it, and for the picture that follows their typing. */
export class Runner implements ReactiveController {
  checked: Checked | null = null;
  preview: Preview | null = null;
  /** Whether the code has changed since the preview, to code that cannot run. */
  isStale = false;
  session: Session | null = null;
  /** Why the studio's program could not load, at the last press of Play it. */
  studioError: StandIn['error'];
  /** Whether the page would not let the engine start. */
  isBlocked = false;
  readonly #host: ReactiveElement;
  /** The flight that the picture shows, where a check or a play has chosen one. */
  #scenario: Scenario | null = null;
  /** A new job cancels the one before. Only a press cancels a verdict. */
  readonly #jobs = { verdict: new AbortController(), picture: new AbortController() };
  #typing: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** `onResult` is called as soon as there is a verdict, before its picture is ready. */
  check(game: SavedGame, step: StepName, onResult: (result: Result) => void): Promise<void> {
    this.#cancel('picture');
    return this.#run('verdict', async (budget) => {
      const { work } = game;
      const { source } = work.drafts[step];
      const [sources, files] = [{ ...sourcesOf(work.drafts), [step]: source }, fileSizesOf(work)];
      const result = await check(step, source, sources, { files, budget });
      game.recordCheck(step, source, result.verdict === 'right');
      this.checked = { source, result };
      this.#endSession();
      onResult(result);
      const parting = result.verdict === 'wrong' ? await findParting(step, work, budget) : null;
      // The learner's own flight is kept, unless there is a fault to show.
      if (parting || !this.#scenario?.flown) this.#scenario = parting;
      await this.see(game, step);
    });
  }

  play({ work }: SavedGame, step: DraftName): Promise<void> {
    this.#cancel('picture');
    return this.#run('verdict', async (budget) => {
      const playable = await (step === 'studio' ? prepareGame : prepareSteps)(work, budget);
      this.studioError = playable.standIns.find((standIn) => standIn.step === 'studio')?.error;
      if (this.studioError) return;
      const session = await Session.open(step, work, playable);
      this.#endSession();
      [this.session, this.preview, this.checked, this.isStale] = [session, null, null, false];
    });
  }

  /** Call it at each edit. */
  seeSoon(game: SavedGame, step: DraftName): void {
    this.#cancel('picture');
    this.studioError = undefined;
    loadEngine().catch(() => null);
    this.#typing = window.setTimeout(() => void this.see(game, step), TYPING_MS);
  }

  see({ work }: { work: Work }, step: DraftName): Promise<void> {
    const scenario = this.session?.lastFlight ?? this.#scenario ?? (SCENARIOS[step][0] as Scenario);
    const show = async (budget: Budget): Promise<void> => {
      let hasRun = false;
      for await (const preview of previews(step, work, scenario, budget)) {
        this.#endSession();
        [this.preview, this.isStale, hasRun] = [preview, false, true];
      }
      this.isStale = !hasRun;
    };
    return this.#run('picture', show, PREVIEW_MS);
  }

  /** For code that has been replaced, of which the last check says nothing. */
  dropVerdict(): void {
    this.checked = null;
    if (!this.#scenario?.flown) this.#scenario = null;
  }

  clear(): void {
    this.hostDisconnected();
    this.checked = this.preview = this.session = this.#scenario = null;
    this.isStale = false;
    this.studioError = undefined;
  }

  hostDisconnected(): void {
    this.#cancel('verdict');
    this.#cancel('picture');
    this.session?.close();
  }

  #cancel(kind: 'verdict' | 'picture'): void {
    if (kind === 'picture') clearTimeout(this.#typing);
    this.#jobs[kind].abort();
  }

  async #run(
    kind: 'verdict' | 'picture',
    job: (budget: Budget) => Promise<void>,
    milliseconds?: number,
  ): Promise<void> {
    this.#cancel(kind);
    const { signal } = (this.#jobs[kind] = new AbortController());
    this.isBlocked = !(await loadEngine().catch(() => null));
    try {
      if (!this.isBlocked) await job(new Budget(milliseconds, signal));
    } catch (error) {
      // When a job's time runs out, what is ready is shown without the rest.
      if (!signal.aborted) asFailure(error);
    }
    this.#host.requestUpdate();
  }

  #endSession(): void {
    this.#scenario = this.session?.lastFlight ?? this.#scenario;
    this.session?.close();
    this.session = null;
    this.#host.requestUpdate();
  }
}
