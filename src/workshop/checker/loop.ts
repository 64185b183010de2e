import { faultOf, firstThatFits, gameWith, listed, type Trial } from './trial.js';

const MOST_SECONDS = 0.1;

/** The frames of each case. No total is near a whole step, where rounding could decide. */
const FRAMES = [
  [0.035],
  [0.004],
  [0.006, 0.006],
  Array<number>(9).fill(0.0167),
  [0.0951],
  [5, 0.005],
  [0.107, 0.004],
  [0, 0.013, 0.008],
];

export const tryLoop: Trial = (attempt, constants) => {
  const { STEP } = constants;
  // The bird is held up, so that it is never lost and every step counts a tick.
  const counts = attempt<number[]>(
    `({ onFrame }, { game: values, frames }) => {
      const game = $workshop.watchedGame({ ...values, pipes: [] });
      Object.defineProperty(game.bird, 'y', { get: () => 112, set() {} });
      Object.defineProperty(game, 'pipes', { get: () => [], set() {} });
      for (const seconds of frames) onFrame(game, seconds);
      return [game.tick, game.owed];
    }`,
    FRAMES.map((frames) => ({ frames, game: gameWith(constants) })),
  );
  const stepsIn = (seconds: number): number => Math.floor(seconds / STEP + 1e-9);
  const sum = (values: readonly number[]): number =>
    values.reduce((total, value) => total + value, 0);
  const capped = (frames: readonly number[]): number[] =>
    frames.map((seconds) => Math.min(seconds, MOST_SECONDS));
  const cases = FRAMES.map((frames, index) => {
    const [steps = 0, owed] = counts[index] as number[];
    return { frames, steps, owed, expected: stepsIn(sum(capped(frames))) };
  });
  const wrong = cases.find(({ steps, expected }) => steps !== expected);
  if (!wrong) return {};

  // Each of these is told by the short frames alone, since it may or may not have a cap as well.
  const short = cases.filter(({ frames }) =>
    frames.every((seconds) => seconds > 0 && seconds < MOST_SECONDS),
  );
  const takes = (model: (frames: readonly number[]) => number): boolean =>
    short.every(({ frames, steps }) => steps === model(frames));
  const mistake = firstThatFits({
    'changes-nothing': cases.every(({ steps, owed }) => steps === 0 && owed === 0),
    'step-per-frame':
      takes(({ length }) => length) ||
      takes((frames) => Math.min(frames.length, stepsIn(sum(frames)))),
    'drops-remainder': takes((frames) => sum(frames.map(stepsIn))),
    'no-cap': cases.every(({ frames, steps }) => steps === stepsIn(sum(frames))),
  });
  const { frames, steps, owed, expected } = wrong;
  const spoiled = typeof owed !== 'number' || Number.isNaN(owed) ? { 'game.owed': owed } : {};
  return faultOf(
    mistake,
    listed({ 'seconds at each frame': frames }),
    { 'steps taken': steps, ...spoiled },
    { 'steps taken': expected },
  );
};
