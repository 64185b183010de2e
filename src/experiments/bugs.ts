import type { FlightRules, FlightSnapshot } from '../core/flight-rules.js';
import { FlightRun } from '../core/flight-run.js';
import { standard } from '../core/standard/rules.js';
import { collide, flap, move, score, spawn } from '../core/standard/step.js';
import type { World } from '../core/standard/world.js';
import { FLIGHTS } from './flights.js';

/** The scripted player holds each press this long, and the keyboard repeats as real ones do. */
export const KEYBOARD = { heldTicks: 60, repeatDelay: 25, repeatEvery: 3 };
export const DISPLAY_HERTZ = 144;
export const COMPARED_TICKS = 500;

export interface Bug {
  /** The standard rules, with one part replaced. */
  readonly rules: FlightRules<World>;
  /** The ticks at which a player who would meet the bug presses a key. */
  readonly presses: readonly number[];
}

const bug = (presses: readonly number[], wrong: Partial<FlightRules<World>>): Bug => ({
  rules: { ...standard, ...wrong },
  presses,
});

const unlessLost = (world: World, go: (world: World) => World): World =>
  world.loss ? world : go(world);

export const BUGS = {
  'key-repeat': bug(FLIGHTS.steady, { flapRepeats: true }),
  'flap-adds': bug([0, 20, 132, 222, 312, 402, 492], {
    flap: (world) => ({ ...world, velocity: world.velocity + flap(world).velocity }),
  }),
  'point-per-block': bug(FLIGHTS.steady, {
    step: (before) =>
      unlessLost(collide(before, move(before)), (world) => {
        const [upper, lower] = [score(world), score(world)];
        return spawn({ ...upper, score: upper.score + lower.score - world.score });
      }),
  }),
  'score-first': bug(FLIGHTS.lateClip, {
    workings: { ...standard.workings, phases: ['move', 'score', 'collide', 'spawn'] },
    step: (before) => unlessLost(collide(before, score(move(before))), spawn),
  }),
  'end-of-step': bug([...FLIGHTS.earlyClip, 385], {
    workings: { ...standard.workings, isSwept: false },
    step(before) {
      const after = move(before);
      return unlessLost(collide(after, after), (world) => spawn(score(world)));
    },
  }),
  'step-per-frame': bug(FLIGHTS.steady, {
    timing: { ...standard.timing, stepSeconds: 1 / DISPLAY_HERTZ },
  }),
};

export type BugName = keyof typeof BUGS;
export const BUG_NAMES = Object.keys(BUGS) as readonly BugName[];

/** The link that opens a bug's bench in the lab. */
export const bugLink = (name: BugName): string => `#break-${name}`;

/** How many steps these rules have taken when the right ones have taken `tick`. */
const stepsBy = ({ timing }: FlightRules, tick: number): number =>
  Math.floor((tick * standard.timing.stepSeconds) / timing.stepSeconds + 1e-9);

/** The ticks at which these rules flap for these presses. */
export function flapsOf({ rules, presses }: Bug): number[] {
  const { heldTicks, repeatDelay, repeatEvery } = KEYBOARD;
  const delays = [0];
  for (let delay = repeatDelay; rules.flapRepeats && delay < heldTicks; delay += repeatEvery) {
    delays.push(delay);
  }
  return presses.flatMap((press) => delays.map((delay) => stepsBy(rules, press + delay)));
}

/** A snapshot for each hundredth of a second. */
function play({ rules, presses }: Bug): FlightSnapshot[] {
  const run = new FlightRun({ rules, replay: flapsOf({ rules, presses }) });
  run.step(stepsBy(rules, COMPARED_TICKS));
  const steps = run.trace(0, run.reached);
  return Array.from(
    { length: COMPARED_TICKS + 1 },
    (_, tick) => steps[Math.min(stepsBy(rules, tick), run.reached)] as FlightSnapshot,
  );
}

export interface Comparison {
  readonly right: readonly FlightSnapshot[];
  readonly wrong: readonly FlightSnapshot[];
  /** The first tick at which the two differ. */
  readonly parting: number;
}

/** The same presses through the right rules and through wrong ones. */
export function compare(name: BugName): Comparison {
  const right = play({ ...BUGS[name], rules: standard });
  const wrong = play(BUGS[name]);
  const parting = right.findIndex(
    (snapshot, tick) => JSON.stringify(snapshot) !== JSON.stringify(wrong[tick]),
  );
  return { right, wrong, parting };
}
