import { STEPS } from '../steps.js';
import {
  faultOf,
  firstThatFits,
  gameWith,
  isNear,
  listed,
  pipeAt,
  shown,
  type PlainGame,
  type Trial,
} from './trial.js';

type Values = Record<string, unknown>;

const valuesOf = ({ tick, lost, score, bird, pipes }: PlainGame): Values => ({
  'game.tick': tick,
  'game.lost': lost,
  'game.score': score,
  'bird.y': bird.y,
  'bird.velocity': bird.velocity,
  'each pipe.x': pipes.map(({ x }) => x),
});

const isSame = (one: unknown, other: unknown): boolean =>
  typeof other === 'number' ? isNear(one, other) : shown(one) === shown(other);

export const tryStep: Trial = (attempt, constants) => {
  const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, HEIGHT, SPAWN_TICKS, GAP_TOP } = constants;
  const game = (y: number, velocity: number, x: number, more: Partial<PlainGame> = {}): PlainGame =>
    gameWith(constants, {
      tick: 10,
      bird: { y, velocity },
      pipes: [x, x + 168].map((at) => pipeAt(at, constants)),
      ...more,
    });
  const [lowest, level] = [HEIGHT - BIRD_SIZE, BIRD_X - PIPE_WIDTH];
  const games = {
    plain: game(100, 50, 120),
    floor: game(lowest - 0.5, 100, 120),
    ceiling: game(0.5, -100, 120),
    arriving: game(GAP_TOP - 30, 0, BIRD_X + BIRD_SIZE + 0.3),
    rising: game(GAP_TOP + 0.5, -100, BIRD_X),
    inGap: game(GAP_TOP + 30, 0, BIRD_X),
    passing: game(GAP_TOP + 30, 0, level + 0.1),
    spawning: game(100, 0, 120, { tick: SPAWN_TICKS - 1 }),
    lost: game(lowest + 0.5, 300, 120, { lost: true }),
    crashAndPass: game(lowest - 0.5, 100, level + 0.1),
  };
  // Our answer runs on the same functions, so that only the order and the conditions can differ.
  const results = attempt<[PlainGame, PlainGame]>(
    `(yours, values) =>
      [yours.step, ${STEPS.step.answer}].map((step) => {
        const game = $workshop.watchedGame(values);
        step(game);
        const { tick, score, bird, pipes } = game;
        return { tick, score, lost: Boolean(game.lost), bird: { y: bird?.y, velocity: bird?.velocity }, pipes: Array.from(pipes ?? [], (pipe) => ({ x: pipe?.x })).slice(0, 9) };
      })`,
    Object.values(games),
  );
  const cases = Object.entries(games).map(([name, before], index) => {
    const [got, expected] = (results[index] as [PlainGame, PlainGame]).map(valuesOf) as [
      Values,
      Values,
    ];
    const differing = Object.keys(expected).filter((key) => !isSame(got[key], expected[key]));
    return { name, before: valuesOf(before), got, expected, differing };
  });
  const wrong = cases.find(({ differing }) => differing.length > 0);
  if (!wrong) return {};

  const { name, before, got, expected, differing } = wrong;
  const isOnly = (key: string): boolean => String(differing) === key;
  const mistake = firstThatFits({
    'changes-nothing': cases.every((each) =>
      Object.keys(each.got).every((key) => isSame(each.got[key], each.before[key])),
    ),
    'plays-on': name === 'lost' && got['game.lost'] === true,
    'score-first': name === 'crashAndPass' && isOnly('game.score'),
    'counts-late': name === 'spawning' && isOnly('each pipe.x'),
  });
  const pick = (values: Values): Values =>
    Object.fromEntries(differing.map((key) => [key, values[key]]));
  return faultOf(mistake, listed(before), pick(got), pick(expected));
};
