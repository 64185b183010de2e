import type { Loss } from '../flight-rules.js';
import { reach, WHOLE_STEP, type Reach, type Span } from './sweep.js';
import {
  FIELD_HEIGHT,
  FLYER_LEFT,
  FLYER_RIGHT,
  FLYER_SIZE,
  gapCenter,
  PAIR_WIDTH,
  toPixels,
  type Pair,
  type World,
} from './world.js';

/** The flyer's first overlap with a block on the way from `before` to `after`. */
export function pairHit(before: World, after: World): Loss | null {
  for (let i = 0; i < before.pairs.length; i++) {
    const pair = before.pairs[i] as Pair;
    const toX = (after.pairs[i] as Pair).x;
    const loss = !pair.passed && comesBeside(pair.x, toX) && blockHit(before, after, pair, toX);
    if (loss) return loss;
  }
  return null;
}

export function borderHit(before: World, after: World): Loss | null {
  if (isWellInside(before, after, 0, FIELD_HEIGHT)) return null;
  const { above } = reach(before, after, WHOLE_STEP, 0);
  if (above > 0) return { cause: 'ceiling', pair: null, depth: toPixels(above) };
  const { below } = reach(before, after, WHOLE_STEP, FIELD_HEIGHT - FLYER_SIZE);
  if (below > 0) return { cause: 'floor', pair: null, depth: toPixels(below) };
  return null;
}

/**
 * A quick test that lets most steps skip the exact one. An arc bulges above its two ends by an
 * eighth of the velocity that it gains, so the whole of that gain is a safe margin.
 */
function isWellInside(before: World, after: World, top: number, bottom: number): boolean {
  const margin = after.velocity - before.velocity;
  return (
    Math.min(before.y, after.y) - margin >= top &&
    Math.max(before.y, after.y) + FLYER_SIZE <= bottom
  );
}

/** Whether a pair that moves from `fromX` to `toX` overlaps the flyer on x at any instant. */
export const comesBeside = (fromX: number, toX: number): boolean =>
  toX < FLYER_RIGHT && fromX + PAIR_WIDTH > FLYER_LEFT;

/** The part of the step in which it does. */
export function spanBeside(fromX: number, toX: number): Span {
  const travel = fromX - toX;
  if (travel === 0) return WHOLE_STEP;
  return {
    from: { part: Math.max(fromX - FLYER_RIGHT, 0), of: travel },
    to: { part: Math.min(fromX + PAIR_WIDTH - FLYER_LEFT, travel), of: travel },
  };
}

function blockHit(before: World, after: World, pair: Pair, toX: number): Loss | null {
  const center = gapCenter(before.physics, pair);
  const gapTop = center - before.physics.halfGap;
  const gapBottom = center + before.physics.halfGap;
  if (isWellInside(before, after, gapTop, gapBottom)) return null;
  return exactHit(before, after, pair, spanBeside(pair.x, toX), gapTop, gapBottom);
}

function exactHit(
  before: World,
  after: World,
  pair: Pair,
  span: Span,
  gapTop: number,
  gapBottom: number,
): Loss | null {
  const lowestFit = gapBottom - FLYER_SIZE;
  const past = (line: number, during = span): Reach => reach(before, after, during, line);

  // Blocks end at the borders, and a block of zero height cannot be hit.
  if (past(-FLYER_SIZE).below <= 0 || past(FIELD_HEIGHT).above <= 0) return null;
  const above = gapTop > 0 ? past(gapTop).above : 0;
  const below = gapBottom < FIELD_HEIGHT ? past(lowestFit).below : 0;

  // An arc rises before it falls, so the lower block comes first only if the span starts inside it.
  const startsBelow = below > 0 && past(lowestFit, { from: span.from, to: span.from }).below > 0;
  if (above > 0 && !startsBelow)
    return { cause: 'upper', pair: pair.index, depth: toPixels(above) };
  if (below > 0) return { cause: 'lower', pair: pair.index, depth: toPixels(below) };
  return null;
}
