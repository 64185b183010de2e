export const BUG_NAMES = [
  'key-repeat',
  'flap-adds',
  'point-per-block',
  'score-first',
  'end-of-step',
  'step-per-frame',
] as const;

export type BugName = (typeof BUG_NAMES)[number];

/** `none` is a ghost's way to turn off its game's bug. */
export const isBug = (bug: BugName | 'none' | null): bug is BugName =>
  bug !== null && bug !== 'none';
