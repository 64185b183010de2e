import { CONSTANTS } from '../../experiments/program.js';
import { KEY_A, SPACE } from '../checker/trials/keys.js';
import type { Action, Beginning } from '../sandbox/inside/player.js';
import type { DraftName, StepName } from '../steps.js';

const { STEP, GAP_TOP, GAP_BOTTOM, BIRD_SIZE, HEIGHT } = CONSTANTS;

/** A common display, whose frames are no whole number of steps. */
const DISPLAY_SECONDS = 1 / 60;

/** The time between two calls of `onFrame`. Only the loop's own step needs a real display's. */
export const frameSecondsFor = (step: DraftName): number =>
  step === 'loop' ? DISPLAY_SECONDS : STEP;

/** A scripted flight in which a mistake may show. */
export interface Scenario {
  /** The key of the words that describe it. */
  readonly name: 'flaps' | 'falls' | 'held' | 'stray' | 'glides' | 'bottomless' | 'stalls';
  readonly setUp?: Pick<Beginning, 'firstPipe' | 'holdAt'>;
  readonly frames: number;
  /** What happens before a frame, beyond the frame itself. */
  before?(index: number): Action | false;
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

/** For each step, the flights to try, in order. */
export const SCENARIOS: Record<StepName, readonly Scenario[]> = {
  draw: [{ ...STEADY, frames: 450 }],
  fall: [STEADY],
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
};
