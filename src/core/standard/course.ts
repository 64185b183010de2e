import { checkList } from '../limits.js';

/** The rules that can be left out, in the order that a tutorial adds them. */
export const STAGES = ['fall', 'flap', 'pairs', 'collide', 'score'] as const;
export type Stage = (typeof STAGES)[number];

/** The center of each pair's gap in turn, repeating, or centers drawn from the seed. */
export type Gaps = readonly number[] | 'random';

export const MAX_GAPS = 100;
export const CENTERED: Gaps = Object.freeze([120]);
export const FIELD_PIXELS_HIGH = 240;

/** With no list of stages, every stage is on. */
export const hasStage = ({ stages }: { stages?: readonly Stage[] }, stage: Stage): boolean =>
  stages?.includes(stage) ?? true;

/** The greatest height with which all these gaps lie within the field. */
export const maxGapHeight = (gaps: Gaps = CENTERED): number =>
  gaps === 'random'
    ? FIELD_PIXELS_HIGH
    : 2 * Math.min(...gaps.map((y) => Math.min(y, FIELD_PIXELS_HIGH - y)));

export function checkStages(stages: unknown): readonly Stage[] {
  const typed = Array.isArray(stages)
    ? stages.map((name) => (name === 'pipes' ? 'pairs' : name))
    : [null];
  if (typed.every((name) => STAGES.includes(name))) {
    return Object.freeze(STAGES.filter((stage) => typed.includes(stage)));
  }
  throw new RangeError(`stages must be an array of any of ${STAGES.join(', ')}`);
}

export function checkGaps(gaps: unknown, gapHeight: number): Gaps {
  if (gaps === 'random') return gaps;
  if (!Array.isArray(gaps) || gaps.length === 0 || gaps.length > MAX_GAPS) {
    throw new RangeError(`gaps must be 'random', or an array of 1 to ${MAX_GAPS} centers`);
  }
  const min = Math.ceil(gapHeight / 2);
  return Object.freeze(
    checkList('gaps', gaps, () => ({ min, max: FIELD_PIXELS_HIGH - min, decimals: 0 })),
  );
}
