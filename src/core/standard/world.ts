import { randomDraw } from '../draws.js';
import type { Course, FlightWorld } from '../flight-rules.js';
import { tunedValues } from '../tunable.js';
import { CENTERED, hasStage, type Gaps } from './course.js';
import { TUNABLES } from './tuning.js';

/**
 * Lengths are whole millionths of a pixel, and time is whole ticks. Summed fractions drift,
 * and would call a touch a hit. Whole numbers add exactly, and so does the half that an odd gravity leaves.
 */
const PIXEL = 1_000_000;
export const TICKS_PER_SECOND = 100;

export const FIELD_WIDTH = 320 * PIXEL;
export const FIELD_HEIGHT = 240 * PIXEL;
export const FLYER_SIZE = 16 * PIXEL;
export const FLYER_LEFT = 64 * PIXEL;
export const FLYER_RIGHT = FLYER_LEFT + FLYER_SIZE;
export const PAIR_WIDTH = 36 * PIXEL;

/** A random gap leaves each block this many pixels, where its height allows. */
const MIN_BLOCK_HEIGHT = 16;

/** A course in sub-units and ticks. */
export interface Physics {
  readonly gravity: number;
  readonly flapVelocity: number;
  readonly pairSpeed: number;
  readonly halfGap: number;
  readonly gaps: Gaps;
  readonly seed: number;
  readonly spawnTicks: number;
  readonly firstPairX: number;
  /** The stages that are on. Without `fall`, the gravity is 0. */
  readonly canFlap: boolean;
  readonly hasPairs: boolean;
  readonly collides: boolean;
  readonly scores: boolean;
}

/** One record for both blocks, so that a pair scores only once. */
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
 * A world with some of its values replaced. Spreading would do, but it gives each copy a
 * hidden class of its own, and the step runs three times as fast when all worlds share one.
 */
export function changed(world: World, changes: Partial<Omit<World, 'physics' | 'tick'>>): World {
  return {
    physics: world.physics,
    tick: world.tick,
    y: changes.y ?? world.y,
    velocity: changes.velocity ?? world.velocity,
    pairs: changes.pairs ?? world.pairs,
    score: changes.score ?? world.score,
    loss: changes.loss ?? world.loss,
  };
}

export const toSubUnits = (pixels: number): number => Math.round(pixels * PIXEL);
export const toPixels = (subUnits: number): number => subUnits / PIXEL;

/** The center of a pair's gap. Seeds in published articles depend on this never changing. */
export function gapCenter(physics: Physics, { index }: Pair): number {
  const { gaps, halfGap } = physics;
  if (gaps !== 'random') return (gaps[index % gaps.length] as number) * PIXEL;
  const middle = toPixels(FIELD_HEIGHT / 2);
  const reach = Math.max(Math.floor(middle - MIN_BLOCK_HEIGHT - toPixels(halfGap)), 0);
  return (middle - reach + randomDraw(physics, index, 2 * reach)) * PIXEL;
}

export function readyWorld(course: Partial<Course> = {}): World {
  const tuned = tunedValues(TUNABLES, course);
  const { gaps = CENTERED } = course;
  const physics: Physics = {
    gravity: hasStage(course, 'fall') ? toSubUnits(tuned.gravity / TICKS_PER_SECOND ** 2) : 0,
    flapVelocity: toSubUnits(tuned.flapVelocity / TICKS_PER_SECOND),
    pairSpeed: toSubUnits(tuned.pairSpeed / TICKS_PER_SECOND),
    halfGap: toSubUnits(tuned.gapHeight / 2),
    // A copy, since a frozen list is slow to read.
    gaps: gaps === 'random' ? gaps : [...gaps],
    seed: course.seed ?? 1,
    spawnTicks: Math.round(tuned.spawnInterval * TICKS_PER_SECOND),
    firstPairX: toSubUnits(tuned.startPairX),
    canFlap: hasStage(course, 'flap'),
    hasPairs: hasStage(course, 'pairs'),
    collides: hasStage(course, 'collide'),
    scores: hasStage(course, 'score'),
  };
  const y = toSubUnits(tuned.startY);
  const velocity = toSubUnits(tuned.startVelocity / TICKS_PER_SECOND);
  return { physics, tick: 0, y, velocity, pairs: [], score: 0, loss: null };
}
