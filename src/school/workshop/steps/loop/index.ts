import { LOOP } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { DISPLAY_SECONDS, steadyFlap } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const loop: Step = {
  functions: { onFrame: 'game, seconds' },
  starter: `function onFrame(game, seconds) {
  // ${words['starter.loop.1']}
  
}`,
  answer: LOOP,
  trials,
  scenarios: [
    {
      name: 'flaps',
      frames: 300,
      frameSeconds: DISPLAY_SECONDS,
      before: (index) => steadyFlap(index, DISPLAY_SECONDS),
    },
    {
      name: 'stalls',
      frames: 200,
      frameSeconds: DISPLAY_SECONDS,
      before: (index) => (index === 100 ? { seconds: 2 } : steadyFlap(index, DISPLAY_SECONDS)),
    },
  ],
  words,
};
