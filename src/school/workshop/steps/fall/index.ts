import { FALL } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { STEADY, steadyFlap } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const fall: Step = {
  functions: { fall: 'bird, dt' },
  starter: `function fall(bird, dt) {
  // ${words['starter.fall.1']}
  
}`,
  answer: FALL,
  trials,
  // The two sound orders of Fall drift from ours in opposite ways. This flight leaves room for both.
  scenarios: [{ ...STEADY, frames: 480, before: (index) => steadyFlap(index + 4) }],
  words,
};
