import type { ReactiveController, ReactiveElement } from 'lit';
import { check, type Result } from './checker/check.js';
import { gamePage } from './download.js';
import { drafts } from './drafts/store.js';
import { compare, type Comparison } from './play/comparison.js';
import { Session } from './play/session.js';
import { loadEngine, type Engine } from './sandbox/engine.js';
import { STEP_NAMES, STEPS, type StepName } from './steps.js';

/** What came of the last press of Check or Play. */
export interface Outcome {
  readonly step: StepName;
  readonly source: string;
  readonly result: Result;
  readonly comparison?: Comparison | null;
  readonly session?: Session;
}

async function checkDraft(step: StepName): Promise<Outcome> {
  const { source } = drafts.get(step);
  const result = await check(step, source, drafts.right);
  drafts.mark(step, source, result.verdict === 'right');
  return { step, source, result };
}

/** A step may lean on a helper in another, so one verdict can change the next. */
async function checkAllDrafts(): Promise<void> {
  const begun = STEP_NAMES.filter((step) => drafts.get(step).source !== STEPS[step].starter);
  for (
    let round = 0, last = '';
    round < begun.length && last !== JSON.stringify(drafts.right);
    round++
  ) {
    last = JSON.stringify(drafts.right);
    for (const step of begun) await checkDraft(step);
  }
}

/** The only way in which a learner's code comes to run, and each is a press of theirs. */
export class Runner implements ReactiveController {
  outcome: Outcome | null = null;
  /** Whether the page would not let the engine start. */
  isBlocked = false;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  async check(step: StepName): Promise<void> {
    if (!(await this.#engine())) return;
    const outcome = await checkDraft(step);
    const isWrong = outcome.result.verdict === 'wrong';
    const comparison = isWrong
      ? compare(await loadEngine(), step, outcome.source, drafts.right)
      : null;
    this.#show({ ...outcome, comparison });
  }

  async play(step: StepName): Promise<void> {
    if (!(await this.#engine())) return;
    const outcome = await checkDraft(step);
    if (outcome.result.verdict === 'error') return this.#show(outcome);
    const sources = { ...drafts.right, [step]: outcome.source };
    this.#show({
      ...outcome,
      session: new Session(await loadEngine(), step, sources, outcome.result),
    });
  }

  async download(): Promise<void> {
    if (await this.#engine()) await checkAllDrafts();
    const file = new Blob([gamePage(drafts.right)], { type: 'text/html' });
    const link = { href: URL.createObjectURL(file), download: 'my-flappy-bird.html' };
    Object.assign(this.#host.ownerDocument.createElement('a'), link).click();
  }

  clear(): void {
    this.#show(null);
  }

  hostDisconnected(): void {
    this.outcome?.session?.close();
  }

  async #engine(): Promise<Engine | null> {
    const engine = await loadEngine().catch(() => null);
    this.isBlocked = !engine;
    this.#host.requestUpdate();
    return engine;
  }

  #show(outcome: Outcome | null): void {
    this.outcome?.session?.close();
    this.outcome = outcome;
    this.#host.requestUpdate();
  }
}
