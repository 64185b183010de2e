import type { FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { clamp } from '../../core/limits.js';
import type { Pen, Point } from '../pen.js';
import { blocksOf } from './flight-view.js';

/** Where the flyer met what lost the run, or null if nothing has. */
export function contactOf(rules: FlightRules, { y, pairs, loss }: FlightSnapshot): Point | null {
  if (!loss) return null;
  const flyer = rules.hitbox(y);
  const middle = { x: flyer.x + flyer.width / 2, y: flyer.y + flyer.height / 2 };
  const pair = pairs.find(({ id }) => id === loss.pairId);
  if (!pair) return { x: middle.x, y: loss.cause === 'ceiling' ? 0 : rules.field.height };
  return {
    x: clamp(middle.x, pair.x, pair.x + rules.pairWidth),
    // The depth finds the place even after a lost flyer has fallen away from it.
    y:
      loss.cause === 'upper'
        ? Math.min(pair.gapTop - loss.depth + flyer.height / 2, pair.gapTop)
        : Math.max(pair.gapBottom + loss.depth - flyer.height / 2, pair.gapBottom),
  };
}

export function paintContact(pen: Pen, rules: FlightRules, snapshot: FlightSnapshot): void {
  const contact = contactOf(rules, snapshot);
  if (!contact) return;
  pen.ring(pen.palette.mark, contact, 13, 2.5);
  pen.ring(pen.palette.mark, contact, 1.5, 3);
}

export function paintHitboxes(pen: Pen, rules: FlightRules, { y, pairs }: FlightSnapshot): void {
  const blocks = pairs.filter((pair) => !pair.passed).flatMap((pair) => blocksOf(rules, pair));
  for (const box of [...blocks, rules.hitbox(y)]) pen.outline(pen.palette.mark, box, 1.4);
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
    const { x, y, width, height } = rules.hitbox(snapshot.y);
    return { x: x + width / 2 + (snapshot.tick - tick) * pairStep, y: y + height / 2 };
  });
}
