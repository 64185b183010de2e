import { PIPES } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const pipes: Step = {
  functions: { movePipes: 'game, dt' },
  starter: `function movePipes(game, dt) {
  // ${words['starter.pipes.1']}
  
}`,
  answer: PIPES,
  changes: ['pipe.x'],
  trials,
  scenarios: [STEADY],
  words,
};
