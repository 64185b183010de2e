import type { Tools } from '../../sandbox/inside/tools.js';
import type { Game } from '../../sandbox/game.js';
import { mismatchOf } from '../examples.js';
import { firstThatFits, gameWith, LATE, trial, type Trials } from '../trial.js';

const MOST_SECONDS = 0.1;

/** The frames of each case. No total is near a whole step, where rounding could decide. */
const FRAMES = [
  [0.035],
  [0.004],
  [0.006, 0.006],
  Array<number>(9).fill(0.0167),
  [0.0951],
  [0, 0.013, 0.008],
  [5, 0.005],
  [0.107, 0.004],
];

interface Input {
  readonly game: Game;
  readonly frames: readonly number[];
}

interface Output {
  readonly steps: number;
  readonly owed: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);

export const trials: Trials = (constants) => {
  const stepsIn = (seconds: number): number => Math.floor(seconds / constants.STEP + 1e-9);
  const timeIn = (frames: readonly number[]): number =>
    sum(frames.map((seconds) => Math.min(seconds, MOST_SECONDS)));
  const dueIn = (frames: readonly number[]): number => stepsIn(timeIn(frames));
  const probe = (
    { newCode, watchGame, surroundings }: Tools,
    { game: values, frames }: Input,
  ): Output => {
    const { onFrame } = newCode();
    const game = watchGame(values);
    // The bird is held up among no pipes, so it never crashes and every step counts a tick.
    Object.defineProperty(game.bird, 'y', { get: () => 112, set() {} });
    Object.defineProperty(game, 'pipes', { get: () => [], set() {} });
    for (const seconds of frames) {
      surroundings.now += seconds * 1000;
      onFrame(game, seconds);
    }
    return { steps: game.tick - values.tick, owed: game.owed };
  };

  return [
    trial<Input, Output>({
      inputs: FRAMES.map((frames, index) => ({
        frames,
        game: gameWith(constants, index % 2 ? LATE : {}),
      })),
      probe,
      judge: ({ frames }, { steps, owed }) =>
        steps === dueIn(frames)
          ? null
          : mismatchOf(
              { 'value.frames': frames },
              { 'value.steps': steps, 'game.owed': owed },
              {
                'value.steps': dueIn(frames),
                'game.owed': timeIn(frames) - dueIn(frames) * constants.STEP,
              },
            ),
      diagnose(cases) {
        // Most are told by the short frames alone, since an answer may lack the cap as well.
        const short = cases.filter(({ input }) => Math.max(...input.frames) < MOST_SECONDS);
        const takes = (model: (frames: readonly number[]) => number): boolean =>
          short.every(({ input, output }) => output.steps === model(input.frames));
        const extra = short.map(({ input, output }) => output.steps - dueIn(input.frames));
        return firstThatFits({
          'changes-nothing': cases.every(({ output }) => output.steps === 0 && output.owed === 0),
          'never-steps': cases.every(({ output }) => output.steps === 0),
          'step-per-frame':
            short.every(({ input, output }) => output.steps <= input.frames.length) &&
            cases[0]?.output.steps === 1,
          'drops-remainder': takes((frames) => sum(frames.map(stepsIn))),
          'runs-fast': extra.some((count) => count > 0),
          'runs-slow': extra.some((count) => count < 0),
          'no-cap': cases.every(({ input, output }) => output.steps === stepsIn(sum(input.frames))),
          'wrong-cap': true,
        });
      },
    }),
    // After a crash the frames go on coming, and only an error could be wrong.
    trial<Input, Output>({
      inputs: [{ frames: [0.0167, 0.0167], game: gameWith(constants, { lost: true }) }],
      probe,
      judge: () => null,
    }),
  ];
};
