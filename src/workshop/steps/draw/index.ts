import { DRAW } from '../../../experiments/program.js';
import type { Step } from '../definition.js';
import { STEADY } from '../scenario.js';
import { trials } from './trials.js';
import { words } from './words.js';

export const draw: Step = {
  functions: { draw: 'ctx, game' },
  starter: `function draw(ctx, game) {
  // 1. Clear the canvas.

  // 2. The bird is done for you.
  ctx.fillStyle = 'orange';
  ctx.fillRect(BIRD_X, game.bird.y, BIRD_SIZE, BIRD_SIZE);

  for (const pipe of game.pipes) {
    // 3. Draw the pipe's top and bottom.

  }

  // 4. Write game.score.

}`,
  answer: DRAW,
  trials,
  scenarios: [{ ...STEADY, name: 'draw', setUp: { callsDraw: true }, from: 100, frames: 580 }],
  words,
};
