import type { FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { FlightRun } from '../../core/flight-run.js';
import { snapshotOf } from '../../core/flight-snapshot.js';
import { standard } from '../../core/standard/rules.js';
import type { Tuning } from '../../core/tunable.js';
import { readyWorld, toSubUnits, type World } from '../../core/standard/world.js';

/** The flyer's y and the pair's x, in pixels. */
export interface Placement {
  readonly y: number;
  readonly x: number;
}

/** A world in mid-run with one pair, placed by hand. Unless tuned otherwise, nothing moves. */
export function worldWith({ y, x }: Placement, tuning: Partial<Tuning> = {}): World {
  return {
    ...readyWorld({ gravity: 0, pairSpeed: 0, ...tuning }),
    y: toSubUnits(y),
    pairs: [{ index: 0, x: toSubUnits(x), passed: false }],
  };
}

export const standardSnapshot = (world: World): FlightSnapshot => snapshotOf(standard, world);

/** What one real step makes of a placement. */
export const afterOneStep = (placement: Placement, tuning?: Partial<Tuning>): FlightSnapshot =>
  standardSnapshot(standard.step(worldWith(placement, tuning)));

/** A standard run, stepped to a tick with these flaps. */
export function flown(
  replay: readonly number[],
  ticks: number,
  rules: FlightRules = standard,
): FlightRun {
  const run = new FlightRun({ rules, replay });
  run.step(ticks);
  return run;
}

/** Flights that the lab and the reading copy use as examples. */
export const FLIGHTS = {
  /** Stays in the gap for ten seconds. */
  steady: Array.from({ length: 11 }, (_, index) => 30 + 90 * index),
  /** Clips the first pair as it arrives, between two ticks at which it is clear. */
  earlyClip: [40, 115, 213, 292],
  /** Clips the first pair on the step that would have scored it. */
  lateClip: [29, 123, 217, 309, 379],
} as const;
