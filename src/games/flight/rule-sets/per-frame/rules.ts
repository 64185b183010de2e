import { randomDraw } from '../../../../core/draws.js';
import type { Course, FlightRules, FlightWorld, Loss } from '../../../../core/flight-rules.js';
import { withPoints } from '../../../../core/points.js';

/** Lengths are whole hundredths of a pixel, and velocities are per tick. */
const PIXEL = 100;

const FIELD_WIDTH = 480 * PIXEL;
const FIELD_HEIGHT = 400 * PIXEL;
const FLYER_X = 80 * PIXEL;
const FLYER_START = 200 * PIXEL;
const RADIUS = 10 * PIXEL;
const GRAVITY = 35;
const FLAP_VELOCITY = -650;
const PAIR_WIDTH = 30 * PIXEL;
const PAIR_SPEED = 240;
const GAP_HEIGHT = 110 * PIXEL;
const HIGHEST_GAP = 80 * PIXEL;
const MAX_DRAW = 200;
const SPAWN_TICKS = 90;

interface Pair {
  readonly index: number;
  readonly x: number;
  readonly gapTop: number;
  readonly passed: boolean;
}

export interface World extends FlightWorld {
  readonly course: Course;
  /** The flyer's center. */
  readonly y: number;
  readonly velocity: number;
  readonly pairs: readonly Pair[];
}

/** Velocity first: the position moves by the new velocity. */
function move(world: World): World {
  const velocity = world.velocity + GRAVITY;
  const pairs = world.pairs.map((pair) => ({ ...pair, x: pair.x - PAIR_SPEED }));
  return { ...world, tick: world.tick + 1, velocity, y: world.y + velocity, pairs };
}

/** Only the step's end is tested, with the circle's bounding box. Touching a gap's edge loses. */
function lossOf({ y, pairs }: World): Loss | null {
  const [top, bottom] = [y - RADIUS, y + RADIUS];
  for (const { index: pair, x, gapTop } of pairs) {
    if (x >= FLYER_X + RADIUS || x + PAIR_WIDTH <= FLYER_X - RADIUS) continue;
    const gapBottom = gapTop + GAP_HEIGHT;
    if (top <= gapTop) return { cause: 'upper', pair, depth: (gapTop - top) / PIXEL };
    if (bottom >= gapBottom) return { cause: 'lower', pair, depth: (bottom - gapBottom) / PIXEL };
  }
  if (top < 0) return { cause: 'ceiling', pair: null, depth: -top / PIXEL };
  const depth = (bottom - FIELD_HEIGHT) / PIXEL;
  return depth > 0 ? { cause: 'floor', pair: null, depth } : null;
}

function score(world: World): World {
  return withPoints(world, ({ x }) => x + PAIR_WIDTH < FLYER_X);
}

function spawn(world: World): World {
  const pairs = world.pairs.filter((pair) => pair.x + PAIR_WIDTH >= 0);
  if (world.tick % SPAWN_TICKS === 0) {
    const index = world.tick / SPAWN_TICKS;
    const gapTop = HIGHEST_GAP + randomDraw(world.course, index, MAX_DRAW) * PIXEL;
    pairs.push({ index, x: FIELD_WIDTH, gapTop, passed: false });
  }
  return { ...world, pairs };
}

/** The way that most tutorials do it: velocity first, a round flyer, and random gaps. */
export const rules: FlightRules<World> = {
  timing: { stepSeconds: 1 / 60, frameSeconds: 0.1 },
  field: { width: FIELD_WIDTH / PIXEL, height: FIELD_HEIGHT / PIXEL },
  pairWidth: PAIR_WIDTH / PIXEL,
  units: { length: 'px', velocity: 'px/tick' },
  workings: {
    phases: ['move', 'collide', 'score', 'spawn'],
    motion: 'velocity-first',
    isSwept: false,
  },
  keys: { flap: [], pause: [] },
  seeded: true,
  drawRange: () => ({ min: 0, max: MAX_DRAW, decimals: 0 }),

  ready: (course) => ({
    course,
    tick: 0,
    y: FLYER_START,
    velocity: 0,
    pairs: [],
    score: 0,
    loss: null,
  }),
  start: spawn,
  flap: (world) => ({ ...world, velocity: FLAP_VELOCITY }),
  step(before) {
    const after = move(before);
    const loss = lossOf(after);
    return loss ? { ...after, loss } : spawn(score(after));
  },

  measure: ({ y, velocity, pairs }) => ({
    y: y / PIXEL,
    velocity: velocity / PIXEL,
    pairs: pairs.map((pair) => ({
      ...pair,
      x: pair.x / PIXEL,
      gapTop: pair.gapTop / PIXEL,
      gapBottom: (pair.gapTop + GAP_HEIGHT) / PIXEL,
    })),
  }),
  pairStep: () => PAIR_SPEED / PIXEL,
  hitbox(y) {
    const radius = RADIUS / PIXEL;
    return { x: FLYER_X / PIXEL - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  },
};
