// The entry of `gap-flight/workshop`: the checker and marking, which need no DOM.
export { check } from '../workshop/checker/check.js';
export type { Result } from '../workshop/checker/result.js';
export { gamePage } from '../workshop/game-file/write.js';
export { mark, type Marks, type Status, type StepMark } from '../workshop/mark.js';
export { STEP_NAMES, STEPS, type Sources, type StepName } from '../workshop/steps/index.js';
export type { Mistake } from '../workshop/steps/words.js';
