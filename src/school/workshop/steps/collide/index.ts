import { CONSTANTS, COLLIDE } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { FALLS, glides, STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

const { GAP_TOP, GAP_BOTTOM, BIRD_SIZE, HEIGHT } = CONSTANTS;
const [LOWEST_IN_GAP, LOWEST] = [GAP_BOTTOM - BIRD_SIZE, HEIGHT - BIRD_SIZE];

export const collide: Step = {
  functions: { hits: 'bird, pipe', isOutside: 'bird' },
  starter: `function hits(bird, pipe) {
  // ${words['starter.collide.1']}
  
}

function isOutside(bird) {
  // ${words['starter.collide.2']}
  
}`,
  answer: COLLIDE,
  changes: [],
  trials,
  scenarios: [
    STEADY,
    FALLS,
    ...[GAP_TOP - 8, LOWEST_IN_GAP + 8, GAP_TOP, LOWEST_IN_GAP, 0, LOWEST, -8].map(glides),
  ],
  words,
};
