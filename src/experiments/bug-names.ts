export const BUG_NAMES = [
  'key-repeat',
  'flap-adds',
  'point-per-block',
  'score-first',
  'end-of-step',
  'step-per-frame',
] as const;

export type BugName = (typeof BUG_NAMES)[number];
