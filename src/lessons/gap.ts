import type { FlightSnapshot } from '../core/flight-rules.js';
import type { Range } from '../core/limits.js';
import { collide } from '../core/standard/stages.js';
import {
  FIELD_HEIGHT,
  FLYER_LEFT,
  FLYER_SIZE,
  PAIR_WIDTH,
  toPixels,
  toSubUnits,
} from '../core/standard/world.js';
import { look, placed, type Placement } from './staged.js';

export const FLYER_Y: Range = { min: -16, max: 240, decimals: 2 };
export const PAIR_X: Range = { min: -35, max: 320, decimals: 2 };

export interface GapVerdict {
  /** The core's decision. The overlaps below only show its reasons. */
  readonly snapshot: FlightSnapshot;
  /** In pixels: on x with the pair, and on y with the nearer block. */
  readonly overlapX: number;
  readonly overlapY: number;
}

const overlap = (from: number, size: number, otherFrom: number, otherTo: number): number =>
  toPixels(Math.max(Math.min(from + size, otherTo) - Math.max(from, otherFrom), 0));

export function testGap(placement: Placement): GapVerdict {
  const world = placed(placement);
  const { y, physics } = world;
  const x = toSubUnits(placement.x);
  return {
    snapshot: look(collide(world, world)),
    overlapX: overlap(FLYER_LEFT, FLYER_SIZE, x, x + PAIR_WIDTH),
    overlapY: Math.max(
      overlap(y, FLYER_SIZE, 0, physics.gapTop),
      overlap(y, FLYER_SIZE, physics.gapBottom, FIELD_HEIGHT),
    ),
  };
}

/** Each edge, touched and then crossed. */
export const GAP_CASES = {
  touchUpper: { y: 80, x: 60 },
  intoUpper: { y: 79, x: 60 },
  touchLower: { y: 144, x: 60 },
  intoLower: { y: 145, x: 60 },
  touchFace: { y: 40, x: 80 },
  intoFace: { y: 40, x: 79 },
  touchCeiling: { y: 0, x: 200 },
  intoCeiling: { y: -1, x: 200 },
  touchFloor: { y: 224, x: 200 },
  intoFloor: { y: 225, x: 200 },
} satisfies Record<string, Placement>;
