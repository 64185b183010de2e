import type { Course, FlightRules, FlightWorld } from './flight-rules.js';
import { Log } from './log.js';
import { POSE_NAMES } from './tunable.js';

/** A flight's only input is a flap, so each is just its tick. */
export type FlightLog = Log<FlightWorld, number>;

/** A flight's world in Ready, and at tick 0. */
export function firstWorlds(
  rules: FlightRules,
  course: Course,
): { ready: FlightWorld; started: FlightWorld } {
  const ready = rules.ready(course);
  const placed = rules.start(ready);
  // Rules that were spread from ours inherit a `judge` that may not suit their own world.
  const isPosed = POSE_NAMES.some((name) => course[name] !== undefined);
  // A pair that the author has placed is part of the picture before Start.
  return {
    ready: course.startPairX === undefined ? ready : placed,
    started: (isPosed && rules.judge?.(placed)) || placed,
  };
}

export const flightLog = (
  rules: FlightRules,
  started: FlightWorld,
  flaps: readonly number[],
): FlightLog =>
  new Log<FlightWorld, number>(
    {
      tickOf: (tick) => tick,
      apply: (world) => (world.loss ? world : rules.flap(world)),
      step: (world) => rules.step(world),
      isStop: ({ loss }) => Boolean(loss),
    },
    started,
    flaps,
  );
