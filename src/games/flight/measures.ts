// What a label can point at in a flight, and what a live value can show.
import type { Course, FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { TUNING_NAMES } from '../../core/standard/tuning.js';
import { attributeOf } from '../../ui/settings/settings.js';
import type { Measures } from '../shell/measures.js';

export const FLIGHT_THINGS = [
  'flyer',
  'gap',
  'upper',
  'lower',
  'hit',
  'ghost1',
  'ghost2',
  'ghost3',
];

/** A game's own flight or a ghost's, at the frame that is drawn. */
export interface Flown {
  readonly rules: FlightRules;
  readonly course: Course;
  readonly snapshot: FlightSnapshot;
}

/** How high one flap lifts the flyer. With no gravity, that is infinite. */
function flapHeight({ rules, course }: Flown): number {
  const { gravity = 0, flapVelocity = 0 } = course;
  if (rules.tunable) return flapVelocity && flapVelocity ** 2 / (2 * gravity);
  const start = rules.flap(rules.start(rules.ready(course)));
  let top = start;
  while (rules.measure(top).velocity < 0 && top.tick < 1000) top = rules.step(top);
  return rules.measure(start).y - rules.measure(top).y;
}

export function flightMeasures(flown: Flown): Measures {
  const { tick, score, y, velocity } = flown.snapshot;
  return {
    tick,
    time: tick * flown.rules.timing.stepSeconds,
    score,
    y,
    velocity,
    // Every live value asks for all the measures, and this one may take a flight to work out.
    get 'flap-height'() {
      return Number(flapHeight(flown).toFixed(1));
    },
    ...Object.fromEntries(
      TUNING_NAMES.map((name) => [attributeOf(name), flown.course[name] ?? null]),
    ),
  };
}
