import { comesBeside, spanBeside } from '../standard/hits.js';
import { WHOLE_STEP, type Span } from '../standard/sweep.js';
import { FIELD_HEIGHT, FLYER_SIZE, gapCenter, type World } from '../standard/world.js';
import type { Band } from './heights.js';

/** During this span of a step, the flyer's top must stay within this band. */
interface Opening extends Band {
  readonly span: Span;
}

/** All that limits the flyer in one step. The pairs do not depend on the flyer, so this is the same for every flight. */
export type Corridor = readonly Opening[];

/** Rounding in the sums below must not turn an exact touch into a hit. */
const TOLERANCE = 1e-4;

export function corridorOf({ pairs, physics }: World): Corridor {
  const { pairSpeed, halfGap } = physics;
  const gaps = pairs
    .filter(({ x }) => comesBeside(x, x - pairSpeed))
    .map((pair) => {
      const center = gapCenter(physics, pair);
      const span = spanBeside(pair.x, pair.x - pairSpeed);
      return { span, low: center - halfGap, high: center + halfGap - FLYER_SIZE };
    });
  return [{ span: WHOLE_STEP, low: 0, high: FIELD_HEIGHT - FLYER_SIZE }, ...gaps];
}

/** The heights from which a flyer at this velocity survives the step. */
export function safeHeights(corridor: Corridor, velocity: number, gravity: number): Band {
  const fallAt = (time: number): number => velocity * time + (gravity * time ** 2) / 2;
  let [low, high] = [-Infinity, Infinity];
  for (const band of corridor) {
    const { span } = band;
    const [from, to] = [span.from.part / span.from.of, span.to.part / span.to.of];
    const apex = -velocity / gravity;
    const highest = from < apex && apex < to ? fallAt(apex) : Math.min(fallAt(from), fallAt(to));
    low = Math.max(low, Math.ceil(band.low - highest - TOLERANCE));
    high = Math.min(high, Math.floor(band.high - Math.max(fallAt(from), fallAt(to)) + TOLERANCE));
  }
  return { low, high };
}
