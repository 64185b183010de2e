// What a label can point at in a flight, and what a live value can show.
import type { Course, FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { depthOf } from '../../core/geometry.js';
import { rounded } from '../../core/limits.js';
import type { Language } from '../../ui/words/language.js';
import { numbered, sharedMeasures, type Measures } from '../shell/measures.js';
import { FLIGHT_SETTINGS, type FlightValues } from './settings.js';

export const FLIGHT_THINGS = [
  'flyer',
  'gap',
  'upper',
  'lower',
  'hit',
  ...numbered('pair', 99),
  ...numbered('ghost', 3),
];

/** The index of the pair that a thing such as `pair4` names, or null for any other thing. */
export const pairIndexOf = (thing: string): number | null =>
  /^pair\d/.test(thing) ? Number(thing.slice('pair'.length)) - 1 : null;

/** A game's own flight or a ghost's, at the frame that is drawn. */
export interface Flown {
  readonly rules: FlightRules;
  readonly course: Course;
  readonly values: FlightValues;
  readonly snapshot: FlightSnapshot;
}

const MAX_RISING_TICKS = 3000;

/** How high one flap lifts the flyer. With no gravity, that is infinite. */
function flapHeight({ rules, course }: Flown): number {
  const { gravity = 0, flapVelocity = 0 } = course;
  if (rules.tunables && rules.workings.motion === 'arc')
    return flapVelocity && flapVelocity ** 2 / (2 * gravity);
  const alone = { ...course, startY: undefined, stages: ['fall', 'flap', 'collide'] as const };
  const start = rules.flap(rules.start(rules.ready(alone)));
  const from = rules.measure(start).y;
  let highest = from;
  // Where the velocity changes first, the step that ends the rise already moves down.
  for (let world = start; rules.measure(world).velocity < 0;) {
    if (world.tick > MAX_RISING_TICKS) return Infinity;
    world = rules.step(world);
    highest = Math.min(highest, rules.measure(world).y);
  }
  return from - highest;
}

/** The `pair.` values are those of the pair that `thing` names, or else of the leftmost in the field. */
export function flightMeasures(language: Language, flown: Flown, thing: string): Measures {
  const { rules, course, values, snapshot } = flown;
  const { y, velocity, pairs } = snapshot;
  const flyer = rules.hitbox(y);
  const named = pairIndexOf(thing);
  const pair = pairs.find(({ index, x }) =>
    named === null ? x + rules.pairWidth > 0 && x <= rules.field.width : index === named,
  );
  const inUse = { ...values, seed: course.seed };
  return {
    ...sharedMeasures(language, snapshot, rules.timing, FLIGHT_SETTINGS, inUse),
    y,
    top: flyer.y,
    bottom: rounded(flyer.y + flyer.height),
    velocity,
    depth: depthOf(rules, snapshot),
    'pair.x': pair?.x ?? null,
    'pair.right': pair ? rounded(pair.x + rules.pairWidth) : null,
    'pair.gap-top': pair?.gapTop ?? null,
    'pair.gap-bottom': pair?.gapBottom ?? null,
    'pair.gap-height': pair ? rounded(pair.gapBottom - pair.gapTop) : null,
    // It is the flag as a program prints it, so it is the same in every language.
    'pair.passed': pair ? String(pair.passed) : null,
    // Every live value asks for all the measures, and this one may take a flight to work out.
    get 'flap-height'() {
      return rounded(flapHeight(flown), 1);
    },
  };
}
