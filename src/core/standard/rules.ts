import type { FlightRules } from '../flight-rules.js';
import { flap, spawn, step } from './step.js';
import {
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FLYER_LEFT,
  FLYER_SIZE,
  PAIR_WIDTH,
  readyWorld,
  TICKS_PER_SECOND,
  toPixels,
  type World,
} from './world.js';

/** Exact arcs, swept collision, and nothing random. */
export const standard: FlightRules<World> = {
  timing: { stepSeconds: 1 / TICKS_PER_SECOND, frameSeconds: 0.1 },
  field: { width: toPixels(FIELD_WIDTH), height: toPixels(FIELD_HEIGHT) },
  pairWidth: toPixels(PAIR_WIDTH),
  units: { length: 'px', velocity: 'px/s' },
  workings: { phases: ['move', 'collide', 'score', 'spawn'], motion: 'arc', isSwept: true },
  keys: { flap: [], pause: [] },
  tunable: true,

  ready: readyWorld,
  // Start is not a flap. It only lets in the pair that is due at tick 0.
  start: spawn,
  flap,
  step,

  measure: ({ y, velocity, pairs, physics }) => ({
    y: toPixels(y),
    velocity: toPixels(velocity * TICKS_PER_SECOND),
    pairs: pairs.map(({ index, x, passed }) => ({
      index,
      x: toPixels(x),
      gapTop: toPixels(physics.gapTop),
      gapBottom: toPixels(physics.gapBottom),
      passed,
    })),
  }),

  pairStep: (course) => toPixels(readyWorld(course).physics.pairSpeed),

  hitbox: (y) => ({
    x: toPixels(FLYER_LEFT),
    y,
    width: toPixels(FLYER_SIZE),
    height: toPixels(FLYER_SIZE),
  }),
};
