import type { Point } from '../box.js';
import type { Progress } from '../run.js';

export const STEP_SECONDS = 0.01;
export const FIELD = { width: 320, height: 240 };
export const RADIUS = 6;
export const PADDLE = { width: 60, height: 10, top: 210, nudge: 20 };
export const BRICK = { width: 60, height: 12 };

export interface Brick {
  readonly id: number;
  readonly left: number;
  readonly top: number;
}

/** The center in pixels, and the velocity in pixels a second. */
export interface Ball {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

/** One thing that the ball touched, and the point where it did. */
export interface Touch extends Point {
  /** A brick is touched on a `face` or a `corner`. */
  readonly what: 'wall' | 'ceiling' | 'paddle' | 'face' | 'corner';
  readonly brick: number | null;
}

/** A bounce, which lies somewhere within a step. */
export interface Bounce {
  /** The tick that its step led to. */
  readonly tick: number;
  readonly before: Ball;
  readonly after: Ball;
  /** The unit normal that the ball was reflected about. */
  readonly normal: Point;
  /** More than one if they were simultaneous. */
  readonly touches: readonly Touch[];
}

export interface BrickWorld extends Progress {
  readonly lives: number;
  readonly ball: Ball;
  /** The paddle's center. */
  readonly paddle: number;
  /** The live bricks, in ID order. The count that remains is this list's length. */
  readonly bricks: readonly Brick[];
  readonly lastBrick: number | null;
  readonly contact: Bounce | null;
  /** Whether a life has been lost, and the next ball has not been launched. */
  readonly isWaiting: boolean;
}

export const ROW_TOPS = [30, 48, 66];
const COLUMN_LEFTS = [20, 92, 164, 236];

export const BRICKS: readonly Brick[] = ROW_TOPS.flatMap((top, row) =>
  COLUMN_LEFTS.map((left, column) => ({ id: row * COLUMN_LEFTS.length + column + 1, left, top })),
);

/** Where each life begins. */
export const SERVE = { ball: { x: 160, y: 190, vx: 90, vy: -90 }, paddle: 160 };

export const READY_BRICK_WORLD: BrickWorld = {
  ...SERVE,
  tick: 0,
  score: 0,
  lives: 3,
  bricks: BRICKS,
  lastBrick: null,
  contact: null,
  isWaiting: false,
};
