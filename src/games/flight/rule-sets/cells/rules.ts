// The rules, but no code or art, are those of SugarCraft's HoneyFlap.
import { randomDraw } from '../../../../core/draws.js';
import type {
  Course,
  FlightRules,
  FlightWorld,
  Loss,
  NumberedPair,
} from '../../../../core/flight-rules.js';
import { withPoints } from '../../../../core/points.js';

const COLUMNS = 60;
const ROWS = 18;
const FLYER_COLUMN = 8;
const START_Y = 9;

/** Values are doubles, in cells and seconds. Dividing by 30 would round differently. */
const DT = 1 / 30;
const GRAVITY = 18;
const FLAP_VELOCITY = -10;
const MAX_VELOCITY = 53;

const SPAWN_TICKS = 18;
/** The rows that are closed at the top of every pair. */
const MARGIN = 3;
/** When a pair enters, the two before it have yet to be scored. */
const PAIRS_AHEAD = 2;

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
  return {
    ...world,
    tick: world.tick + 1,
    y: world.y + world.velocity * DT,
    velocity: Math.min(world.velocity + GRAVITY * DT, MAX_VELOCITY),
    pairs: world.pairs.map((pair) => ({ ...pair, x: pair.x - 1 })).filter(({ x }) => x >= 0),
  };
}

function spawn(world: World): World {
  if (world.tick % SPAWN_TICKS !== 0) return world;
  const index = world.tick / SPAWN_TICKS - 1;
  const { openRows, maxDraw } = gapAt(world.score);
  const gapTop = MARGIN + randomDraw(world.course, index, maxDraw);
  const pair = { index, x: COLUMNS - 1, gapTop, gapBottom: gapTop + openRows, passed: false };
  return { ...world, pairs: [...world.pairs, pair] };
}

function score(world: World): World {
  return withPoints(world, ({ x }) => x === FLYER_COLUMN - 1);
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
    y: START_Y,
    velocity: 0,
    pairs: [],
    score: 0,
    loss: null,
  }),
  start: (world) => world,
  flap: (world) => ({ ...world, velocity: FLAP_VELOCITY }),
  step(before) {
    const after = score(spawn(move(before)));
    return { ...after, loss: lossOf(after) };
  },

  measure: (world) => world,
  pairStep: () => 1,
  hitbox: (y) => ({ x: FLYER_COLUMN, y: rowOf(y), width: 1, height: 1 }),
};
