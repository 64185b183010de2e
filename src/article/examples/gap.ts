import type { FlightSnapshot } from '../../core/flight-rules.js';
import type { Range } from '../../core/limits.js';
import { overlapOf } from '../../core/box.js';
import { blocksOf } from '../../core/geometry.js';
import { standard } from '../../core/standard/rules.js';
import { collide } from '../../core/standard/step.js';
import { POSE } from '../../core/standard/tuning.js';
import { standardSnapshot, worldWith, type Placement } from './flights.js';

export const FLYER_Y: Range = POSE.startY;
export const PAIR_X: Range = POSE.startPairX;

export interface GapVerdict {
  /** The core's decision. The overlaps below only show its reasons. */
  readonly snapshot: FlightSnapshot;
  /** In pixels: on x with the pair, and on y with the nearer block. */
  readonly overlapX: number;
  readonly overlapY: number;
}

export function testGap(placement: Placement): GapVerdict {
  const world = worldWith(placement);
  const snapshot = standardSnapshot(collide(world, world));
  const overlaps = snapshot.pairs
    .flatMap((pair) => blocksOf(standard, pair))
    .map((block) => overlapOf(standard.hitbox(snapshot.y), block));
  return {
    snapshot,
    overlapX: Math.max(...overlaps.map(({ x }) => x)),
    overlapY: Math.max(...overlaps.map(({ y }) => y)),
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
