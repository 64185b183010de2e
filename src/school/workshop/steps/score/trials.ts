import type { Game } from '../../sandbox/game.js';
import { mismatchOf } from '../examples.js';
import { firstThatFits, gameWith, pipeAt, trial, withGapMoved, type Trials } from '../trial.js';

const OPENING_SCORE = 5;
/** Enough for code that does something special at a round score. */
const MANY_PIPES = 21;

interface Journey {
  readonly game: Game;
  /** The first pipe's x at each call. The second follows at `spacing`. */
  readonly xs: readonly number[];
  readonly spacing: number;
}

interface Scores {
  readonly scores: number[];
  readonly pipesLeft: number;
}

export const trials: Trials = (constants) => {
  const { BIRD_X, PIPE_WIDTH, PIPE_SPEED, STEP, SPAWN_TICKS, WIDTH } = constants;
  const level = BIRD_X - PIPE_WIDTH;
  const travel = PIPE_SPEED * STEP;
  const way = (from: number, calls: number): number[] =>
    Array.from({ length: calls }, (_, call) => Number((from - travel * call).toFixed(6)));
  const twoPipes = [-30, 30].map((by) => withGapMoved(pipeAt(0, constants), by));
  const firstMiss = (xs: readonly number[], scores: readonly number[]): number =>
    xs.findIndex((x, call) => scores[call] !== OPENING_SCORE + Number(x < level));

  return [
    // A pipe is followed as it moves, so an answer may mark it in any way that it likes.
    trial<Journey, Scores>({
      inputs: [
        way(level + 0.1, 4),
        [level],
        [level + 0.4, level - 0.3],
        way(WIDTH, Math.floor((WIDTH + PIPE_WIDTH) / travel)),
      ].map((xs) => ({
        xs,
        spacing: Math.max(travel * SPAWN_TICKS, BIRD_X + 1),
        game: gameWith(constants, { tick: 400, score: OPENING_SCORE, pipes: twoPipes }),
      })),
      probe: function* ({ newCode, watchGame }, { game: values, xs, spacing }) {
        const { addPoints } = newCode();
        const game = watchGame(values);
        const scores = [];
        for (const x of xs) {
          if (++game.tick % 50 === 0) yield;
          game.pipes.forEach((pipe, index) => (pipe.x = x + index * spacing));
          addPoints(game);
          scores.push(game.score ?? NaN);
        }
        return { scores, pipesLeft: game.pipes.length };
      },
      judge({ xs, spacing }, { scores, pipesLeft }) {
        if (pipesLeft < 2) return { mistake: 'removes-pipe', example: null };
        const miss = firstMiss(xs, scores);
        if (miss < 0) return null;
        const calls = xs.slice(Math.max(miss - 2, 0), miss + 1);
        // At the first call, the point may have come from the second pipe.
        const places =
          miss > 0
            ? { 'value.x-at-calls': calls }
            : { 'value.xs': [0, spacing].map((ahead) => (xs[0] as number) + ahead) };
        return mismatchOf(
          { 'game.score': OPENING_SCORE, ...places },
          { 'game.score': scores[miss] },
          { 'game.score': OPENING_SCORE + Number((xs[miss] as number) < level) },
        );
      },
      diagnose(cases) {
        const { input, output } = cases.at(-1) as (typeof cases)[number];
        const gained = (output.scores.at(-1) as number) - OPENING_SCORE;
        const firstChange = input.xs[output.scores.findIndex((score) => score !== OPENING_SCORE)];
        const changes = new Set(output.scores).size - 1;
        const wrong = cases.find(({ mismatch }) => mismatch) as (typeof cases)[number];
        const isEarly =
          (wrong.input.xs[firstMiss(wrong.input.xs, wrong.output.scores)] ?? 0) >= level;
        return firstThatFits({
          'changes-nothing': cases.every((each) =>
            each.output.scores.every((score) => score === OPENING_SCORE),
          ),
          'exact-place': gained === 0 && changes === 0,
          'forgets-score': gained < 0,
          'point-every-tick': changes > 10,
          'point-per-block': !isEarly && gained === 2 && changes === 1,
          'scores-early': isEarly || (firstChange ?? 0) >= level,
          'scores-late': gained === 1,
          'wrong-points': true,
        });
      },
    }),
    // An answer may remember the last pipe that it scored, so the next one must count too.
    trial<Omit<Journey, 'spacing'>, number>({
      inputs: [
        {
          xs: [WIDTH, ...way(level + 0.1, 3)],
          game: gameWith(constants, {
            pipes: Array.from({ length: MANY_PIPES }, () => pipeAt(0, constants)),
          }),
        },
      ],
      probe: ({ newCode, watchGame }, { game: values, xs }) => {
        const { addPoints } = newCode();
        const game = watchGame(values);
        for (const pipe of game.pipes) {
          game.pipes = [pipe];
          for (pipe.x of xs) addPoints(game);
        }
        return game.score;
      },
      judge: (_, score) =>
        score === MANY_PIPES
          ? null
          : mismatchOf(
              { 'value.passed': MANY_PIPES },
              { 'game.score': score },
              { 'game.score': MANY_PIPES },
              'scores-once',
            ),
    }),
  ];
};
