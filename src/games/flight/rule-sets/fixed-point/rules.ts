// The rules, but no code or art, are those of the Flappy ASM listing at asm-editor.specy.app.
import type { Box } from '../../../../core/box.js';
import type {
  FlightRules,
  FlightWorld,
  Loss,
  NumberedPair,
} from '../../../../core/flight-rules.js';
import { withPoints } from '../../../../core/points.js';

/** The flyer's height and velocity are whole sixteenths of a pixel. All else is whole pixels. */
const SIXTEENTHS = 16;
const START_HEIGHT = 3136;
const GRAVITY = 5;
const FLAP_VELOCITY = -80;
const MAX_VELOCITY = 150;

const GROUND = 416;
const FLYER = { x: 150, width: 46, height: 34 };
const INSET = 6;
const RESTING_TOP = GROUND - FLYER.height;

const PAIR_WIDTH = 70;
const PAIR_SPEED = 4;
const GAP_HEIGHT = 140;
const PAIR_STARTS = [620, 860, 1100];
const RECYCLE_DISTANCE = 720;

export interface World extends FlightWorld {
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
  const [gapTop, gapBottom] = [center - GAP_HEIGHT / 2, center + GAP_HEIGHT / 2];
  return {
    ...world,
    generator,
    pairs: [...world.pairs, { index, x, gapTop, gapBottom, passed: false }],
  };
}

const flap = (world: World): World => ({ ...world, velocity: FLAP_VELOCITY });

function fall(world: World): World {
  const velocity = Math.min(world.velocity + GRAVITY, MAX_VELOCITY);
  return { ...world, tick: world.tick + 1, velocity, height: world.height + velocity };
}

const bump = (world: World): World =>
  world.height < 0 ? { ...world, height: 0, velocity: 0 } : world;

const land = (world: World): World =>
  topOf(world) >= RESTING_TOP ? { ...world, height: RESTING_TOP * SIXTEENTHS, velocity: 0 } : world;

function scroll(world: World): World {
  return { ...world, pairs: world.pairs.map((pair) => ({ ...pair, x: pair.x - PAIR_SPEED })) };
}

function recycle(world: World): World {
  const [first, ...rest] = world.pairs;
  if (!first || first.x > -PAIR_WIDTH) return world;
  return enter(
    { ...world, pairs: rest },
    first.index + world.pairs.length,
    first.x + RECYCLE_DISTANCE,
  );
}

function score(world: World): World {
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

/** The way of a machine with no fractions: sixteenths of a pixel, and three recycled pairs. */
export const rules: FlightRules<World> = {
  timing: { stepSeconds: 0.03, frameSeconds: 0.1 },
  field: { width: 640, height: GROUND },
  pairWidth: PAIR_WIDTH,
  units: { length: 'px', velocity: 'px/tick' },
  workings: { phases: ['move', 'spawn', 'score', 'collide'], motion: 'sixteenths', isSwept: false },
  keys: { flap: ['w', 'enter'], pause: [] },
  seeded: true,
  flapRestarts: true,
  scoreKeeping: { places: 1, storable: false, countsAt: 'point' },

  ready: ({ seed }) => ({
    generator: seed % 65536,
    tick: 0,
    height: START_HEIGHT,
    velocity: 0,
    pairs: [],
    score: 0,
    loss: null,
  }),
  start: (ready) => flap(PAIR_STARTS.reduce((world, x, index) => enter(world, index, x), ready)),
  flap,
  step(before) {
    if (before.loss) return land(fall(before));
    const after = score(recycle(scroll(bump(fall(before)))));
    return { ...after, loss: lossOf(after) };
  },
  isFalling: (world) => world.loss !== null && (world.velocity !== 0 || topOf(world) < RESTING_TOP),

  measure: ({ height, velocity, pairs }) => ({
    y: height / SIXTEENTHS,
    velocity: velocity / SIXTEENTHS,
    pairs,
  }),
  pairStep: () => PAIR_SPEED,
  hitbox,
};
