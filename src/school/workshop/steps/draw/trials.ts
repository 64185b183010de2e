// A picture may be in any style, so nothing is compared with ours. Each thing is judged by what
// changes on the canvas when that thing, and it alone, is changed.
import { ModelCanvas, type Ignored } from '../../drawing/model-canvas.js';
import { leftoverAfter } from '../../drawing/shapes.js';
import { quoted, type Message } from '../../messages/message.js';
import type { Command } from '../../sandbox/canvas-api.js';
import type { Tools } from '../../sandbox/inside/tools.js';
import type { Game, Pipe } from '../../sandbox/game.js';
import { phrase, type Mistake, type Remark } from '../words.js';
import { findBird, findPipes, findScore, type Finding, type Pictures } from './parts.js';
import {
  firstThatFits,
  gameWith,
  LATE,
  pipeAt,
  trial,
  withFixedEdges,
  withGapMoved,
  type Mismatch,
  type Trial,
  type Trials,
} from '../trial.js';

/** A see-through wash that leaves a trail counts as clearing. */
const MOST_LEFTOVER = 0.96;

interface Drawing {
  /** The same game twice, since a canvas keeps its styles and its path from frame to frame. */
  readonly frames: [Command[], Command[]];
  readonly changesGame: boolean;
}

/** Runs in the sandbox. */
function* drawEach(tools: Tools, games: readonly Game[]): Generator<void, Drawing[]> {
  const summary = ({ tick, score, lost, bird, pipes }: Game): string =>
    JSON.stringify([tick, score, lost, bird?.y, bird?.velocity, pipes?.map(({ x }) => x)]);
  const drawings = [];
  for (const values of games) {
    const { draw } = tools.newCode();
    const { ctx, takeFrame } = tools.newCanvas();
    const game = tools.watchGame(values);
    const frame = (): Command[] => {
      draw(ctx, game);
      return takeFrame();
    };
    drawings.push({ frames: [frame(), frame()], changesGame: summary(game) !== summary(values) });
    yield;
  }
  return drawings as Drawing[];
}

const sentenceFor = ({ kind, name, value }: Ignored): Message =>
  phrase(`ignored.${kind}`, { name, value: quoted(value) });

