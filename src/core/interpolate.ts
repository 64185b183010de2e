import type { Flight, FlightRules, FlightWorld } from './flight-rules.js';
import { mix } from './limits.js';

/** A flight between two ticks, in display units, for drawing. */
export interface InterpolatedFrame extends Flight {
  readonly tick: number;
  /** The world at the earlier tick. */
  readonly world: FlightWorld;
}

/** It interpolates toward the next tick, so that a flap shows in the very next frame. */
export function interpolate(
  rules: FlightRules,
  world: FlightWorld,
  next: FlightWorld,
  blend: number,
): InterpolatedFrame {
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
