import { check } from './checker/check.js';
import type { Result } from './checker/result.js';
import { fileSizesOf } from './files/sizes.js';
import { readGameFile } from './game-file/read.js';
import { TimeSlicer } from './sandbox/time-slicer.js';
import { sourcesOf, workOf, type Status as StepStatus, type Work } from './saving/work.js';
import { STEP_NAMES, type StepName } from './steps/index.js';

/** A step's status, where a new verdict takes the place of `started` and `right`. */
export type Status = Exclude<StepStatus, 'started'> | Result['verdict'];

export interface StepMark {
  readonly status: Status;
  readonly mistake: string | null;
  /** What the checker says. It is empty for a step that is not their own code. */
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

/** Judges every step again. No verdict that the work holds is trusted. */
export async function markWork(work: Work, slicer = new TimeSlicer()): Promise<Marks> {
  const [others, files] = [sourcesOf(work.drafts), fileSizesOf(work)];
  const steps = {} as Record<StepName, StepMark>;
  for (const step of STEP_NAMES) {
    const { status, checks, hasSeenAnswer, source } = work.drafts[step];
    const { verdict, mistake, message } =
      status !== 'started' && status !== 'right'
        ? { verdict: status, mistake: null, message: '' }
        : await check(step, source, others, { files, slicer, isQuick: true });
    steps[step] = { status: verdict, mistake, message, checks, hasSeenAnswer, source };
  }
  return { name: work.name, steps };
}

/** Marks the text of a downloaded game. It rejects, with a message that says why, for any other text. */
export async function mark(text: string): Promise<Marks> {
  if (typeof text !== 'string') throw new TypeError('mark takes the text of a downloaded game');
  return markWork(workOf(readGameFile(text).game));
}
