import { CONSTANTS } from '../../experiments/program.js';
import { KEY_A, SPACE } from '../checker/trials/keys.js';
import type { Action, Beginning, Report } from '../sandbox/inside/player.js';
import type { DraftName } from '../steps.js';
import { momentsUpTo, type Moment } from './flight.js';

const { STEP, GAP_TOP, GAP_BOTTOM, BIRD_SIZE, HEIGHT, BIRD_X, PIPE_WIDTH } = CONSTANTS;

/** A common display, whose frames are no whole number of steps. */
const DISPLAY_SECONDS = 1 / 60;

/** The time between two calls of `onFrame`. Only the loop's own step needs a real display's. */
export const frameSecondsFor = (step: DraftName): number =>
  step === 'loop' ? DISPLAY_SECONDS : STEP;

/** A scripted flight, for the picture beside the editor. */
export interface Scenario {
  /** The key of the words that describe it. */
  readonly name:
    | 'flaps'
    | 'falls'
    | 'held'
    | 'stray'
    | 'glides'
    | 'bottomless'
    | 'stalls'
    | 'draw'
    | 'calm'
    | 'own';
  readonly setUp?: Partial<Beginning>;
  readonly frames: number;
  /** The first frame that is worth watching. */
  readonly from?: number;
  /** The tick at which the code that was last checked parts from ours. */
  readonly partsAt?: number;
  /** For a flight of the learner's own: each frame, as they flew it. */
  readonly flown?: readonly Moment[];
  /** What happens before a frame, beyond the frame itself. */
  before?(index: number, game: Report['game']): Action | Action[] | false;
}

const flap = { press: SPACE };

/** A flap every 0.9 s brings the bird back to the same height, and through every gap. */
const isSteadyFlap = (index: number, seconds = STEP): boolean =>
  index % Math.round(0.9 / seconds) === Math.round(0.35 / seconds);

const STEADY: Scenario = {
  name: 'flaps',
  frames: 700,
  before: (index) => isSteadyFlap(index) && flap,
};
const FALLS: Scenario = { name: 'falls', frames: 200 };

const glides = (y: number): Scenario => ({
  name: 'glides',
  frames: 260,
  setUp: { firstPipe: { x: 150 }, holdAt: y },
});

const [LOWEST_IN_GAP, LOWEST] = [GAP_BOTTOM - BIRD_SIZE, HEIGHT - BIRD_SIZE];

/** A studio's gaps and gravity may be anything, so this flaps whenever the bird nears the bottom of the next gap. */
const CALM: Scenario = {
  name: 'calm',
  from: 100,
  frames: 900,
  before(_, { bird, pipes }) {
    const floor = pipes.find(({ x }) => x + PIPE_WIDTH > BIRD_X)?.gapBottom ?? GAP_BOTTOM;
    return bird.velocity >= 0 && bird.y + BIRD_SIZE > floor - 14 && flap;
  },
};

/** How many frames a flight goes on past the end of the learner's own, in case the new code lasts longer. */
const EXTRA_FRAMES = 120;

/** The same start and the same key presses as the flight that led to this moment. */
export function scenarioOf(last: Moment): Scenario {
  const moments = momentsUpTo(last);
  const flown = moments.filter(({ action }) => !('press' in action));
  const presses: Action[][] = [];
  for (const { action } of moments) {
    if ('press' in action) presses.at(-1)?.push(action);
    else presses.push([]);
  }
  const { begin } = moments[0]?.action as { begin: Beginning };
  return {
    name: 'own',
    setUp: begin,
    frames: flown.length + EXTRA_FRAMES,
    flown,
    before: (index) => presses[index] ?? false,
  };
}

/** For each step, the flights in which a mistake may show. The picture begins with the first. */
export const SCENARIOS: Record<DraftName, readonly Scenario[]> = {
  draw: [{ ...STEADY, name: 'draw', from: 100, frames: 580 }],
  // The two sound orders of Fall drift from ours in opposite ways. This flight leaves room for both.
  fall: [{ ...STEADY, frames: 480, before: (index) => isSteadyFlap(index + 4) && flap }],
  flap: [STEADY],
  keys: [
    STEADY,
    {
      name: 'held',
      frames: 300,
      before: (index) =>
        isSteadyFlap(index)
          ? flap
          : index > 60 && index % 3 === 0 && { press: { ...SPACE, repeat: true } },
    },
    {
      ...FALLS,
      name: 'stray',
      before: (index) => index === 50 && { press: KEY_A },
    },
  ],
  pipes: [STEADY],
  collide: [
    STEADY,
    FALLS,
    ...[GAP_TOP - 8, LOWEST_IN_GAP + 8, GAP_TOP, LOWEST_IN_GAP, 0, LOWEST, -8].map(glides),
  ],
  score: [STEADY],
  step: [
    STEADY,
    FALLS,
    glides(GAP_TOP - 8),
    // The bird reaches the floor on the very tick that takes this pipe past it.
    {
      ...FALLS,
      name: 'bottomless',
      setUp: { firstPipe: { x: 80.2, gapBottom: HEIGHT } },
    },
  ],
  loop: [
    { name: 'flaps', frames: 300, before: (index) => isSteadyFlap(index, DISPLAY_SECONDS) && flap },
    {
      name: 'stalls',
      frames: 200,
      before: (index) =>
        index === 100 ? { seconds: 2 } : isSteadyFlap(index, DISPLAY_SECONDS) && flap,
    },
  ],
  studio: [CALM],
};
