import type { Constants } from '../../../../article/examples/plain-game.js';
import type { Tools } from '../../sandbox/inside/tools.js';
import type { Game, Pipe } from '../../sandbox/game.js';
import type { Mistake } from '../words.js';
import { mismatchOf } from '../examples.js';
import {
  firstThatFits,
  gameWith,
  isNear,
  LATE,
  pipeAt,
  trial,
  withGapMoved,
  type Mismatch,
  type Trial,
  type Trials,
} from '../trial.js';

/** This far past the left edge, a pipe is surely not wanted. Nearer, it may be dropped or kept. */
const LONG_GONE = -400;
const XS = 'value.xs';

/** One call moves the pipes that are there. What it adds or drops is judged in a flight. */
function moveTrial(constants: Constants): Trial {
  const { PIPE_SPEED, STEP } = constants;
  const input = (values: Partial<Game>, dt: number): { game: Game; dt: number } => ({
    game: gameWith(constants, values),
    dt,
  });
  const uneven = [110, 278].map((x, index) => withGapMoved(pipeAt(x, constants), index ? 30 : -50));
  return trial({
    inputs: [
      input({ tick: 1, pipes: [pipeAt(200, constants)] }, 0.1),
      input({ tick: 300, pipes: uneven }, STEP),
      input({ ...LATE, pipes: uneven }, STEP),
    ],
    probe: ({ newCode, watchGame }, { game: values, dt }) => {
      const game = watchGame(values);
      newCode().movePipes(game, dt);
      return Array.isArray(game.pipes) ? game.pipes.slice(0, 9).map((pipe) => +pipe?.x) : [NaN];
    },
    judge({ game: { tick, pipes }, dt }, got: number[]) {
      const xs = pipes.map(({ x }) => x);
      const movedBy = (distance: number): number =>
        xs.filter((x) => got.some((each) => isNear(each, x - distance))).length;
      const travel = PIPE_SPEED * dt;
      if (movedBy(travel) === xs.length) return null;
      const mistake = firstThatFits({
        // A pipe at the right edge is a new one.
        'drops-early': got.filter((x) => x !== constants.WIDTH).length < xs.length,
        'pipes-stand-still': movedBy(0) === xs.length,
        'moves-one-pipe': movedBy(0) > 0,
        'wrong-way': got.every((x, index) => x > (xs[index] ?? -Infinity)),
        'no-dt': [PIPE_SPEED, PIPE_SPEED * STEP, 1, 2, 3, 4, 5].some(movedBy) && dt !== STEP,
        'wrong-speed': true,
      });
      const expected = xs.map((x) => x - travel);
      return mismatchOf(
        { 'game.tick': tick, dt, [XS]: xs },
        { [XS]: got },
        { [XS]: expected },
        mistake,
      );
    },
  });
}

/** A tick at which the list did more than move left. */
interface Event {
  readonly tick: number;
  readonly before: number[];
  readonly after: Pipe[];
  /** Whether one object is in the list twice. */
  readonly hasTwin: boolean;
}

interface Flight {
  readonly game: Game;
  readonly dt: number;
  readonly travel: number;
  readonly ticks: number;
}

/** Runs in the sandbox. Each new pipe meets other extremes of `Math.random`. */
function* fly(tools: Tools, { game: values, dt, travel, ticks }: Flight): Generator<void, Event[]> {
  const [LOW, HIGH, MAX_EVENTS] = [0, 0.9999, 16];
  const extremes = [
    [LOW, LOW],
    [HIGH, HIGH],
    [LOW, HIGH],
    [HIGH, LOW],
  ];
  const { movePipes } = tools.newCode();
  const game = tools.watchGame(values);
  const events: Event[] = [];
  let [before, added] = [game.pipes.map(({ x }) => x), 0];
  for (let tick = 1; tick <= ticks && events.length < MAX_EVENTS; tick++) {
    if (tick % 20 === 0) yield;
    game.tick = tick;
    tools.surroundings.now += dt * 1000;
    tools.surroundings.draws = extremes[added]?.slice() ?? [];
    movePipes(game, dt);
    const pipes = Array.isArray(game.pipes) ? game.pipes : [{} as Pipe];
    const xs: number[] = [];
    let isUsual = pipes.length === before.length && tick < ticks;
    for (let index = 0; index < pipes.length && index < 9; index++) {
      xs.push(+(pipes[index] as Pipe)?.x);
      isUsual &&= Math.abs((before[index] as number) - travel - (xs[index] as number)) < 0.005;
    }
    if (!isUsual) {
      const after = xs.map((x, index) => {
        const { gapTop, gapBottom, passed } = Object(pipes[index]) as Pipe;
        return { x, gapTop, gapBottom, passed };
      });
      events.push({ tick, before, after, hasTwin: new Set(pipes).size < pipes.length });
      if (xs.length > before.length) added += 1;
    }
    before = xs;
  }
  return events;
}

/** The pipes that an event added, and the expected places of those that it lost. */
function changesIn({ before, after }: Event, travel: number): { added: Pipe[]; lost: number[] } {
  const added = [...after];
  const lost = before
    .map((x) => x - travel)
    .filter((x) => {
      const index = added.findIndex((pipe) => isNear(pipe.x, x));
      if (index >= 0) added.splice(index, 1);
      return index < 0;
    });
  return { added, lost };
}

