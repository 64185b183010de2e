import type { Flight, FlightRules, FlightWorld } from './flight-rules.js';
import { mix } from './limits.js';

/** A flight between two ticks, in display units. It is only ever drawn. */
export interface Glimpse extends Flight {
  readonly tick: number;
  /** The world at the earlier tick. */
  readonly world: FlightWorld;
}

/** Looking ahead, and not behind, is what shows a flap in the very next frame. */
export function glimpseOf(
  rules: FlightRules,
  world: FlightWorld,
  next: FlightWorld,
  blend: number,
): Glimpse {
  const now = rules.measure(world);
  const then = next === world ? now : rules.measure(next);
  return {
    world,
    tick: mix(world.tick, next.tick, blend),
    y: mix(now.y, then.y, blend),
    velocity: now.velocity,
    pairs: now.pairs.map(({ index, x, gapTop, gapBottom, passed }) => {
      const moved = then.pairs.find((pair) => pair.index === index)?.x ?? x;
      return { index, x: mix(x, moved, blend), gapTop, gapBottom, passed };
    }),
  };
}
