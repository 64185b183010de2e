import { check } from './checker/check.js';
import type { Result } from './checker/result.js';
import { fileSizesOf } from './files/sizes.js';
import { readGameFile } from './game-file/read.js';
import { topLevelNames } from './program/syntax.js';
import { nextTask } from './sandbox/budget.js';
import { isOurs, isTouched, sourcesOf, type Work } from './saving/work.js';
import { functionsOf, STEP_NAMES, type Sources, type StepName } from './steps.js';

export type Status = 'untouched' | 'ours' | Result['verdict'];

export interface StepMark {
  readonly status: Status;
  readonly mistake: string | null;
  /** What the checker says. It is empty for a step that is untouched or ours. */
  readonly message: string;
  /** How many times the learner pressed Check. */
  readonly checks: number;
  readonly hasSeenAnswer: boolean;
  readonly source: string;
}

export interface Marks {
  readonly name: string;
  readonly steps: Readonly<Record<StepName, StepMark>>;
}

/** A step is judged with our answers for the others, so only their helpers can matter to it. */
const stepsWithHelpers = (sources: Sources): Sources =>
  Object.fromEntries(
    STEP_NAMES.filter((step) =>
      topLevelNames(sources[step] ?? '').some((name) => !functionsOf(step).includes(name)),
    ).map((step) => [step, sources[step]]),
  );

/** Judges every step again. No verdict that the work holds is trusted. */
export async function markWork(work: Work): Promise<Marks> {
  const [others, files] = [stepsWithHelpers(sourcesOf(work.drafts)), fileSizesOf(work)];
  const steps = {} as Record<StepName, StepMark>;
  for (const step of STEP_NAMES) {
    const draft = work.drafts[step];
    const { checks, hasSeenAnswer, source } = draft;
    const unjudged = !isTouched(step, draft) ? 'untouched' : isOurs(step, draft) && 'ours';
    const { verdict, mistake, message } = unjudged
      ? ({ verdict: unjudged, mistake: null, message: '' } as const)
      : await nextTask().then(() => check(step, source, others, { files, isQuick: true }));
    steps[step] = { status: verdict, mistake, message, checks, hasSeenAnswer, source };
  }
  return { name: work.name, steps };
}

/** Marks the text of a downloaded game. It rejects, with a message that says why, for any other text. */
export async function mark(text: string): Promise<Marks> {
  if (typeof text !== 'string') throw new TypeError('mark takes the text of a downloaded game');
  return markWork(readGameFile(text).work);
}
