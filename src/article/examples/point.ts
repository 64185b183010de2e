import type { Range } from '../../core/limits.js';
import { standard } from '../../core/standard/rules.js';
import { POSE, TUNINGS } from '../../core/standard/tuning.js';
import { toPixels, toSubUnits, type World } from '../../core/standard/world.js';
import { worldWith } from './flights.js';

export const PAIR_AGE: Range = { min: 0, max: 5.07, decimals: 4 };

const SPEED = TUNINGS.pairSpeed.initial;

/** A flyer that collides is past the ceiling, which loses wherever the pair is. */
export const flyerY = (collides: boolean): number => (collides ? -1 : POSE.startY.initial);

export const xAtAge = (age: number): number =>
  toPixels(toSubUnits(standard.field.width - SPEED * age));
export const ageAtX = (x: number): number => (standard.field.width - x) / SPEED;

/** What is kept from one update to the next. */
export interface ScoreState {
  readonly index: number;
  readonly passed: boolean;
  readonly score: number;
}

export const NEW_SCORE_STATE: ScoreState = { index: 0, passed: false, score: 0 };

export type PointOutcome = 'lost' | 'point' | 'already-passed' | 'not-past';

function worldWithScore({ index, passed, score }: ScoreState, x: number, collides: boolean): World {
  const world = worldWith({ x, y: flyerY(collides) });
  return { ...world, score, pairs: world.pairs.map((pair) => ({ ...pair, index, passed })) };
}

/** One real step of a living run, with the scoreState's pair held at `x`. */
export function updatePair(
  before: ScoreState,
  x: number,
  collides = false,
): { scoreState: ScoreState; outcome: PointOutcome } {
  const { pairs, score, loss } = standard.step(worldWithScore(before, x, collides));
  const scoreState = { index: before.index, passed: pairs.some((pair) => pair.passed), score };
  if (loss) return { scoreState, outcome: 'lost' };
  if (score > before.score) return { scoreState, outcome: 'point' };
  return { scoreState, outcome: before.passed ? 'already-passed' : 'not-past' };
}