/** A gap that differs from pipe to pipe is the learner's own idea, and right if it can be flown. */
function judgeGaps(pipes: readonly Pipe[], constants: Constants): Mismatch | null {
  const { HEIGHT, WIDTH, BIRD_SIZE, GAP_TOP, GAP_BOTTOM } = constants;
  const valuesOf = ({ gapTop, gapBottom, passed }: Pipe): Record<string, unknown> => ({
    'pipe.gapTop': gapTop,
    'pipe.gapBottom': gapBottom,
    'pipe.passed': passed ?? false,
  });
  for (const pipe of pipes) {
    const { gapTop, gapBottom, passed } = pipe;
    const mistake = firstThatFits({
      'bad-pipe':
        typeof gapTop !== 'number' || typeof gapBottom !== 'number' || isNaN(gapTop + gapBottom),
      'born-passed': Boolean(passed),
      'gap-outside': gapTop < 0 || gapBottom > HEIGHT,
      'narrow-gap': gapBottom - gapTop < 2.5 * BIRD_SIZE,
      'wrong-gap': !gapsVary(pipes) && !(isNear(gapTop, GAP_TOP) && isNear(gapBottom, GAP_BOTTOM)),
    });
    const given = { 'pipe.x': pipe.x };
    if (mistake)
      return {
        ...mismatchOf(given, valuesOf(pipe), valuesOf(pipeAt(WIDTH, constants))),
        mistake,
        detail: undefined,
      };
  }
  return null;
}

const gapsVary = (pipes: readonly Pipe[]): boolean =>
  new Set(pipes.map(({ gapTop, gapBottom }) => `${gapTop} ${gapBottom}`)).size > 1;

/** A whole flight from a new game, so that an answer may keep time in any way that it likes. */
function flightTrial(constants: Constants, ticks: number): Trial {
  const { WIDTH, PIPE_WIDTH, PIPE_SPEED, SPAWN_TICKS, STEP } = constants;
  const travel = PIPE_SPEED * STEP;
  /** An answer that adds up seconds may be this many ticks out. */
  const slack = 2;
  const addedIn = (events: readonly Event[]): Pipe[] =>
    events.flatMap((event) => changesIn(event, travel).added);

  function judge(_: Flight, events: Event[]): Mismatch | null {
    let lastSpawn = 0;
    for (const event of events) {
      const { tick, before, after, hasTwin } = event;
      const { added, lost } = changesIn(event, travel);
      const waited = tick - lastSpawn;
      const isDue = Math.abs(waited - SPAWN_TICKS) <= slack;
      const isAtEdge = ({ x }: Pipe): boolean => isNear(x, WIDTH) || isNear(x, WIDTH - travel);
      const vanishes = lost.some((x) => x + PIPE_WIDTH > 0.005);
      const stays = added.some(({ x }) => before.some((old) => isNear(x, old)));
      const mistake: Mistake | null = firstThatFits({
        'same-object': hasTwin,
        'skips-a-pipe': vanishes && stays,
        'replaces-pipes': vanishes && added.some(isAtEdge),
        'wrong-speed': vanishes && added.length > 0 && !isDue,
        'drops-early': vanishes,
        'bad-pipe': added.some(({ x }) => isNaN(x)),
        'too-many-pipes': added.length > 1 || (added.length > 0 && waited < SPAWN_TICKS - slack),
        'never-spawns': waited > SPAWN_TICKS + slack && addedIn(events).length === 0,
        'too-few-pipes': waited > SPAWN_TICKS + slack,
        'spawns-elsewhere': !added.every(isAtEdge),
        'never-removed': after.some(({ x }) => x < LONG_GONE),
      });
      if (mistake) {
        const kept = before.map((x) => x - travel).filter((x) => x + PIPE_WIDTH > 0);
        const expected = tick % SPAWN_TICKS === 0 ? [...kept, WIDTH] : kept;
        const given = { 'game.tick': tick, [XS]: before };
        const { example } = mismatchOf(
          given,
          { [XS]: after.map(({ x }) => x) },
          { [XS]: expected },
        );
        return { mistake, example: waited > SPAWN_TICKS + slack ? null : example };
      }
      if (added.length > 0) lastSpawn = tick;
    }
    return judgeGaps(addedIn(events), constants);
  }

  return trial<Flight, Event[]>({
    inputs: [{ game: gameWith(constants), dt: STEP, travel, ticks }],
    probe: fly,
    judge,
    remark([flight]) {
      const added = addedIn(flight?.output ?? []);
      if (gapsVary(added)) return 'random-gaps';
      return isNear(added[0]?.x, WIDTH) ? null : 'spawns-first';
    },
  });
}

export const trials: Trials = (constants) => {
  const { WIDTH, PIPE_SPEED, SPAWN_TICKS, STEP } = constants;
  const ticksToLeave = (WIDTH - LONG_GONE) / (PIPE_SPEED * STEP);
  const ticks = Math.ceil(Math.max(ticksToLeave, 4 * SPAWN_TICKS)) + 20;
  return [moveTrial(constants), flightTrial(constants, ticks)];
};
