// The rules, but no code or art, are those of the Flappy ASM listing at asm-editor.specy.app.
import type { Box } from '../../../../core/box.js';
import type {
  Course,
  FlightRules,
  FlightWorld,
  Loss,
  NumberedPair,
} from '../../../../core/flight-rules.js';
import { withFlap } from '../../../../core/flyer.js';
import { withPoints } from '../../../../core/points.js';
import { hasStage } from '../../../../core/standard/course.js';

/** The flyer's height and velocity are whole sixteenths of a pixel. All else is whole pixels. */
const SIXTEENTHS = 16;
const MAX_VELOCITY = 150;

const GROUND = 416;
const FLYER = { x: 150, width: 46, height: 34 };
const INSET = 6;
const RESTING_TOP = GROUND - FLYER.height;

const PAIR_WIDTH = 70;
const PAIR_SPACING = 240;

const whole = { decimals: 0, step: 1 };
const perTick = { decimals: 0, step: 2, unit: 'sixteenths/tick' };
const TUNABLES = {
  gravity: { ...whole, initial: 5, min: 0, max: 100, unit: 'sixteenths/tick²' },
  flapVelocity: { ...perTick, initial: -80, min: -400, max: 0 },
  pairSpeed: { ...whole, initial: 4, min: 1, max: 30, unit: 'px/tick' },
  gapHeight: { ...whole, initial: 140, min: 22, max: 240, unit: 'px' },
  startY: { ...whole, initial: 3136, min: 0, max: 7680, unit: 'sixteenths', step: 16, scale: 16 },
  startVelocity: { ...perTick, initial: -80, min: -400, max: MAX_VELOCITY },
  startPairX: { ...whole, initial: 620, min: -70, max: 620, unit: 'px' },
};

const tuned = (course: Course, name: keyof typeof TUNABLES): number =>
  course[name] ?? TUNABLES[name].initial;

export interface World extends FlightWorld {
  readonly course: Course;
  readonly generator: number;
  readonly height: number;
  readonly velocity: number;
  readonly pairs: readonly NumberedPair[];
}

const topOf = ({ height }: World): number => Math.floor(height / SIXTEENTHS);

/** Smaller than the picture, so that a near miss looks fair. */
const hitbox = (y: number): Box => ({
  x: FLYER.x + INSET,
  y: Math.floor(y) + INSET,
  width: FLYER.width - 2 * INSET,
  height: FLYER.height - 2 * INSET,
});

/** Puts a pair at the back of the line, with a newly drawn gap. */
function enter(world: World, index: number, x: number): World {
  const generator = (world.generator * 25173 + 13849) % 65536;
  const center = 120 + Math.floor((Math.floor(generator / 256) * 180) / 256);
  const gapHeight = tuned(world.course, 'gapHeight');
  const gapTop = center - Math.floor(gapHeight / 2);
  return {
    ...world,
    generator,
    pairs: [...world.pairs, { index, x, gapTop, gapBottom: gapTop + gapHeight, passed: false }],
  };
}

const flap = (world: World): World => withFlap(world, tuned(world.course, 'flapVelocity'));

/** Start is a flap, unless the author has posed another velocity. */
function start(ready: World): World {
  const { course } = ready;
  const usual = TUNABLES.startPairX.initial;
  const places = [tuned(course, 'startPairX'), usual + PAIR_SPACING, usual + 2 * PAIR_SPACING];
  const world = hasStage(course, 'pairs')
    ? places.reduce((before, x, index) => enter(before, index, x), ready)
    : ready;
  return course.startVelocity === undefined ? flap(world) : world;
}

const gravityOf = ({ course }: World): number =>
  hasStage(course, 'fall') ? tuned(course, 'gravity') : 0;

function fall(world: World): World {
  const velocity = Math.min(world.velocity + gravityOf(world), MAX_VELOCITY);
  return { ...world, tick: world.tick + 1, velocity, height: world.height + velocity };
}

const bump = (world: World): World =>
  world.height < 0 ? { ...world, height: 0, velocity: 0 } : world;

const land = (world: World): World =>
  topOf(world) >= RESTING_TOP ? { ...world, height: RESTING_TOP * SIXTEENTHS, velocity: 0 } : world;

function scroll(world: World): World {
  const speed = tuned(world.course, 'pairSpeed');
  return { ...world, pairs: world.pairs.map((pair) => ({ ...pair, x: pair.x - speed })) };
}

function recycle(world: World): World {
  const [first, ...rest] = world.pairs;
  const last = rest.at(-1);
  if (!first || !last || first.x > -PAIR_WIDTH) return world;
  return enter({ ...world, pairs: rest }, last.index + 1, last.x + PAIR_SPACING);
}

function score(world: World): World {
  if (!hasStage(world.course, 'score')) return world;
  return withPoints(world, ({ x }) => x + PAIR_WIDTH < FLYER.x);
}

function lossOf(world: World): Loss | null {
  const box = hitbox(topOf(world));
  for (const { index: pair, x, gapTop, gapBottom } of world.pairs) {
    if (x >= box.x + box.width || x + PAIR_WIDTH <= box.x) continue;
    if (box.y < gapTop) return { cause: 'upper', pair, depth: gapTop - box.y };
    const depth = box.y + box.height - gapBottom;
    if (depth > 0) return { cause: 'lower', pair, depth };
  }
  const depth = topOf(world) - RESTING_TOP;
  return depth >= 0 ? { cause: 'floor', pair: null, depth } : null;
}

/** With no collision to end the run, the ground only stops the flyer. */
const collide = (world: World): World =>
  hasStage(world.course, 'collide') ? { ...world, loss: lossOf(world) } : land(world);

/** A posed start is tested for a collision first, although a step of these rules scores first. */
function judge(posed: World): World {
  const world = collide(posed);
  return world.loss ? world : score(world);
}

/** The way of a machine with no fractions: sixteenths of a pixel, and three recycled pairs. */
export const rules: FlightRules<World> = {
  timing: { stepSeconds: 0.03, frameSeconds: 0.1 },
  field: { width: 640, height: GROUND },
  pairWidth: PAIR_WIDTH,
  units: { length: 'px', velocity: 'px/tick' },
  workings: { phases: ['move', 'spawn', 'score', 'collide'], motion: 'sixteenths', isSwept: false },
  keys: { flap: ['w', 'enter'], pause: [] },
  tunables: TUNABLES,
  seeded: true,
  flapRestarts: true,
  reusesPairs: true,
  scoreKeeping: { places: 1, storable: false, countsAt: 'point' },

  ready: (course) => ({
    course,
    generator: course.seed % 65536,
    tick: 0,
    height: tuned(course, 'startY'),
    velocity: course.startVelocity ?? 0,
    pairs: [],
    score: 0,
    loss: null,
  }),
  start,
  judge,
  flap,
  step(before) {
    if (before.loss) return land(fall(before));
    return collide(score(recycle(scroll(bump(fall(before))))));
  },
  // With no gravity, it would never land.
  isFalling: (world) =>
    world.loss !== null &&
    gravityOf(world) > 0 &&
    (world.velocity !== 0 || topOf(world) < RESTING_TOP),

  measure: ({ height, velocity, pairs }) => ({
    y: height / SIXTEENTHS,
    velocity: velocity / SIXTEENTHS,
    pairs,
  }),
  pairStep: (course) => tuned(course, 'pairSpeed'),
  hitbox,
};
