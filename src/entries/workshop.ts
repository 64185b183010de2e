// The entry of `gap-flight/workshop`: the checker and marking, which need no DOM.
export { check } from '../school/workshop/checker/check.js';
export type { Result } from '../school/workshop/checker/result.js';
export { gamePage } from '../school/workshop/game-file/write.js';
export { mark, type Marks, type Status, type StepMark } from '../school/workshop/mark.js';
export type { WorkshopHost } from '../school/workshop/platform/host.js';
export { STEP_NAMES, STEPS, type Sources, type StepName } from '../school/workshop/steps/index.js';
export type { Mistake } from '../school/workshop/steps/words.js';
