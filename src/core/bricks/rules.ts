import { clamp } from '../limits.js';
import { EPSILON, nextContacts, travel, type Contact } from './contacts.js';
import { FIELD, PADDLE, RADIUS, SERVE, STEP_SECONDS } from './world.js';
import type { Ball, Bounce, BrickWorld } from './world.js';

/** A number is a place for the paddle's center. */
export type BrickAction = 'launch' | 'left' | 'right' | number;

/** The paddle stops at the walls. */
export function act(world: BrickWorld, action: BrickAction): BrickWorld {
  if (action === 'launch') return { ...world, isWaiting: false };
  const half = PADDLE.width / 2;
  const x =
    typeof action === 'number'
      ? action
      : world.paddle + (action === 'left' ? -PADDLE.nudge : PADDLE.nudge);
  return { ...world, paddle: clamp(x, half, FIELD.width - half) };
}

/** Reflects about the sum of the normals. The ball moves into each of them, so it is never zero. */
function bounce(tick: number, before: Ball, contacts: readonly Contact[]): Bounce {
  const { x, y, vx, vy } = before;
  const nx = contacts.reduce((sum, contact) => sum + contact.nx, 0);
  const ny = contacts.reduce((sum, contact) => sum + contact.ny, 0);
  const scale = (2 * (vx * nx + vy * ny)) / (nx ** 2 + ny ** 2);
  const length = Math.hypot(nx, ny);
  return {
    tick,
    before,
    after: { x, y, vx: vx - scale * nx, vy: vy - scale * ny },
    normal: { x: nx / length, y: ny / length },
    touches: contacts.map(({ what, brick, nx, ny }) => ({
      what,
      brick: brick?.id ?? null,
      x: x - nx * RADIUS,
      y: y - ny * RADIUS,
    })),
  };
}

function removeBricks(world: BrickWorld, contacts: readonly Contact[]): BrickWorld {
  const met = contacts.flatMap(({ brick }) => brick ?? []);
  return {
    ...world,
    bricks: world.bricks.filter((brick) => !met.includes(brick)),
    score: world.score + met.length,
    lastBrick: met.at(-1)?.id ?? world.lastBrick,
  };
}

/** Moves to the earliest contact, bounces, and goes on with the time left. */
function fly(world: BrickWorld, seconds: number): BrickWorld {
  const contacts = nextContacts(world, seconds);
  if (contacts.length === 0) return { ...world, ball: travel(world.ball, seconds) };
  const time = Math.min(...contacts.map((contact) => contact.time));
  const contact = bounce(world.tick, travel(world.ball, time), contacts);
  const after = removeBricks({ ...world, ball: contact.after, contact }, contacts);
  return after.bricks.length === 0 ? after : fly(after, Math.max(seconds - time, 0));
}

export interface BrickStep {
  readonly world: BrickWorld;
  /** The state that the step forces, if any. A miss with lives left is Ready. */
  readonly outcome: 'ready' | 'won' | 'lost' | null;
}

/** The state that a world is in, unless the ball is in flight. */
export function outcomeOf({ bricks, lives, isWaiting }: BrickWorld): BrickStep['outcome'] {
  if (bricks.length === 0) return 'won';
  return lives === 0 ? 'lost' : isWaiting ? 'ready' : null;
}

function withMiss(world: BrickWorld): BrickWorld {
  if (world.ball.y - RADIUS <= FIELD.height + EPSILON) return world;
  const lives = world.lives - 1;
  if (lives === 0) return { ...world, lives };
  return { ...world, ...SERVE, lives, contact: null, isWaiting: true };
}

/** One tick. The last brick wins at once, and no miss is tested. */
export function stepBricks(before: BrickWorld): BrickStep {
  const flown = fly({ ...before, tick: before.tick + 1, isWaiting: false }, STEP_SECONDS);
  const world = flown.bricks.length === 0 ? flown : withMiss(flown);
  return { world, outcome: outcomeOf(world) };
}
