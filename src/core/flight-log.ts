import type { FlightRules, FlightWorld } from './flight-rules.js';
import { Log } from './log.js';

/** A flight's only input is a flap, so each is just its tick. */
export type FlightLog = Log<FlightWorld, number>;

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
