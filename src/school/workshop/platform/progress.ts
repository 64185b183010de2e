import { isTouched, standingOf, type Work } from '../saving/work.js';
import { STEP_NAMES, type StepName } from '../steps/index.js';
import type { Progress, StepProgress } from './host.js';

function stepProgress(work: Work, step: StepName): StepProgress {
  const standing = standingOf(work, step);
  if (standing) return standing === 'done' ? 'right' : 'ours';
  return isTouched(step, work.drafts[step]) ? 'started' : 'untouched';
}

export function progressOf(work: Work): Progress {
  const steps = STEP_NAMES.map((step) => [step, stepProgress(work, step)] as const);
  const right = steps.filter(([, progress]) => progress === 'right').length;
  return {
    score: Math.round((100 * right) / STEP_NAMES.length),
    steps: Object.fromEntries(steps) as Progress['steps'],
  };
}
