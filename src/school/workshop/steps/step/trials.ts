import type { Game } from '../../sandbox/game.js';
import { mismatchOf, shown } from '../examples.js';
import { firstThatFits, gameWith, isNear, LATE, pipeAt, trial, type Trials } from '../trial.js';

type Values = Record<
  'game.tick' | 'game.lost' | 'game.score' | 'bird.y' | 'bird.velocity' | 'value.xs',
  unknown
>;

const valuesOf = ({ tick, lost, score, bird, pipes }: Game): Values => ({
  'game.tick': tick,
  'game.lost': lost,
  'game.score': score,
  'bird.y': bird.y,
  'bird.velocity': bird.velocity,
  'value.xs': pipes.map(({ x }) => x),
});

const isSame = (one: unknown, other: unknown): boolean =>
  typeof other === 'number' ? isNear(one, other) : shown(one) === shown(other);

const differences = (one: Values, other: Values): (keyof Values)[] =>
  (Object.keys(other) as (keyof Values)[]).filter((name) => !isSame(one[name], other[name]));

export const trials: Trials = (constants) => {
  const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, HEIGHT, SPAWN_TICKS, GAP_TOP } = constants;
  const game = (y: number, velocity: number, x: number, more: Partial<Game> = {}): Game =>
    gameWith(constants, {
      tick: 10,
      bird: { y, velocity },
      pipes: [x, x + 168].map((at) => pipeAt(at, constants)),
      ...more,
    });
  const [lowest, level] = [HEIGHT - BIRD_SIZE, BIRD_X - PIPE_WIDTH];
  const games = {
    plain: game(100, 50, 120),
    alone: game(100, 50, 120, { pipes: [pipeAt(300, constants)] }),
    inGap: game(GAP_TOP + 30, 0, BIRD_X),
    late: game(GAP_TOP + 30, 0, level + 0.1, LATE),
    floor: game(lowest - 0.5, 100, 120),
    ceiling: game(0.5, -100, 120),
    arriving: game(GAP_TOP - 30, 0, BIRD_X + BIRD_SIZE + 0.3),
    rising: game(GAP_TOP + 0.5, -100, BIRD_X),
    passing: game(GAP_TOP + 30, 0, level + 0.1),
    spawning: game(100, 0, 120, { tick: SPAWN_TICKS - 1 }),
    lost: game(lowest + 0.5, 300, 120, { lost: true }),
    crashAndPass: game(lowest - 0.5, 100, level + 0.1),
    // These would crash with no move at all, and so tell a late test from a missing one.
    belowFloor: game(lowest + 1, 100, 120),
    inPipe: game(GAP_TOP - 30, 0, BIRD_X),
    inOnlyPipe: game(GAP_TOP - 30, 0, BIRD_X, { pipes: [pipeAt(BIRD_X, constants)] }),
    past: game(GAP_TOP + 30, 0, level - 1),
  };
  type Name = keyof typeof games;

  return [
    trial<Game, [got: Game, expected: Game]>({
      inputs: Object.values(games),
      // Our answer calls the same functions, so only the order and the conditions can differ.
      probe: ({ newCode, ours, watchGame }, values) =>
        [newCode().step, ours.step].map((step) => {
          const game = watchGame(values);
          step(game);
          const { tick, score, owed, bird, pipes } = game;
          return {
            ...{ tick, score, owed, lost: Boolean(game.lost) },
            bird: { y: bird?.y, velocity: bird?.velocity },
            pipes: Array.from(pipes ?? [], (pipe) => ({ ...pipe })).slice(0, 9),
          };
        }) as [Game, Game],
      judge(before, games) {
        const [got, expected] = games.map(valuesOf) as [Values, Values];
        const names = differences(got, expected);
        const isOutcome = names.some((name) => /lost|score/.test(name));
        const places: typeof names = isOutcome ? ['bird.y', 'value.xs'] : [];
        const causes: typeof names = before.lost ? ['game.lost'] : [...places, ...names];
        const pick = (values: Values, only = names): Partial<Values> =>
          Object.fromEntries(only.map((name) => [name, values[name]]));
        return names.length > 0
          ? mismatchOf(pick(valuesOf(before), causes), pick(got), pick(expected))
          : null;
      },
      diagnose(cases) {
        const caseFor = (name: Name): (typeof cases)[number] =>
          cases[Object.keys(games).indexOf(name)] as (typeof cases)[number];
        const got = (name: Name): Values => valuesOf(caseFor(name).output[0]);
        const isWrong = (name: Name, value: keyof Values): boolean =>
          differences(got(name), valuesOf(caseFor(name).output[1])).includes(value);
        const changed = differences(got('plain'), valuesOf(games.plain));
        const loses = (name: Name): boolean => caseFor(name).output[0].lost;
        return firstThatFits({
          'changes-nothing': changed.length === 0,
          'many-steps': caseFor('plain').output[0].tick > games.plain.tick + 10,
          'loses-at-once': loses('plain') || loses('inGap'),
          'no-tick': !changed.includes('game.tick'),
          'wrong-tick': isWrong('plain', 'game.tick'),
          'bird-stands-still': !changed.includes('bird.y'),
          'no-move-pipes': !changed.includes('value.xs'),
          'wrong-time': isWrong('plain', 'bird.y') || isWrong('plain', 'value.xs'),
          'never-loses': !loses('belowFloor') && !loses('inOnlyPipe') && !loses('inPipe'),
          'overwrites-lost': loses('inOnlyPipe') && !loses('inPipe'),
          'no-border-test': !loses('belowFloor'),
          'no-pipe-test': !loses('inOnlyPipe'),
          'tests-before-moving': (['floor', 'ceiling', 'arriving', 'rising'] as const).some(
            (name) => !loses(name),
          ),
          'never-scores': got('past')['game.score'] === 0,
          'wrong-points': isWrong('past', 'game.score') || isWrong('plain', 'game.score'),
          'scores-before-moving': isWrong('passing', 'game.score'),
          'counts-late': isWrong('spawning', 'value.xs'),
          'plays-on': caseFor('lost').mismatch !== null,
          'score-first': isWrong('crashAndPass', 'game.score'),
        });
      },
    }),
  ];
};
