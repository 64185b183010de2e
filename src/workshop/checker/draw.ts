// A picture may be in any style, so nothing is compared with ours. Each thing is judged by what
// changes on the canvas when that thing, and it alone, is moved.
import { coversCanvas, marksOf, paintAt, type Mark } from '../marks.js';
import type { Command } from '../sandbox/recorder.js';
import { say, type Mistake, type Picture } from '../words.js';
import { gameWith, listed, pipeAt, type Finding, type PlainGame, type Trial } from './trial.js';

export const tryDraw: Trial = (attempt, constants) => {
  const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, GAP_TOP, GAP_BOTTOM, HEIGHT, WIDTH } = constants;
  const [high, low, near, far] = [70, 150, 110, 110 + 168];
  const game = (y: number, xs: number[], score: number): PlainGame =>
    gameWith(constants, {
      tick: 300,
      score,
      bird: { y, velocity: 0 },
      pipes: xs.map((x) => pipeAt(x, constants)),
    });
  const usual = game(high, [near, far], 7);
  const games = [
    usual,
    game(low, [near, far], 7),
    game(high, [WIDTH + 30], 7),
    game(high, [near, far], 3),
    { ...usual, pipes: usual.pipes.map((pipe) => ({ ...pipe, gapTop: 30, gapBottom: 110 })) },
  ];

  // Each is drawn after the usual one, since a canvas keeps its styles and its path from frame to frame.
  const drawn = attempt<{ first: Command[]; second: Command[]; isChanged: boolean }>(
    `({ draw }, [usual, values]) => {
      const paint = $workshop.newCanvas();
      const rules = ({ tick, score, lost, bird, pipes }) => JSON.stringify([tick, score, lost, bird.y, bird.velocity, pipes.map(({ x }) => x)]);
      $workshop.seed = 1;
      const first = paint(draw, $workshop.watchedGame(usual));
      const game = $workshop.watchedGame(values);
      return { first, second: paint(draw, game), isChanged: rules(game) !== rules(values) };
    }`,
    games.map((each) => [usual, each]),
  );
  const frames = drawn.map(({ first, second }) =>
    marksOf([...first, ...second]).slice(marksOf(first).length),
  );
  const [base, birdMoved, noPipes, rescored, gapMoved] = frames as [
    Mark[],
    Mark[],
    Mark[],
    Mark[],
    Mark[],
  ];

  const given = listed({ 'bird.y': high, 'each pipe.x': [near, far], 'game.score': 7 });
  const fault = (mistake: Mistake | null, picture: Picture): Finding => ({
    fault: {
      mistake,
      given,
      got: say(`picture.${picture}.got`),
      expected: say(`picture.${picture}.expected`),
    },
  });
  const differsAt = (other: Mark[], x: number, y: number): boolean =>
    paintAt(base, x, y) !== paintAt(other, x, y);
  const missingFrom = (marks: Mark[], other: Mark[]): Mark[] => {
    const known = new Set(other.map((mark) => JSON.stringify(mark)));
    return marks.filter((mark) => !known.has(JSON.stringify(mark)));
  };
  /** The width and height of all that moves with the bird, and shows, where the bird should be. */
  const birdSize = (marks: Mark[], other: Mark[], y: number): number[] => {
    const pieces = missingFrom(marks, other).filter(({ left, top, right, bottom }) => {
      const [across, down] = [(left + right) / 2, (top + bottom) / 2];
      const isThere =
        Math.abs(across - BIRD_X - BIRD_SIZE / 2) <= BIRD_SIZE * 0.9 &&
        Math.abs(down - y - BIRD_SIZE / 2) <= BIRD_SIZE * 1.1;
      const isSmall = Math.max(right - left, bottom - top) <= 2.2 * BIRD_SIZE;
      return isThere && isSmall && paintAt(marks, across, down) !== paintAt(other, across, down);
    });
    const span = (from: 'left' | 'top', to: 'right' | 'bottom'): number =>
      Math.max(...pieces.map((piece) => piece[to])) -
      Math.min(...pieces.map((piece) => piece[from]));
    return [span('left', 'right'), span('top', 'bottom')];
  };
  const sizes = [...birdSize(base, birdMoved, high), ...birdSize(birdMoved, base, low)];

  if (drawn.some(({ isChanged }) => isChanged)) return fault('draw-changes-game', 'game');
  if (!coversCanvas(base)) return fault('no-clear', 'clear');
  if (base.length > 1 && coversCanvas(base.slice(-1)) && base.at(-1)?.isSolid)
    return fault('clears-last', 'blank');
  const isSmeared =
    missingFrom(base, birdMoved).length === 0 && missingFrom(birdMoved, base).length > 0;
  if (isSmeared) return fault('no-begin-path', 'smear');
  if (sizes.some((size) => size < BIRD_SIZE / 2)) return fault(null, 'bird');

  // A lip may stick out a little, and the ground or a score may lie over an end.
  const shows = (xs: number[], y: number): boolean =>
    [near, far].every((x) => xs.every((offset) => differsAt(noPipes, x + offset, y)));
  const strays = (xs: number[], ys: number[]): boolean =>
    xs.some((offset) => ys.some((y) => differsAt(noPipes, near + offset, y)));
  const inside = [6, PIPE_WIDTH - 6];
  const [uppers, lowers] = [
    [GAP_TOP * 0.55, GAP_TOP - 4],
    [GAP_BOTTOM + 4, (GAP_BOTTOM + HEIGHT) / 2],
  ];
  const reaches = (edge: number): boolean =>
    missingFrom(base, noPipes).some(
      ({ top, bottom, left, right }) =>
        left < near + 6 && right > near + 6 && top - 3 <= edge && edge <= bottom + 3,
    );
  if (!uppers.every((y) => shows(inside, y)) || !reaches(0)) return fault(null, 'upper');
  if (!lowers.every((y) => shows(inside, y)) || !reaches(HEIGHT - 20)) return fault(null, 'lower');
  if (strays(inside, [GAP_TOP + 7, (GAP_TOP + GAP_BOTTOM) / 2, GAP_BOTTOM - 7]))
    return fault(null, 'gap');
  if (strays([-10, PIPE_WIDTH + 10], [...uppers, ...lowers])) return fault(null, 'width');

  const isOnCanvas = ({ left, top, right, bottom }: Mark): boolean =>
    right > 0 && left < WIDTH && (top + bottom) / 2 > 0 && (top + bottom) / 2 < HEIGHT;
  const scoreMarks = missingFrom(base, rescored).filter(isOnCanvas);
  const isScore = ({ text }: Mark): boolean =>
    !text || /(^|\D)0*7(\D|$)|\p{Extended_Pictographic}/u.test(text);
  if (!scoreMarks.some(isScore)) return fault(null, 'score');

  const standsOut = (marks: Mark[]): boolean =>
    marks.some((mark) => {
      const at = [(mark.left + mark.right) / 2, (mark.top + mark.bottom) / 2] as const;
      return (
        mark.text &&
        isScore(mark) &&
        paintAt(marks, ...at) !==
          paintAt(
            marks.filter((each) => each !== mark),
            ...at,
          )
      );
    });
  if (scoreMarks.every(({ text }) => text) && ![base, noPipes].some(standsOut))
    return { remark: 'hidden-score' };
  if (missingFrom(base, gapMoved).length === 0) return { remark: 'fixed-gap' };
  const isMisleading = sizes.some((size) => size >= 2 * BIRD_SIZE || size <= BIRD_SIZE / 2);
  return isMisleading ? { remark: 'bird-size' } : {};
};
