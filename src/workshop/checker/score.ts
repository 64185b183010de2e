import { faultOf, firstThatFits, gameWith, listed, pipeAt, type Trial } from './trial.js';

const OPENING_SCORE = 5;

export const tryScore: Trial = (attempt, constants) => {
  const { BIRD_X, PIPE_WIDTH, PIPE_SPEED, STEP, SPAWN_TICKS, WIDTH } = constants;
  const level = BIRD_X - PIPE_WIDTH;
  const travel = PIPE_SPEED * STEP;
  const way = (from: number, calls: number): number[] =>
    Array.from({ length: calls }, (_, call) => Number((from - travel * call).toFixed(6)));
  // A pipe is followed as it moves, so an answer may mark it in any way that it likes.
  const journeys = [
    way(level + 0.1, 4),
    [level],
    [level + 0.4, level - 0.3],
    way(WIDTH, Math.floor((WIDTH + PIPE_WIDTH) / travel)),
  ];
  const scores = attempt<number[]>(
    `({ addPoints }, { game: values, xs, spacing }) => {
      const game = $workshop.watchedGame(values);
      return xs.map((x) => {
        game.tick += 1;
        game.pipes.forEach((pipe, index) => (pipe.x = x + index * spacing));
        addPoints(game);
        return game.score;
      });
    }`,
    journeys.map((xs) => ({
      xs,
      spacing: Math.max(travel * SPAWN_TICKS, BIRD_X + 1),
      game: gameWith(constants, {
        tick: 400,
        score: OPENING_SCORE,
        pipes: [0, 0].map((x) => pipeAt(x, constants)),
      }),
    })),
  );
  // An answer may keep the last pipe that it scored, so the next one must count too.
  const [twice] = attempt<number>(
    `({ addPoints }, { game: values, xs }) => {
      const game = $workshop.watchedGame(values);
      for (const pipe of game.pipes) {
        game.pipes = [pipe];
        for (pipe.x of xs) addPoints(game);
      }
      return game.score;
    }`,
    [
      {
        xs: [WIDTH, ...way(level + 0.1, 3)],
        game: gameWith(constants, { pipes: [0, 0].map((x) => pipeAt(x, constants)) }),
      },
    ],
  );

  const cases = journeys.map((xs, index) => {
    const got = scores[index] as number[];
    return {
      xs,
      got,
      miss: xs.findIndex((x, call) => got[call] !== OPENING_SCORE + Number(x < level)),
    };
  });
  const wrong = cases.find(({ miss }) => miss >= 0);
  if (!wrong)
    return twice === 2
      ? {}
      : faultOf(null, listed({ 'pipes passed': 2 }), { 'game.score': twice }, { 'game.score': 2 });

  const { xs, got, miss } = wrong;
  const whole = cases.at(-1) as (typeof cases)[number];
  const gained = Number(whole.got.at(-1)?.toString()) - OPENING_SCORE;
  const isEarly = (xs[miss] as number) >= level;
  const mistake = firstThatFits({
    'changes-nothing': cases.every((each) => each.got.every((score) => score === OPENING_SCORE)),
    'point-every-tick': gained > 10,
    'point-per-block': !isEarly && got[miss] === OPENING_SCORE + 2 && gained === 2,
    'scores-early': isEarly && (gained === 1 || gained === 2),
    'scores-late': !isEarly && gained === 1,
  });
  const calls = xs.slice(Math.max(miss - 2, 0), miss + 1);
  return faultOf(
    mistake,
    listed({ 'game.score': OPENING_SCORE, 'pipe.x at each call': calls }),
    { 'game.score': got[miss] },
    { 'game.score': OPENING_SCORE + Number(!isEarly) },
  );
};
