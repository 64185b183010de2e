import type { FlightRules } from '../flight-rules.js';
import { flap, judge, spawn, step } from './step.js';
import { TUNABLES, TUNINGS } from './tuning.js';
import {
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FLYER_LEFT,
  FLYER_SIZE,
  gapCenter,
  PAIR_WIDTH,
  readyWorld,
  TICKS_PER_SECOND,
  toPixels,
  type World,
} from './world.js';

/** Exact arcs, swept collision, and by default nothing random. */
export const standard: FlightRules<World> = {
  timing: { stepSeconds: 1 / TICKS_PER_SECOND, frameSeconds: 0.1 },
  field: { width: toPixels(FIELD_WIDTH), height: toPixels(FIELD_HEIGHT) },
  pairWidth: toPixels(PAIR_WIDTH),
  units: { length: 'px', velocity: 'px/s' },
  workings: { phases: ['move', 'collide', 'score', 'spawn'], motion: 'arc', isSwept: true },
  keys: { flap: [], pause: [] },
  tunables: TUNABLES,
  takesGaps: true,

  ready: readyWorld,
  // Start is not a flap. It only spawns the pair that is due at tick 0.
  start: spawn,
  judge,
  flap,
  step,

  measure: ({ y, velocity, pairs, physics }) => ({
    y: toPixels(y),
    velocity: toPixels(velocity * TICKS_PER_SECOND),
    pairs: pairs.map((pair) => {
      const center = gapCenter(physics, pair);
      return {
        index: pair.index,
        x: toPixels(pair.x),
        gapTop: toPixels(center - physics.halfGap),
        gapBottom: toPixels(center + physics.halfGap),
        passed: pair.passed,
      };
    }),
  }),

  pairStep: (course) => (course.pairSpeed ?? TUNINGS.pairSpeed.initial) / TICKS_PER_SECOND,

  hitbox: (y) => ({
    x: toPixels(FLYER_LEFT),
    y,
    width: toPixels(FLYER_SIZE),
    height: toPixels(FLYER_SIZE),
  }),
};
