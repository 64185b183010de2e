// Finds the bird, the pipes and the score, from two pictures that differ in that one thing.
import type { Constants } from '../../../../article/examples/plain-game.js';
import { boundsOf, type Bounds, type Point } from '../../drawing/geometry.js';
import { colorAt, covers, differ, shapesOnlyIn, type Shape } from '../../drawing/shapes.js';
import type { Game, Pipe } from '../../sandbox/game.js';
import type { Mistake, Remark } from '../words.js';
import { firstThatFits } from '../trial.js';

export interface Pictures {
  readonly game: Game;
  readonly shapes: readonly Shape[];
  readonly otherGame: Game;
  readonly otherShapes: readonly Shape[];
  readonly constants: Constants;
}

export interface Finding {
  readonly mistake?: Mistake | null;
  readonly remark?: Remark;
}

/** The distance between the points that are looked at. */
const SPACING = 2;

const centerOf = ({ left, top, right, bottom }: Bounds): Point => [
  (left + right) / 2,
  (top + bottom) / 2,
];

/** The points within `bounds` at which two pictures differ. */
function differences(one: readonly Shape[], other: readonly Shape[], bounds: Bounds): Point[] {
  const changed = [...shapesOnlyIn(one, other), ...shapesOnlyIn(other, one)];
  const points: Point[] = [];
  for (let y = bounds.top + 0.5; y < bounds.bottom; y += SPACING) {
    for (let x = bounds.left + 0.5; x < bounds.right; x += SPACING) {
      if (
        changed.some((shape) => covers(shape, x, y)) &&
        differ(colorAt(one, x, y), colorAt(other, x, y))
      )
        points.push([x, y]);
    }
  }
  return points;
}

/** Whether something solid is painted later over the middle of this shape. */
function isPaintedOver(shape: Shape, shapes: readonly Shape[], own: readonly Shape[]): boolean {
  const [x, y] = centerOf(shape.bounds);
  return shapes
    .slice(shapes.indexOf(shape) + 1)
    .some(
      (later) =>
        !own.includes(later) &&
        later.color[3] > 0.9 &&
        later.mode !== 'under' &&
        covers(later, x, y),
    );
}

export function findBird({ game, shapes, otherGame, otherShapes, constants }: Pictures): Finding {
  const { BIRD_X, BIRD_SIZE } = constants;
  const look = (y: number, one: readonly Shape[], other: readonly Shape[]): Finding => {
    const [middleX, middleY] = [BIRD_X + BIRD_SIZE / 2, y + BIRD_SIZE / 2];
    const around = boundsOf([[middleX, middleY]], 3 * BIRD_SIZE);
    const own = shapesOnlyIn(one, other);
    const seen = boundsOf(differences(one, other, around), SPACING / 2);
    const sizes = [seen.right - seen.left, seen.bottom - seen.top];
    const offsetOf = (bounds: Bounds): number => {
      const [x, y] = centerOf(bounds);
      return Math.max(Math.abs(x - middleX), Math.abs(y - middleY));
    };
    const isUnseen = seen.left === Infinity;
    const there = isUnseen ? own.find(({ bounds }) => offsetOf(bounds) <= BIRD_SIZE) : undefined;
    const mistake = firstThatFits({
      'no-bird': own.length === 0,
      'bird-covered': there !== undefined && isPaintedOver(there, one, own),
      'bird-camouflaged': there !== undefined,
      'bird-misplaced': isUnseen || offsetOf(seen) > 1.15 * BIRD_SIZE,
      'bird-wrong-size': sizes.some((size) => size < BIRD_SIZE / 2 || size > 3 * BIRD_SIZE),
    });
    if (mistake) return { mistake };
    if (sizes.some((size) => size >= 2 * BIRD_SIZE || size <= BIRD_SIZE / 2))
      return { remark: 'bird-size' };
    return offsetOf(seen) > 0.4 * BIRD_SIZE ? { remark: 'bird-offset' } : {};
  };
  const high = look(game.bird.y, shapes, otherShapes);
  return high.mistake ? high : look(otherGame.bird.y, otherShapes, shapes);
}

