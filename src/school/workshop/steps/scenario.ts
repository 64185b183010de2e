// Scripted flights, for the picture beside the editor. These are the ones that several steps use.
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { Action, Beginning, Report } from '../sandbox/inside/player.js';
import type { KeyPress } from '../sandbox/inside/tools.js';
import type { ScenarioName } from './words.js';

const { STEP, GAP_BOTTOM, BIRD_SIZE, BIRD_X, PIPE_WIDTH } = CONSTANTS;

/** A common display, whose frames are no whole number of the game's steps. */
export const DISPLAY_SECONDS = 1 / 60;

export interface Scenario {
  /** The name of the phrase that describes it. */
  readonly name: ScenarioName;
  readonly setUp?: Partial<Beginning>;
  readonly frames: number;
  /** The time between two calls of `onFrame`. By default, `STEP`. */
  readonly frameSeconds?: number;
  /** The first frame that is worth watching. */
  readonly from?: number;
  /** What happens before a frame, beyond the frame itself. */
  before?(index: number, game: Report['game']): Action | Action[] | false;
}

export const SPACE: KeyPress = { key: ' ', code: 'Space', keyCode: 32 };
export const KEY_A: KeyPress = { key: 'a', code: 'KeyA', keyCode: 65 };
export const FLAP: Action = { press: SPACE };

/** A flap every 0.9 s brings the bird back to the same height, and through every gap. */
export const steadyFlap = (index: number, seconds = STEP): Action | false =>
  index % Math.round(0.9 / seconds) === Math.round(0.35 / seconds) && FLAP;

export const STEADY: Scenario = {
  name: 'flaps',
  frames: 700,
  before: (index) => steadyFlap(index),
};
export const FALLS: Scenario = { name: 'falls', frames: 200 };

export const glides = (y: number): Scenario => ({
  name: 'glides',
  frames: 260,
  setUp: { firstPipe: { x: 150 }, holdAt: y },
});

/** A studio's gaps and gravity may be anything, so this flaps whenever the bird nears the bottom of the next gap. */
export const STUDIO_SCENARIO: Scenario = {
  name: 'calm',
  setUp: { callsDraw: true },
  from: 100,
  frames: 900,
  before(_, { bird, pipes }) {
    const floor = pipes.find(({ x }) => x + PIPE_WIDTH > BIRD_X)?.gapBottom ?? GAP_BOTTOM;
    return bird.velocity >= 0 && bird.y + BIRD_SIZE > floor - 14 && FLAP;
  },
};
