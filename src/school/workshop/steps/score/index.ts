import { SCORE } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const score: Step = {
  functions: { addPoints: 'game' },
  starter: `function addPoints(game) {
  // ${words['starter.score.1']}
  
}`,
  answer: SCORE,
  changes: ['game.score', 'pipe.passed'],
  trials,
  scenarios: [STEADY],
  words,
};
