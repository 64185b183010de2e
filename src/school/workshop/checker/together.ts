import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { asFailure } from '../sandbox/failure.js';
import type { Tools } from '../sandbox/inside/tools.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { LearnerCode } from '../sandbox/game.js';
import type { StepName } from '../steps/index.js';
import type { Remark } from '../steps/words.js';

/** The steps that work on the same pipes. */
export const PIPE_STEPS: readonly StepName[] = ['pipes', 'collide', 'score', 'step'];

/** Runs in the sandbox. Holds the bird in the middle of each gap for a while, and then high above them. */
function* flyTogether({ inProgram }: Tools): Generator<void, Remark | null> {
  const { newGame, step, BIRD_X, BIRD_SIZE, PIPE_WIDTH } = inProgram<LearnerCode>(
    '({ newGame, step, BIRD_X, BIRD_SIZE, PIPE_WIDTH })',
  );
  const game = newGame();
  const middle = (): number => {
    const pipe = game.pipes.find(({ x }) => x + PIPE_WIDTH >= BIRD_X - 1);
    return pipe ? (pipe.gapTop + pipe.gapBottom - BIRD_SIZE) / 2 : 112;
  };
  function* hold(height: () => number): Generator<void> {
    for (let tick = 0; tick < 1000 && !game.lost; tick++) {
      if (tick % 20 === 0) yield;
      game.bird.y = height();
      game.bird.velocity = 0;
      step(game);
    }
  }
  yield* hold(middle);
  if (game.lost) return 'together.crashes';
  if (game.score === 1) return 'together.stops-scoring';
  yield* hold(() => 1);
  return game.lost ? null : 'together.flies-through';
}

/** Steps that are each right beside ours can still fail together. The sandbox holds the learner's whole program. */
export async function tryTogether(sandbox: Sandbox, slicer: TimeSlicer): Promise<Remark | null> {
  try {
    return await sandbox.run(flyTogether, null, slicer);
  } catch (error) {
    // Play it shows such an error, with its step and its line.
    asFailure(error);
    return null;
  }
}
