import type { Constants } from '../../teaching/program.js';
import { say } from '../words.js';
import {
  faultOf,
  firstThatFits,
  gameWith,
  isNear,
  listed,
  pipeAt,
  type Finding,
  type Pipe,
  type Trial,
  type Try,
} from './trial.js';

/** This far past the left edge, a pipe is surely not wanted. Nearer, it may be dropped or kept. */
const LONG_GONE = -400;

/** Some faults need a past, such as one pipe that is added again and again. */
function followLongFlight(attempt: Try, constants: Constants): Finding | null {
  const { WIDTH, PIPE_SPEED, SPAWN_TICKS, STEP } = constants;
  const ticks = Math.round(3.2 * SPAWN_TICKS);
  const [got = []] = attempt<number[]>(
    `({ movePipes }, values) => {
      const game = $workshop.watchedGame(values);
      while (++game.tick <= ${ticks}) movePipes(game, ${STEP});
      return game.pipes.map(({ x }) => +x).filter((x) => !(x < 0)).slice(0, 9).sort((a, b) => a - b);
    }`,
    [gameWith(constants)],
  );
  const travel = PIPE_SPEED * STEP;
  const expected = [0, 1, 2, 3]
    .map((count) => WIDTH - travel * (ticks - count * SPAWN_TICKS))
    .filter((x) => x >= 0);
  // Rounding adds up, and a pipe may be moved on the tick that adds it.
  const isRight =
    got.length === expected.length &&
    expected.every((x, at) => Math.abs((got[at] ?? NaN) - x) < 2 * travel);
  return isRight
    ? null
    : faultOf(
        null,
        say('pipes.long', { ticks }),
        { 'each pipe.x': got },
        { 'each pipe.x': expected },
      );
}

export const tryPipes: Trial = (attempt, constants) => {
  const { WIDTH, HEIGHT, PIPE_WIDTH, PIPE_SPEED, SPAWN_TICKS, GAP_TOP, GAP_BOTTOM, STEP } =
    constants;
  const lastSeen = 0.5 - PIPE_WIDTH + PIPE_SPEED * STEP;
  const moves = [
    { tick: 1, xs: [200], dt: 0.1 },
    { tick: 7, xs: [100, 268], dt: STEP },
    { tick: 500, xs: [lastSeen, 133], dt: STEP },
    { tick: 700, xs: [LONG_GONE, 100, 268], dt: STEP },
    ...[SPAWN_TICKS, 2 * SPAWN_TICKS, 3 * SPAWN_TICKS, 5 * SPAWN_TICKS].map((tick) => ({
      tick,
      xs: [150],
      dt: STEP,
    })),
    ...[-1, 1, SPAWN_TICKS / 2].map((more) => ({
      tick: Math.round(SPAWN_TICKS + more),
      xs: [150],
      dt: STEP,
    })),
  ];
  const lists = attempt<Pipe[]>(
    `({ movePipes }, { game: values, dt }) => {
      const game = $workshop.watchedGame(values);
      movePipes(game, dt);
      const brief = (pipe) => ({ x: pipe?.x, gapTop: pipe?.gapTop, gapBottom: pipe?.gapBottom, passed: pipe?.passed ?? false });
      return Array.isArray(game.pipes) ? game.pipes.slice(0, 9).map(brief) : [brief()];
    }`,
    moves.map(({ tick, xs, dt }) => ({
      game: gameWith(constants, { tick, pipes: xs.map((x) => pipeAt(x, constants)) }),
      dt,
    })),
  );

  const cases = moves.map(({ tick, xs, dt }, index) => {
    const pipes = [...(lists[index] as Pipe[])].sort((a, b) =>
      typeof a.x === 'number' && typeof b.x === 'number' ? a.x - b.x : 0,
    );
    const travel = PIPE_SPEED * dt;
    const moved = xs.filter((x) => x > LONG_GONE).map((x) => x - travel);
    const isDue = tick % SPAWN_TICKS === 0;
    const got = pipes.map(({ x }) => x);
    const is = (expected: readonly number[]): boolean =>
      got.length === expected.length && expected.every((x, at) => isNear(got[at], x));
    const expected = isDue ? [...moved, WIDTH] : moved;
    const isSpawnedFirst = isDue && is([...moved, WIDTH - travel]);
    return {
      tick,
      xs,
      dt,
      travel,
      moved,
      got,
      is,
      expected,
      isSpawnedFirst,
      newest: isDue ? pipes.at(-1) : undefined,
      isRight: is(expected) || isSpawnedFirst,
    };
  });

  const wrong = cases.find(({ isRight }) => !isRight);
  if (wrong) {
    const { tick, xs, dt, travel, moved, got, is, expected } = wrong;
    const [first = 0, ...rest] = xs;
    const mistake = firstThatFits({
      'changes-nothing': cases.every((each) => each.is(each.xs)),
      'wrong-way': is(xs.map((x) => x + travel)),
      'no-dt':
        is(xs.map((x) => x - PIPE_SPEED)) ||
        (is(xs.map((x) => x - PIPE_SPEED * STEP)) && dt !== STEP),
      'drops-early': first === lastSeen && is(moved.slice(1)),
      'never-removed': first === LONG_GONE && is([first - travel, ...moved]),
      'skips-a-pipe': first === LONG_GONE && is([rest[0] ?? 0, ...moved.slice(1)]),
      'never-spawns': cases.every((each) => each.is(each.moved)),
    });
    return faultOf(
      mistake,
      listed({ 'game.tick': tick, dt, 'each pipe.x': xs }),
      { 'each pipe.x': got },
      { 'each pipe.x': expected },
    );
  }

  const astray = followLongFlight(attempt, constants);
  if (astray) return astray;

  // A gap that differs from pipe to pipe is the learner's own idea, and fine if it is in the field.
  const spawned = cases.flatMap(({ newest }) => newest ?? []);
  const isVaried = new Set(spawned.map(({ gapTop }) => gapTop)).size > 1;
  const isSound = ({ gapTop, gapBottom, passed }: Pipe): boolean =>
    !passed &&
    (isVaried
      ? typeof gapTop === 'number' &&
        typeof gapBottom === 'number' &&
        gapTop >= 0 &&
        gapTop < gapBottom &&
        gapBottom <= HEIGHT
      : isNear(gapTop, GAP_TOP) && isNear(gapBottom, GAP_BOTTOM));
  const odd = spawned.find((pipe) => !isSound(pipe));
  const valuesOf = ({ gapTop, gapBottom, passed }: Pipe): Record<string, unknown> => ({
    'pipe.gapTop': gapTop,
    'pipe.gapBottom': gapBottom,
    'pipe.passed': passed,
  });
  if (odd)
    return faultOf(
      null,
      listed({ 'game.tick': SPAWN_TICKS }),
      valuesOf(odd),
      valuesOf(pipeAt(WIDTH, constants)),
    );
  if (isVaried) return { remark: 'random-gaps' };
  return cases.some(({ isSpawnedFirst }) => isSpawnedFirst) ? { remark: 'spawns-first' } : {};
};
