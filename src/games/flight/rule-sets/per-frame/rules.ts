import { randomDraw } from '../../../../core/draws.js';
import type { Course, FlightRules, FlightWorld, Loss } from '../../../../core/flight-rules.js';
import { stoppedBetween, withFlap } from '../../../../core/flyer.js';
import { withPoints } from '../../../../core/points.js';
import { hasStage } from '../../../../core/standard/course.js';

/** Lengths are whole hundredths of a pixel, and velocities are per tick. */
const PIXEL = 100;

const FIELD_WIDTH = 480 * PIXEL;
const FIELD_HEIGHT = 400 * PIXEL;
const FLYER_X = 80 * PIXEL;
const RADIUS = 10 * PIXEL;
const PAIR_WIDTH = 30 * PIXEL;
const HIGHEST_GAP = 80 * PIXEL;
const MAX_DRAW = 200;
const SPAWN_TICKS = 90;

const TUNABLES = {
  gravity: { initial: 0.35, min: 0, max: 5, decimals: 2, unit: 'px/tick²', step: 0.01 },
  flapVelocity: { initial: -6.5, min: -30, max: 0, decimals: 2, unit: 'px/tick', step: 0.1 },
  pairSpeed: { initial: 2.4, min: 0.5, max: 20, decimals: 2, unit: 'px/tick', step: 0.1 },
  gapHeight: { initial: 110, min: 20, max: 320, decimals: 2, unit: 'px', step: 2 },
  startY: { initial: 200, min: -100, max: 500, decimals: 2, unit: 'px', step: 1 },
  startVelocity: { initial: 0, min: -30, max: 30, decimals: 2, unit: 'px/tick', step: 0.1 },
  startPairX: { initial: 480, min: -30, max: 480, decimals: 2, unit: 'px', step: 1 },
};

/** One of those numbers, in hundredths. */
const tuned = (course: Course, name: keyof typeof TUNABLES): number =>
  Math.round((course[name] ?? TUNABLES[name].initial) * PIXEL);

interface Pair {
  readonly index: number;
  readonly x: number;
  readonly gapTop: number;
  readonly gapBottom: number;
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
  const { course } = world;
  const velocity = world.velocity + (hasStage(course, 'fall') ? tuned(course, 'gravity') : 0);
  const pairs = world.pairs.map((pair) => ({ ...pair, x: pair.x - tuned(course, 'pairSpeed') }));
  return { ...world, tick: world.tick + 1, velocity, y: world.y + velocity, pairs };
}

/** Only the step's end is tested, with the circle's bounding box. Touching a gap's edge loses. */
function lossOf({ y, pairs }: World): Loss | null {
  const [top, bottom] = [y - RADIUS, y + RADIUS];
  for (const { index: pair, x, gapTop, gapBottom } of pairs) {
    if (x >= FLYER_X + RADIUS || x + PAIR_WIDTH <= FLYER_X - RADIUS) continue;
    if (top <= gapTop) return { cause: 'upper', pair, depth: (gapTop - top) / PIXEL };
    // A tall gap may reach the floor, and then there is no lower block.
    if (bottom >= gapBottom && gapBottom < FIELD_HEIGHT)
      return { cause: 'lower', pair, depth: (bottom - gapBottom) / PIXEL };
  }
  if (top < 0) return { cause: 'ceiling', pair: null, depth: -top / PIXEL };
  const depth = (bottom - FIELD_HEIGHT) / PIXEL;
  return depth > 0 ? { cause: 'floor', pair: null, depth } : null;
}

function collide(world: World): World {
  if (hasStage(world.course, 'collide')) return { ...world, loss: lossOf(world) };
  return stoppedBetween(world, RADIUS, FIELD_HEIGHT - RADIUS);
}

/** The collision comes first, so a crash earns no point. */
function judge(before: World): World {
  const world = collide(before);
  if (world.loss || !hasStage(world.course, 'score')) return world;
  return withPoints(world, ({ x }) => x + PAIR_WIDTH < FLYER_X);
}

function spawn(world: World): World {
  const { course, tick } = world;
  const pairs = world.pairs.filter((pair) => pair.x + PAIR_WIDTH >= 0);
  if (tick % SPAWN_TICKS === 0 && hasStage(course, 'pairs')) {
    const index = tick / SPAWN_TICKS;
    const x = index === 0 ? tuned(course, 'startPairX') : FIELD_WIDTH;
    const gapTop = HIGHEST_GAP + randomDraw(course, index, MAX_DRAW) * PIXEL;
    pairs.push({ index, x, gapTop, gapBottom: gapTop + tuned(course, 'gapHeight'), passed: false });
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
  tunables: TUNABLES,
  seeded: true,
  drawRange: () => ({ min: 0, max: MAX_DRAW, decimals: 0 }),

  ready: (course) => ({
    course,
    tick: 0,
    y: tuned(course, 'startY'),
    velocity: tuned(course, 'startVelocity'),
    pairs: [],
    score: 0,
    loss: null,
  }),
  start: spawn,
  judge,
  flap: (world) => withFlap(world, tuned(world.course, 'flapVelocity')),
  step(before) {
    const after = judge(move(before));
    return after.loss ? after : spawn(after);
  },

  measure: ({ y, velocity, pairs }) => ({
    y: y / PIXEL,
    velocity: velocity / PIXEL,
    pairs: pairs.map((pair) => ({
      ...pair,
      x: pair.x / PIXEL,
      gapTop: pair.gapTop / PIXEL,
      gapBottom: pair.gapBottom / PIXEL,
    })),
  }),
  pairStep: (course) => tuned(course, 'pairSpeed') / PIXEL,
  hitbox(y) {
    const radius = RADIUS / PIXEL;
    return { x: FLYER_X / PIXEL - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  },
};
