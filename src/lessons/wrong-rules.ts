import type { FlightSnapshot } from '../core/flight-rules.js';
import { collide, flap, move, score, spawn, step } from '../core/standard/stages.js';
import { readyWorld, TICKS_PER_SECOND, type World } from '../core/standard/world.js';
import { FLIGHTS, look } from './staged.js';

/** The scripted player holds each press this long, and the keyboard repeats as real ones do. */
export const KEYBOARD = { heldTicks: 60, repeatDelay: 25, repeatEvery: 3 };
export const DISPLAY_HERTZ = 144;
export const COMPARED_TICKS = 500;

/** A whole game, in the parts that a beginner can get wrong. */
interface Game {
  /** Whether there is a flap this many ticks after a key went down. */
  isFlap(sincePress: number): boolean;
  flap(world: World): World;
  step(world: World): World;
  /** How many steps have been taken when the wall clock has reached this tick. */
  stepsBy(clock: number): number;
}

const RIGHT: Game = {
  isFlap: (sincePress) => sincePress === 0,
  flap,
  step,
  stepsBy: (clock) => clock,
};

const unlessLost = (world: World, go: (world: World) => World): World =>
  world.loss ? world : go(world);

/** Each is the right game with one part replaced, put together from the core's own stages. */
export const BUGS = {
  'key-repeat': {
    presses: FLIGHTS.steady,
    isFlap: (since) =>
      since === 0 ||
      (since >= KEYBOARD.repeatDelay &&
        since < KEYBOARD.heldTicks &&
        (since - KEYBOARD.repeatDelay) % KEYBOARD.repeatEvery === 0),
  },
  'flap-adds': {
    presses: [0, 20, 132, 222, 312, 402, 492],
    flap: (world) => ({ ...world, velocity: world.velocity + flap(world).velocity }),
  },
  'point-per-block': {
    presses: FLIGHTS.steady,
    step: (before) =>
      unlessLost(collide(before, move(before)), (world) => {
        const [upper, lower] = [score(world), score(world)];
        return spawn({ ...upper, score: upper.score + lower.score - world.score });
      }),
  },
  'score-first': {
    presses: FLIGHTS.lateClip,
    step: (before) => unlessLost(collide(before, score(move(before))), spawn),
  },
  'end-of-step': {
    presses: [...FLIGHTS.earlyClip, 385],
    step(before) {
      const after = move(before);
      return unlessLost(collide(after, after), (world) => spawn(score(world)));
    },
  },
  'step-per-frame': {
    presses: FLIGHTS.steady,
    stepsBy: (clock) => Math.floor((clock * DISPLAY_HERTZ) / TICKS_PER_SECOND),
  },
} satisfies Record<string, Partial<Game> & { presses: readonly number[] }>;

export type BugName = keyof typeof BUGS;
export const BUG_NAMES = Object.keys(BUGS) as readonly BugName[];

/** A snapshot for each tick of the wall clock. */
function play(game: Game, presses: readonly number[]): FlightSnapshot[] {
  let world = spawn(readyWorld());
  const snapshots = [look(world)];
  for (let clock = 0; clock < COMPARED_TICKS; clock++) {
    if (presses.some((press) => game.isFlap(clock - press))) world = unlessLost(world, game.flap);
    while (!world.loss && world.tick < game.stepsBy(clock + 1)) world = game.step(world);
    snapshots.push(look(world));
  }
  return snapshots;
}

export interface Comparison {
  readonly right: readonly FlightSnapshot[];
  readonly wrong: readonly FlightSnapshot[];
  /** The first tick at which the two differ. */
  readonly parting: number;
}

/** The same presses through the right game and through a wrong one. */
export function compare(name: BugName): Comparison {
  const { presses, ...wrongParts } = BUGS[name];
  const right = play(RIGHT, presses);
  const wrong = play({ ...RIGHT, ...wrongParts }, presses);
  const parting = right.findIndex(
    (snapshot, tick) => JSON.stringify(snapshot) !== JSON.stringify(wrong[tick]),
  );
  return { right, wrong, parting };
}
