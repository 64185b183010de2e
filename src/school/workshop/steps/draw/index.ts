import { DRAW } from '../../../../article/examples/plain-game.js';
import type { Step } from '../definition.js';
import { STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const draw: Step = {
  functions: { draw: 'ctx, game' },
  starter: `function draw(ctx, game) {
  // ${words['starter.draw.1']}

  // ${words['starter.draw.2']}
  ctx.fillStyle = 'orange';
  ctx.fillRect(BIRD_X, game.bird.y, BIRD_SIZE, BIRD_SIZE);

  for (const pipe of game.pipes) {
    // ${words['starter.draw.3']}

  }

  // ${words['starter.draw.4']}

}`,
  answer: DRAW,
  trials,
  scenarios: [{ ...STEADY, name: 'draw', setUp: { callsDraw: true }, from: 100, frames: 580 }],
  words,
};