export function findPipes({ game, shapes, otherShapes, constants }: Pictures): Finding {
  const { PIPE_WIDTH, HEIGHT } = constants;
  const own = shapesOnlyIn(shapes, otherShapes);

  const look = ({ x, gapTop, gapBottom }: Pipe): Mistake | null => {
    // A lip may stick out a little, and an edge may be a few pixels out.
    const [LIP, TOLERANCE] = [9, 5];
    const points = differences(shapes, otherShapes, {
      left: x - 12,
      right: x + PIPE_WIDTH + 12,
      top: 0,
      bottom: HEIGHT,
    });
    const within = (top: number, bottom: number): Bounds =>
      boundsOf(points.filter(([, y]) => y > top && y < bottom));
    const [upper, lower] = [within(0, gapTop + TOLERANCE), within(gapBottom - TOLERANCE, HEIGHT)];
    /** A pipe may end at the ground or behind a score bar, where the scenery has an edge too. */
    const endsWell = (y: number): boolean =>
      y < TOLERANCE + 1 ||
      y > HEIGHT - TOLERANCE - 1 ||
      differ(colorAt(otherShapes, x + 6, y - 3), colorAt(otherShapes, x + 6, y + 3));
    const isInside = ({ bounds }: Shape): boolean =>
      bounds.left < x + PIPE_WIDTH && bounds.right > x;
    const unseen = points.length === 0 ? own.find(isInside) : undefined;
    const fillsGap = within(gapTop + TOLERANCE + 1, gapBottom - TOLERANCE - 1).left < Infinity;
    const hasPart = ({ top, bottom }: Bounds): boolean => bottom - top > 2 * TOLERANCE;
    return firstThatFits({
      'no-pipes': own.length === 0,
      'pipe-covered': unseen !== undefined && isPaintedOver(unseen, shapes, own),
      'pipe-camouflaged':
        unseen !== undefined && unseen.bounds.bottom > 0 && unseen.bounds.top < HEIGHT,
      'pipe-misplaced': points.length === 0,
      'fills-gap': fillsGap,
      'no-upper-pipe': !hasPart(upper),
      'no-lower-pipe': !hasPart(lower),
      'upper-pipe-short': upper.bottom < gapTop - TOLERANCE || !endsWell(upper.top),
      'lower-pipe-short': lower.top > gapBottom + TOLERANCE || !endsWell(lower.bottom),
      'pipe-width': [upper, lower].some(
        ({ left, right }) => Math.abs(left - x) > LIP || Math.abs(right - x - PIPE_WIDTH) > LIP,
      ),
    });
  };
  const [first, second] = game.pipes.map(look);
  const isOnlyOne =
    (!first && second === 'pipe-misplaced') || (!second && first === 'pipe-misplaced');
  return { mistake: isOnlyOne ? 'one-pipe-drawn' : (first ?? second) };
}

export function findScore({ game, shapes, otherShapes, constants }: Pictures): Finding {
  const { WIDTH, HEIGHT } = constants;
  const own = shapesOnlyIn(shapes, otherShapes);
  const number = new RegExp(`(^|\\D)0*${game.score}(\\D|$)|\\p{Extended_Pictographic}`, 'u');
  const scores = own.filter(({ text, isPicture }) =>
    text === undefined ? isPicture : number.test(text),
  );
  const onCanvas = scores.filter(({ bounds }) => {
    const [, y] = centerOf(bounds);
    return bounds.right > 0 && bounds.left < WIDTH && y > 0 && y < HEIGHT;
  });
  const uncovered = onCanvas.filter((shape) => !isPaintedOver(shape, shapes, own));
  const clipped = ({ left, top, right, bottom }: Bounds): Bounds => ({
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, WIDTH),
    bottom: Math.min(bottom, HEIGHT),
  });
  const standsOut = (shape: Shape): boolean => {
    const without = shapes.filter((each) => each !== shape);
    return shape.hasShadow || differences(shapes, without, clipped(shape.bounds)).length > 0;
  };
  return {
    mistake: firstThatFits({
      'no-score': scores.length === 0,
      'score-off-canvas': onCanvas.length === 0,
      'score-covered': uncovered.length === 0,
      'score-camouflaged': uncovered.length > 0 && !uncovered.some(standsOut),
    }),
  };
}
