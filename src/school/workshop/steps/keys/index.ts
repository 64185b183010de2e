import { KEYS } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { FALLS, KEY_A, SPACE, STEADY, steadyFlap } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const keys: Step = {
  functions: { onKeyDown: 'event, game' },
  starter: `function onKeyDown(event, game) {
  // ${words['starter.keys.1']}
  
}`,
  answer: KEYS,
  changes: ['bird.velocity'],
  trials,
  scenarios: [
    STEADY,
    {
      name: 'held',
      frames: 300,
      before: (index) =>
        steadyFlap(index) ||
        (index > 60 && index % 3 === 0 && { press: { ...SPACE, repeat: true } }),
    },
    { ...FALLS, name: 'stray', before: (index) => index === 50 && { press: KEY_A } },
  ],
  words,
};
