// The geometry of a flight.
import { centerOf, type Box, type Point } from './box.js';
import type { FlightRules, FlightSnapshot, PairPlace, PairSnapshot } from './flight-rules.js';
import { clamp, rounded } from './limits.js';

export function blocksOf(
  { field, pairWidth: width }: FlightRules,
  { x, gapTop, gapBottom }: PairPlace,
): [upper: Box, lower: Box] {
  return [
    { x, y: 0, width, height: gapTop },
    { x, y: gapBottom, width, height: Math.max(field.height - gapBottom, 0) },
  ];
}

export const pairHitIn = ({ pairs, loss }: FlightSnapshot): PairSnapshot | undefined =>
  pairs.find(({ id }) => id === loss?.pairId);

/** How deep a lost flyer is in what it hit. In a block, that is its shortest way out, which may be sideways. */
export function depthOf(rules: FlightRules, snapshot: FlightSnapshot): number | null {
  const [pair, { y, loss }] = [pairHitIn(snapshot), snapshot];
  if (!loss || !pair) return loss?.depth ?? null;
  const { x, width } = rules.hitbox(y);
  const sideways = rounded(Math.min(x + width - pair.x, pair.x + rules.pairWidth - x));
  // A pair that clipped the flyer within the step may have gone by since.
  return sideways > 0 ? Math.min(sideways, loss.depth) : loss.depth;
}

/** Where the flyer met what lost the run, or null if nothing has. */
export function contactOf(rules: FlightRules, snapshot: FlightSnapshot): Point | null {
  const { y, loss } = snapshot;
  if (!loss) return null;
  const flyer = rules.hitbox(y);
  const middle = centerOf(flyer);
  const pair = pairHitIn(snapshot);
  if (!pair) return { x: middle.x, y: loss.cause === 'ceiling' ? 0 : rules.field.height };
  return {
    x: clamp(middle.x, pair.x, pair.x + rules.pairWidth),
    // Uses the depth, since a lost flyer may have fallen away from the place.
    y:
      loss.cause === 'upper'
        ? Math.min(pair.gapTop - loss.depth + flyer.height / 2, pair.gapTop)
        : Math.max(pair.gapBottom + loss.depth - flyer.height / 2, pair.gapBottom),
  };
}

/**
 * The flyer's way through `snapshots`. The flyer never moves on x, so the path is laid where
 * the pairs would have carried it by `tick`: what passed through a gap is drawn through that gap.
 */
export function pathOf(
  rules: FlightRules,
  snapshots: readonly FlightSnapshot[],
  tick: number,
  pairStep: number,
): Point[] {
  return snapshots.map((snapshot) => {
    const { x, y } = centerOf(rules.hitbox(snapshot.y));
    return { x: x + (snapshot.tick - tick) * pairStep, y };
  });
}
