import type { FlightRules } from '../../core/flight-rules.js';
import { standard } from '../../core/standard/rules.js';
import { collide, flap, move, score, spawn } from '../../core/standard/step.js';
import type { World } from '../../core/standard/world.js';
import type { BugName } from '../../games/flight/bug-names.js';
import { shownTick } from './display.js';
import { FLIGHTS } from './flights.js';

/** A recorded press is held this long, and the keyboard repeats as real ones do. */
export const KEYBOARD = { heldTicks: 60, repeatDelay: 25, repeatEvery: 3 };
export const DEFAULT_FPS = 144;

export interface Bug {
  /** What it replaces in the standard rules, on a display with this many frames a second. */
  changes(fps: number | null): Partial<FlightRules<World>>;
  /** The ticks at which a player who would meet the bug presses a key. */
  readonly presses: readonly number[];
  /** As a beginner writes it, and its fix. */
  readonly code: Readonly<Record<'wrong' | 'right', string>>;
}

const unlessLost = (world: World, next: (world: World) => World): World =>
  world.loss ? world : next(world);

/** Rules that decide a move's hits and points in their own way. A posed start is a move of no length. */
const deciding = (decide: (before: World, after: World) => World): Partial<FlightRules<World>> => ({
  judge: (world) => decide(world, world),
  step: (before) => unlessLost(decide(before, move(before)), spawn),
});

export const BUGS: Readonly<Record<BugName, Bug>> = {
  'key-repeat': {
    changes: () => ({ flapRepeats: true }),
    presses: FLIGHTS.steady,
    code: { wrong: 'flap(bird);', right: 'if (!event.repeat) flap(bird);' },
  },
  'flap-adds': {
    changes: () => ({
      flap: (world) =>
        world.physics.canFlap
          ? { ...world, velocity: world.velocity + flap(world).velocity }
          : world,
    }),
    presses: [0, 20, 132, 222, 312, 402, 492],
    code: { wrong: 'bird.velocity += FLAP_VELOCITY;', right: 'bird.velocity = FLAP_VELOCITY;' },
  },
  'point-per-block': {
    changes: () =>
      deciding((before, after) =>
        unlessLost(collide(before, after), (world) => {
          const [upper, lower] = [score(world), score(world)];
          return { ...upper, score: upper.score + lower.score - world.score };
        }),
      ),
    presses: FLIGHTS.steady,
    code: {
      wrong: 'for (const block of blocks) {\n  scoreIfPassed(block);\n}',
      right: 'for (const pair of pairs) {\n  scoreIfPassed(pair);\n}',
    },
  },
  'score-first': {
    changes: () => ({
      workings: { ...standard.workings, phases: ['move', 'score', 'collide', 'spawn'] },
      ...deciding((before, after) => collide(before, score(after))),
    }),
    presses: FLIGHTS.lateClip,
    code: {
      wrong: 'addPoints(game);\ngame.lost = hasCrashed(game);',
      right: 'game.lost = hasCrashed(game);\nif (!game.lost) addPoints(game);',
    },
  },
  'end-of-step': {
    changes: (fps) => ({
      workings: { ...standard.workings, isSwept: false },
      step(before) {
        const after = move(before);
        const isTested =
          !fps ||
          !after.physics.collides ||
          shownTick(after.tick, fps, standard.timing.stepSeconds) === after.tick;
        return unlessLost(isTested ? collide(after, after) : after, (world) => spawn(score(world)));
      },
    }),
    presses: [...FLIGHTS.earlyClip, 385],
    code: { wrong: 'game.lost = hitsAt(after);', right: 'game.lost = hitsBetween(before, after);' },
  },
  'step-per-frame': {
    changes(fps) {
      const stepSeconds = 1 / (fps ?? DEFAULT_FPS);
      return { timing: { stepSeconds, frameSeconds: Math.max(stepSeconds, 0.1) } };
    },
    presses: FLIGHTS.steady,
    code: {
      wrong: 'step(game);',
      right:
        'game.owed += seconds;\nwhile (game.owed >= STEP) {\n  step(game);\n  game.owed -= STEP;\n}',
    },
  },
};

export const rulesWithBug = (name: BugName, fps: number | null = null): FlightRules<World> => ({
  ...standard,
  ...BUGS[name].changes(fps),
});

/** The link that opens a bug's bench in the lab. */
export const bugLink = (name: BugName): string => `#break-${name}`;

/** The tick that these rules have reached after this long, with a floating-point tolerance. */
export const tickAt = ({ timing }: FlightRules, seconds: number): number =>
  Math.floor(seconds / timing.stepSeconds + 1e-6);

/** The ticks at which these rules flap for some recorded presses. */
export function withKeyRepeat({ flapRepeats }: FlightRules, presses: readonly number[]): number[] {
  const { heldTicks, repeatDelay, repeatEvery } = KEYBOARD;
  const delays = [0];
  for (let delay = repeatDelay; flapRepeats && delay < heldTicks; delay += repeatEvery)
    delays.push(delay);
  const flaps = presses.flatMap((press) => delays.map((delay) => press + delay));
  return [...new Set(flaps)].sort((a, b) => a - b);
}
