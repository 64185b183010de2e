import { clamp } from '../limits.js';
import { EPSILON, nextContacts, travel, type Contact } from './contacts.js';
import { FIELD, PADDLE, RADIUS, SERVE, STEP_SECONDS, type Ball, type BrickWorld } from './world.js';

export function placePaddle(world: BrickWorld, x: number): BrickWorld {
  const half = PADDLE.width / 2;
  return { ...world, paddle: clamp(x, half, FIELD.width - half) };
}

/** Reflects about the sum of the normals. The ball moves into each of them, so it is never zero. */
function bounce(ball: Ball, contacts: readonly Contact[]): Ball {
  const nx = contacts.reduce((sum, contact) => sum + contact.nx, 0);
  const ny = contacts.reduce((sum, contact) => sum + contact.ny, 0);
  const scale = (2 * (ball.vx * nx + ball.vy * ny)) / (nx ** 2 + ny ** 2);
  return { ...ball, vx: ball.vx - scale * nx, vy: ball.vy - scale * ny };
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
  const after = removeBricks(
    { ...world, ball: bounce(travel(world.ball, time), contacts) },
    contacts,
  );
  return after.bricks.length === 0 ? after : fly(after, Math.max(seconds - time, 0));
}

export interface BrickStep {
  readonly world: BrickWorld;
  /** The state that the step forces, if any. A miss with lives left is Ready. */
  readonly outcome: 'ready' | 'won' | 'lost' | null;
}

/** One tick. The last brick wins at once, and no miss is tested. */
export function stepBricks(before: BrickWorld): BrickStep {
  const world = fly({ ...before, tick: before.tick + 1 }, STEP_SECONDS);
  if (world.bricks.length === 0) return { world, outcome: 'won' };
  if (world.ball.y - RADIUS <= FIELD.height + EPSILON) return { world, outcome: null };
  const lives = world.lives - 1;
  if (lives === 0) return { world: { ...world, lives }, outcome: 'lost' };
  return { world: { ...world, ...SERVE, lives }, outcome: 'ready' };
}
