import { CONSTANTS, STEP_FUNCTION } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { FALLS, glides, STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

const { GAP_TOP, HEIGHT } = CONSTANTS;

export const step: Step = {
  functions: { step: 'game' },
  starter: `function step(game) {
  // ${words['starter.step.1']}
  
}`,
  answer: STEP_FUNCTION,
  trials,
  scenarios: [
    STEADY,
    FALLS,
    glides(GAP_TOP - 8),
    // The bird reaches the floor on the very tick that takes this pipe past it.
    { ...FALLS, name: 'bottomless', setUp: { firstPipe: { x: 80.2, gapBottom: HEIGHT } } },
  ],
  words,
};
