// What a label can point at in a flight, and what a live value can show.
import type { Course, FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { depthOf } from '../../core/geometry.js';
import { rounded } from '../../core/limits.js';
import type { Language } from '../../ui/words/language.js';
import { sharedMeasures, type Measures } from '../shell/measures.js';
import { FLIGHT_SETTINGS, type FlightValues } from './settings.js';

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
  let top = start;
  while (rules.measure(top).velocity < 0) {
    if (top.tick > MAX_RISING_TICKS) return Infinity;
    top = rules.step(top);
  }
  return rules.measure(start).y - rules.measure(top).y;
}

export function flightMeasures(language: Language, flown: Flown): Measures {
  const { rules, course, values, snapshot } = flown;
  const { y, velocity, pairs } = snapshot;
  const flyer = rules.hitbox(y);
  const pair = pairs.find(({ x }) => x + rules.pairWidth > 0 && x <= rules.field.width);
  const inUse = { ...values, seed: course.seed };
  return {
    ...sharedMeasures(language, snapshot, rules.timing, FLIGHT_SETTINGS, inUse),
    y,
    bottom: rounded(flyer.y + flyer.height),
    velocity,
    depth: depthOf(rules, snapshot),
    'pair.x': pair?.x ?? null,
    'pair.right': pair ? rounded(pair.x + rules.pairWidth) : null,
    'pair.gap-top': pair?.gapTop ?? null,
    'pair.gap-bottom': pair?.gapBottom ?? null,
    // Every live value asks for all the measures, and this one may take a flight to work out.
    get 'flap-height'() {
      return rounded(flapHeight(flown), 1);
    },
  };
}
