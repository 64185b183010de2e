import { FLAP } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const flap: Step = {
  functions: { flap: 'bird' },
  starter: `function flap(bird) {
  // ${words['starter.flap.1']}
  
}`,
  answer: FLAP,
  trials,
  scenarios: [STEADY],
  words,
};
