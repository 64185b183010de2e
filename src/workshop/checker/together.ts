import { CONSTANTS } from '../../teaching/program.js';
import { Failure, type Sandbox } from '../sandbox/sandbox.js';
import type { Remark } from '../words.js';

const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, GAP_TOP, GAP_BOTTOM } = CONSTANTS;

/** Holds the bird in the middle of each gap for a while, and then high above them. */
const FLIGHT = `(() => {
  const game = newGame();
  const middle = () => {
    const { gapTop = ${GAP_TOP}, gapBottom = ${GAP_BOTTOM} } = game.pipes.find(({ x }) => x + ${PIPE_WIDTH} >= ${BIRD_X} - 1) ?? {};
    return (gapTop + gapBottom - ${BIRD_SIZE}) / 2;
  };
  const hold = (height, ticks) => {
    for (let tick = 0; tick < ticks && !game.lost; tick++) {
      Object.assign(game.bird, { y: height(), velocity: 0 });
      step(game);
    }
  };
  hold(middle, 1000);
  if (game.lost) return 'together.crashes';
  if (game.score === 1) return 'together.stops-scoring';
  hold(() => 1, 1000);
  return game.lost ? null : 'together.flies-through';
})()`;

/** Steps that are each right beside ours can still let one another down. The sandbox holds the learner's whole program. */
export function tryTogether(sandbox: Sandbox): Remark | null {
  try {
    return sandbox.ask(FLIGHT);
  } catch (failure) {
    // Play it shows such an error, with its step and its line.
    if (failure instanceof Failure) return null;
    throw failure;
  }
}
