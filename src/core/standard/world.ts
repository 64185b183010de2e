import type { FlightWorld } from '../flight-rules.js';
import { TUNINGS, type Tuning } from './tuning.js';

/**
 * Lengths are whole millionths of a pixel, and time is whole ticks. Summed fractions drift,
 * and would call a touch a hit. Whole numbers add exactly.
 */
export const PIXEL = 1_000_000;
export const TICKS_PER_SECOND = 100;

export const FIELD_WIDTH = 320 * PIXEL;
export const FIELD_HEIGHT = 240 * PIXEL;
export const FLYER_SIZE = 16 * PIXEL;
export const FLYER_LEFT = 64 * PIXEL;
export const FLYER_RIGHT = FLYER_LEFT + FLYER_SIZE;
export const FLYER_START = 112 * PIXEL;
export const PAIR_WIDTH = 36 * PIXEL;

/** A tuning in sub-units and ticks. */
export interface Physics {
  readonly gravity: number;
  readonly flapVelocity: number;
  readonly pairSpeed: number;
  readonly gapTop: number;
  readonly gapBottom: number;
  readonly spawnTicks: number;
}

/** One record for both blocks, so that they cannot score apart. */
export interface Pair {
  readonly index: number;
  readonly x: number;
  readonly passed: boolean;
}

export interface World extends FlightWorld {
  readonly physics: Physics;
  /** The flyer's top edge. Down is positive. */
  readonly y: number;
  readonly velocity: number;
  readonly pairs: readonly Pair[];
}

/**
 * A world with some of its values replaced. Spreading alone would do, but it gives each copy a
 * hidden class of its own, and the step runs three times as fast when all worlds share one.
 */
export function changed(world: World, changes: Partial<World>): World {
  const { physics, tick, y, velocity, pairs, score, loss } = { ...world, ...changes };
  return { physics, tick, y, velocity, pairs, score, loss };
}

export const toSubUnits = (pixels: number): number => Math.round(pixels * PIXEL);
export const toPixels = (subUnits: number): number => subUnits / PIXEL;

export function readyWorld(tuning: Partial<Tuning> = {}): World {
  const tuned = (name: keyof Tuning): number => tuning[name] ?? TUNINGS[name].initial;
  const halfGap = toSubUnits(tuned('gapHeight') / 2);
  const physics: Physics = {
    gravity: toSubUnits(tuned('gravity') / TICKS_PER_SECOND ** 2),
    flapVelocity: toSubUnits(tuned('flapVelocity') / TICKS_PER_SECOND),
    pairSpeed: toSubUnits(tuned('pairSpeed') / TICKS_PER_SECOND),
    gapTop: FIELD_HEIGHT / 2 - halfGap,
    gapBottom: FIELD_HEIGHT / 2 + halfGap,
    spawnTicks: Math.round(tuned('spawnInterval') * TICKS_PER_SECOND),
  };
  return { physics, tick: 0, y: FLYER_START, velocity: 0, pairs: [], score: 0, loss: null };
}
