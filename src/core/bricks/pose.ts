import { nearestIn } from '../box.js';
import { checkList, checkNumber, type Range } from '../limits.js';
import { tunedValues, type Tunable } from '../tunable.js';
import { EPSILON } from './contacts.js';
import { BRICK, BRICKS, RADIUS, READY_BRICK_WORLD, type Brick, type BrickWorld } from './world.js';

/** The first serve. Later lives begin as usual. */
export interface BrickPose {
  /** The ball's center. */
  readonly startX: number;
  readonly startY: number;
  readonly startVx: number;
  readonly startVy: number;
  /** The paddle's center. */
  readonly startPaddle: number;
  /** The IDs of the live bricks. */
  readonly startBricks: readonly number[];
}

export const BRICK_POSE: Readonly<Record<Exclude<keyof BrickPose, 'startBricks'>, Tunable>> = {
  startX: { initial: 160, min: 6, max: 314, decimals: 2, unit: 'px', step: 1 },
  startY: { initial: 190, min: 6, max: 240, decimals: 2, unit: 'px', step: 1 },
  startVx: { initial: 90, min: -1000, max: 1000, decimals: 2, unit: 'px/s', step: 5 },
  startVy: { initial: -90, min: -1000, max: 1000, decimals: 2, unit: 'px/s', step: 5 },
  startPaddle: { initial: 160, min: 30, max: 290, decimals: 2, unit: 'px', step: 1 },
};

export const BRICK_ID: Range = { min: 1, max: BRICKS.length, decimals: 0 };
export const ALL_BRICKS: readonly number[] = Object.freeze(BRICKS.map(({ id }) => id));

/** A live brick that the ball would start inside. It may start touching one. */
export function brickOverlapped({
  startX: x,
  startY: y,
  startBricks,
}: Pick<BrickPose, 'startX' | 'startY' | 'startBricks'>): Brick | undefined {
  return BRICKS.find(({ id, left, top }) => {
    const nearest = nearestIn({ x: left, y: top, ...BRICK }, { x, y });
    return startBricks.includes(id) && Math.hypot(nearest.x - x, nearest.y - y) < RADIUS - EPSILON;
  });
}

/** The world in Ready. A pose that the rules cannot take throws a RangeError that says why. */
export function posedWorld({
  startBricks: ids = ALL_BRICKS,
  ...numbers
}: Partial<BrickPose>): BrickWorld {
  for (const [name, value] of Object.entries(numbers)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(BRICK_POSE, name))
      throw new RangeError(`${name} is not an option of these rules`);
    checkNumber(name, value, BRICK_POSE[name as keyof typeof BRICK_POSE]);
  }
  const pose = tunedValues(BRICK_POSE, numbers);
  const startBricks = checkList('startBricks', ids, () => BRICK_ID);
  const bricks = BRICKS.filter(({ id }) => startBricks.includes(id));
  if (bricks.length === 0) throw new RangeError('startBricks must have at least one brick');
  const overlapped = brickOverlapped({ ...pose, startBricks });
  if (overlapped) throw new RangeError(`startX and startY put the ball in brick ${overlapped.id}`);
  return {
    ...READY_BRICK_WORLD,
    ball: { x: pose.startX, y: pose.startY, vx: pose.startVx, vy: pose.startVy },
    paddle: pose.startPaddle,
    score: BRICKS.length - bricks.length,
    bricks,
  };
}
