import type { World } from './world.js';

/** An instant within a step, as an exact fraction of it. */
interface Instant {
  readonly part: number;
  readonly of: number;
}

export interface Span {
  readonly from: Instant;
  readonly to: Instant;
}

export interface Reach {
  readonly above: number;
  readonly below: number;
}

export const WHOLE_STEP: Span = { from: { part: 0, of: 1 }, to: { part: 1, of: 1 } };

const isEarlier = (a: Instant, b: Instant): boolean => a.part * b.of < b.part * a.of;

/**
 * How far above and how far below `line` the flyer's top edge gets, during a span of its arc
 * from `before` to `after`. Zero is a touch, and the sign is always exact.
 */
export function reach(before: World, after: World, { from, to }: Span, line: number): Reach {
  const gravity = after.velocity - before.velocity;
  const velocity = after.y - before.y - gravity / 2;

  // y − line at t = part / of, scaled by 2·of² to stay whole. That can be too large for a double.
  const offsetAt = (instant: Instant): number => {
    const part = BigInt(instant.part);
    const of = BigInt(instant.of);
    const scaled =
      BigInt(2 * (before.y - line)) * of * of +
      BigInt(2 * velocity) * part * of +
      BigInt(gravity) * part * part;
    return Number(scaled) / Number(2n * of * of);
  };

  // A parabola is at its extremes at the ends of the span, or at its apex if that lies between.
  const instants = [from, to];
  const apex = { part: -velocity, of: gravity };
  if (gravity > 0 && isEarlier(from, apex) && isEarlier(apex, to)) instants.push(apex);

  const offsets = instants.map(offsetAt);
  return { above: -Math.min(...offsets), below: Math.max(...offsets) };
}