export const trials: Trials = (constants, files) => {
  const { HEIGHT, WIDTH, BIRD_SIZE, PIPE_WIDTH } = constants;
  const pipesAt = (...xs: number[]): Game['pipes'] => xs.map((x) => pipeAt(x, constants));
  const usual = gameWith(constants, {
    tick: 300,
    score: 7,
    bird: { y: 70, velocity: 60 },
    pipes: pipesAt(110, 278),
  });

  function judgeFrames({ frames, changesGame }: Drawing): Mismatch | null {
    const canvas = new ModelCanvas(files);
    canvas.paintFrame(frames[0]);
    const { matrix, pathLength } = canvas;
    const shapes = canvas.paintFrame(frames[1]);
    const badColor = canvas.ignored.find(({ kind }) => kind === 'color');
    const mistake = firstThatFits({
      'draw-changes-game': changesGame,
      'no-such-color': Boolean(badColor),
      'no-restore': canvas.matrix.some(
        (value, index) => Math.abs(value - (matrix[index] as number)) > 1e-6,
      ),
      'no-clear': leftoverAfter(shapes) > MOST_LEFTOVER,
      'clears-last':
        shapes.some(({ mode }, index) => mode !== 'erase' && index < shapes.length - 1) &&
        leftoverAfter(shapes.slice(-1)) === 0,
      'no-begin-path': canvas.pathLength > pathLength,
    });
    const cause =
      mistake === 'no-such-color'
        ? badColor
        : canvas.ignored.find(({ name }) => name === 'clearRect');
    const isPartly = mistake === 'no-clear' && shapes.some(({ mode }) => mode === 'erase');
    const detail = cause ? sentenceFor(cause) : isPartly ? phrase('partlyCleared') : undefined;
    return mistake && { mistake, example: null, detail };
  }

  /** Draws a game and a changed one, and looks for the difference. */
  function comparison(
    change: Partial<Game>,
    find: (pictures: Pictures) => Finding,
    game = usual,
  ): Trial {
    const changed = { ...game, ...change };
    type Look = { finding: Finding; ignored: Ignored[] };
    // The verdict and the remark both ask, and looking is the slowest part of a check.
    const looks = new WeakMap<Drawing[], Look>();
    const look = (drawings: Drawing[]): Look => {
      if (looks.has(drawings)) return looks.get(drawings) as Look;
      const canvases = drawings.map(() => new ModelCanvas(files));
      const [shapes = [], otherShapes = []] = drawings.map(({ frames }, index) =>
        frames.map((frame) => canvases[index]?.paintFrame(frame)).at(-1),
      );
      const finding = find({ game, shapes, otherGame: changed, otherShapes, constants });
      looks.set(drawings, { finding, ignored: canvases[0]?.ignored ?? [] });
      return look(drawings);
    };
    return trial<Game[], Drawing[]>({
      inputs: [[game, changed]],
      probe: drawEach,
      judge(_, drawings) {
        const { finding, ignored } = look(drawings);
        const call = ignored.find(({ kind }) => kind === 'call');
        if (!finding.mistake) return null;
        return { mistake: finding.mistake, example: null, detail: call && sentenceFor(call) };
      },
      remark([only]) {
        const { finding, ignored } = look(only?.output ?? []);
        return finding.remark ?? (ignored[0] ? (`ignored-${ignored[0].kind}` as Remark) : null);
      },
    });
  }

  const states: Partial<Game>[] = [
    gameWith(constants),
    { lost: true, bird: { y: HEIGHT - BIRD_SIZE + 1, velocity: 300 } },
    { lost: true, bird: { y: -1, velocity: -150 }, score: 0 },
    { ...LATE, bird: { y: 200, velocity: -180 }, pipes: pipesAt(-30, 138, 306) },
  ];
  const stateTrial = (inputs: Game[], judge: (drawing: Drawing) => Mismatch | null): Trial =>
    trial<Game[], Drawing[]>({
      inputs: inputs.map((game) => [game]),
      probe: drawEach,
      judge: (_, [drawing]) => judge(drawing as Drawing),
    });
  /** A game-over screen may hide the picture or freeze it, so fewer things are wrong in these states. */
  const ALWAYS_WRONG: readonly (Mistake | null)[] = [
    'draw-changes-game',
    'no-such-color',
    'no-restore',
  ];
  /** Pipes side by side, so that one is behind the score wherever that is. */
  const wall = Array.from(
    { length: Math.ceil(WIDTH / PIPE_WIDTH) },
    (_, index) => index * PIPE_WIDTH,
  );
  const uneven = usual.pipes.map((pipe, index) => withGapMoved(pipe, index ? -20 : -30));
  function findUnevenPipes(pictures: Pictures): Finding {
    const finding = findPipes(pictures);
    const takenAs = uneven.map((pipe) => withFixedEdges(pipe, constants));
    const isFixed = (way: number): boolean => {
      const pipes = takenAs.map((ways) => ways[way] as Pipe);
      return !findPipes({ ...pictures, game: { ...pictures.game, pipes } }).mistake;
    };
    return finding.mistake && [0, 1, 2].some(isFixed) ? { remark: 'fixed-gap' } : finding;
  }

  return [
    stateTrial([usual], judgeFrames),
    stateTrial(
      states.map((state) => ({ ...usual, ...state })),
      (drawing) =>
        [judgeFrames(drawing)].find(
          (mismatch) => mismatch && ALWAYS_WRONG.includes(mismatch.mistake),
        ) ?? null,
    ),
    comparison({ bird: { ...usual.bird, y: 150 } }, findBird),
    comparison({ pipes: pipesAt(WIDTH + 30) }, findPipes),
    comparison({ score: 3 }, findScore, { ...usual, pipes: pipesAt(WIDTH) }),
    // The bird must not depend on the score, the tick or its velocity, as one that was mistaken for them would.
    comparison({ bird: { y: 40, velocity: 0 } }, findBird, gameWith(constants, { tick: 1 })),
    comparison(
      { score: 3 },
      (pictures) =>
        findScore(pictures).mistake === 'score-camouflaged' ? { remark: 'score-on-pipe' } : {},
      { ...usual, pipes: pipesAt(...wall) },
    ),
    comparison({ pipes: pipesAt(WIDTH + 30) }, findUnevenPipes, {
      ...usual,
      ...LATE,
      pipes: uneven,
    }),
  ];
};
