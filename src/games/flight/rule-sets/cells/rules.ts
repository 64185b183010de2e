// The rules, but no code or art, are those of SugarCraft's HoneyFlap.
import { randomDraw } from '../../../../core/draws.js';
import type {
  Course,
  FlightRules,
  FlightWorld,
  Loss,
  NumberedPair,
} from '../../../../core/flight-rules.js';
import { stoppedBetween, withFlap } from '../../../../core/flyer.js';
import { withPoints } from '../../../../core/points.js';
import { hasStage } from '../../../../core/standard/course.js';

const COLUMNS = 60;
const ROWS = 18;
const FLYER_COLUMN = 8;

/** Values are doubles, in cells and seconds. Dividing by 30 would round differently. */
const DT = 1 / 30;
const MAX_VELOCITY = 53;

const SPAWN_TICKS = 18;
/** The rows that are closed at the top of every pair. */
const MARGIN = 3;
/** When a pair enters, the two before it have yet to be scored. */
const PAIRS_AHEAD = 2;

const TUNABLES = {
  gravity: { initial: 18, min: 0, max: 200, decimals: 2, unit: 'cells/s²', step: 0.5 },
  flapVelocity: { initial: -10, min: -53, max: 0, decimals: 2, unit: 'cells/s', step: 0.5 },
  startY: { initial: 9, min: -5, max: 23, decimals: 2, unit: 'cells', step: 0.1 },
  startVelocity: { initial: 0, min: -53, max: 53, decimals: 2, unit: 'cells/s', step: 0.5 },
  // The first pair usually begins 18 columns beyond the last one, and so enters on tick 18.
  startPairX: { initial: 77, min: 0, max: 77, decimals: 0, unit: 'cells', step: 1 },
};

const tuned = (course: Course, name: keyof typeof TUNABLES): number =>
  course[name] ?? TUNABLES[name].initial;

export interface World extends FlightWorld {
  readonly course: Course;
  readonly y: number;
  readonly velocity: number;
  /** Each `gapBottom` is the first closed row. */
  readonly pairs: readonly NumberedPair[];
}

/** Halves round away from zero, so −0.5 is row −1. `Math.round` would give 0. */
const rowOf = (y: number): number => Math.sign(y) * Math.round(Math.abs(y)) + 0;

/** The gap for a score: its nominal height, the rows that it really opens, and its largest draw. */
export function gapAt(score: number): { height: number; openRows: number; maxDraw: number } {
  const height = Math.max(3, 6 - Math.floor(score / 5));
  const half = Math.floor(height / 2);
  return { height, openRows: 2 * half + 1, maxDraw: ROWS - 2 * MARGIN - 2 * half };
}

/** Position first: it moves by the old velocity. */
function move(world: World): World {
  const gravity = hasStage(world.course, 'fall') ? tuned(world.course, 'gravity') : 0;
  return {
    ...world,
    tick: world.tick + 1,
    y: world.y + world.velocity * DT,
    velocity: Math.min(world.velocity + gravity * DT, MAX_VELOCITY),
    pairs: world.pairs.map((pair) => ({ ...pair, x: pair.x - 1 })).filter(({ x }) => x >= 0),
  };
}

function enter(world: World, index: number, x: number): World {
  const { openRows, maxDraw } = gapAt(world.score);
  // A posed pair may score early, and leave a narrower choice than its given draw was checked for.
  const gapTop = MARGIN + Math.min(randomDraw(world.course, index, maxDraw), maxDraw);
  const pair = { index, x, gapTop, gapBottom: gapTop + openRows, passed: false };
  return { ...world, pairs: [...world.pairs, pair] };
}

function spawn(world: World): World {
  const { course, tick } = world;
  if (!hasStage(course, 'pairs')) return world;
  const firstX = tuned(course, 'startPairX') - tick;
  if (firstX === COLUMNS - 1 || (tick === 0 && firstX < COLUMNS)) return enter(world, 0, firstX);
  const index = tick / SPAWN_TICKS - 1;
  return Number.isInteger(index) && index > 0 ? enter(world, index, COLUMNS - 1) : world;
}

function score(world: World): World {
  return hasStage(world.course, 'score') ? withPoints(world, ({ x }) => x < FLYER_COLUMN) : world;
}

function lossOf({ y, pairs }: World): Loss | null {
  const row = rowOf(y);
  for (const { index: pair, x, gapTop, gapBottom } of pairs) {
    if (x !== FLYER_COLUMN) continue;
    if (row < gapTop) return { cause: 'upper', pair, depth: gapTop - row };
    if (row >= gapBottom) return { cause: 'lower', pair, depth: row + 1 - gapBottom };
  }
  if (row < 0) return { cause: 'ceiling', pair: null, depth: -row };
  return row >= ROWS ? { cause: 'floor', pair: null, depth: row + 1 - ROWS } : null;
}

function collide(world: World): World {
  if (hasStage(world.course, 'collide')) return { ...world, loss: lossOf(world) };
  return stoppedBetween(world, 0, ROWS - 1);
}

/** A posed start is tested for a collision first, although a step of these rules scores first. */
function judge(posed: World): World {
  const world = collide(posed);
  return world.loss ? world : score(world);
}

/** The way of a terminal: a grid of characters, and gaps that narrow as the score grows. */
export const rules: FlightRules<World> = {
  timing: { stepSeconds: DT, frameSeconds: 0.1 },
  field: { width: COLUMNS, height: ROWS },
  pairWidth: 1,
  units: { length: 'cells', velocity: 'cells/s' },
  workings: {
    phases: ['move', 'spawn', 'score', 'collide'],
    motion: 'position-first',
    isSwept: false,
  },
  keys: { flap: ['w'], pause: ['q'] },
  tunables: TUNABLES,
  seeded: true,
  scoreKeeping: { places: 10, storable: true, countsAt: 'loss' },
  drawRange: (index) => ({
    min: 0,
    max: gapAt(Math.max(index - PAIRS_AHEAD, 0)).maxDraw,
    decimals: 0,
  }),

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
  step: (before) => collide(score(spawn(move(before)))),

  measure: (world) => world,
  pairStep: () => 1,
  hitbox: (y) => ({ x: FLYER_COLUMN, y: rowOf(y), width: 1, height: 1 }),
};
