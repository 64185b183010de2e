import { CONSTANTS } from '../teaching/program.js';
import { STYLES, type Command } from './sandbox/recorder.js';

/** Something that was painted or cleared, as the upright box around it. */
export interface Mark {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Its color, or nothing where it was cleared. An emoji has colors of its own. */
  readonly paint: string;
  /** Whether nothing under it shows through. */
  readonly isSolid: boolean;
  readonly text?: string;
}

type Matrix = readonly [number, number, number, number, number, number];
type Corner = readonly [x: number, y: number];

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

const corners = (x: number, y: number, width: number, height: number): Corner[] => [
  [x, y],
  [x + width, y],
  [x, y + height],
  [x + width, y + height],
];

/** What each command would leave on a canvas. The checker runs where there is none, so it works that out. */
export function marksOf(commands: readonly Command[]): Mark[] {
  const marks: Mark[] = [];
  const saved: (typeof state)[] = [];
  let state = { ...STYLES, matrix: IDENTITY };
  let path: Corner[][] = [];

  const placed = (points: Corner[]): Corner[] => {
    const [a, b, c, d, e, f] = state.matrix;
    return points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
  };
  const mark = (
    points: Corner[],
    paint: unknown,
    { isSolid = true, margin: [across = 0, down = 0] = [0, 0], text = '' } = {},
  ): void => {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const box = {
      left: Math.min(...xs) - across,
      top: Math.min(...ys) - down,
      right: Math.max(...xs) + across,
      bottom: Math.max(...ys) + down,
    };
    if (box.left < box.right && box.top < box.bottom)
      marks.push({
        ...box,
        paint:
          paint === ''
            ? ''
            : JSON.stringify(
                state.shadowColor === STYLES.shadowColor ? paint : [paint, state.shadowColor],
              ).toLowerCase(),
        isSolid,
        text,
      });
  };
  const fill = (points: Corner[]): void => {
    const isSeeThrough =
      state.globalAlpha < 1 || /^(rgba|hsla|#\w{4}$|#\w{8}$)|\//.test(String(state.fillStyle));
    if (state.globalAlpha !== 0 && state.fillStyle !== 'transparent')
      mark(points, state.fillStyle, { isSolid: !isSeeThrough });
  };
  const stroke = (points: Corner[]): void => {
    const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = points;
    const half = state.lineWidth / 2;
    // One straight line grows sideways only, and may be thick enough to be a pipe.
    const isLine = points.length === 2 && state.lineCap === 'butt';
    const length = Math.hypot(x2 - x1, y2 - y1);
    const [across, down] = isLine
      ? [Math.abs(y2 - y1) / length, Math.abs(x2 - x1) / length]
      : [1, 1];
    mark(points, state.strokeStyle, { isSolid: false, margin: [half * across, half * down] });
  };
  const turn = (matrix: Matrix): void => void (state.matrix = times(state.matrix, matrix));

  for (const [name, ...values] of commands) {
    // As on a real canvas, text may stand for a number, and a call with NaN does nothing.
    const numbers = values.map((value) => (typeof value === 'symbol' ? NaN : Number(value)));
    const [a = NaN, b = NaN, c = NaN, d = NaN] = numbers;
    if (name in STYLES) {
      if (typeof values[0] !== 'symbol') Object.assign(state, { [name]: values[0] });
      continue;
    }
    switch (name) {
      case 'reset':
        [state, path] = [{ ...STYLES, matrix: IDENTITY }, []];
        mark(corners(0, 0, CONSTANTS.WIDTH, CONSTANTS.HEIGHT), '');
        break;
      case 'clearRect':
        mark(placed(corners(a, b, c, d)), '');
        break;
      case 'fillRect':
        fill(placed(corners(a, b, c, d)));
        break;
      case 'strokeRect':
        stroke(placed(corners(a, b, c, d)));
        break;
      case 'fillText':
      case 'strokeText': {
        const text = String(values[0]);
        const size = Number(/([\d.]+)px/.exec(String(state.font))?.[1] ?? 16);
        const width = size * Math.max([...text].length * 0.6, 1);
        const left = b - width * ({ center: 0.5, right: 1, end: 1 }[state.textAlign] ?? 0);
        const top = c - size * ({ top: 0, hanging: 0, middle: 0.5 }[state.textBaseline] ?? 0.85);
        const paint = /\p{Extended_Pictographic}/u.test(text)
          ? text
          : name === 'fillText'
            ? state.fillStyle
            : state.strokeStyle;
        mark(placed(corners(left, top, width, size)), paint, { isSolid: false, text });
        break;
      }
      case 'beginPath':
        path = [];
        break;
      case 'rect':
      case 'roundRect':
        path.push(placed(corners(a, b, c, d)));
        break;
      case 'arc':
      case 'ellipse': {
        const down = name === 'arc' ? c : d;
        path.push(placed(corners(a - c, b - down, 2 * c, 2 * down)));
        break;
      }
      case 'moveTo':
        path.push(placed([[a, b]]));
        break;
      case 'lineTo':
      case 'arcTo':
      case 'quadraticCurveTo':
      case 'bezierCurveTo': {
        const points = numbers.flatMap((x, index): Corner[] =>
          index % 2 === 0 && index + 1 < numbers.length ? [[x, numbers[index + 1] as number]] : [],
        );
        path.push([...(path.pop() ?? []), ...placed(points)]);
        break;
      }
      case 'fill':
        path.forEach(fill);
        break;
      case 'stroke':
        path.forEach(stroke);
        break;
      case 'save':
        saved.push({ ...state });
        break;
      case 'restore':
        state = saved.pop() ?? state;
        break;
      case 'translate':
        turn([1, 0, 0, 1, a, b]);
        break;
      case 'scale':
        turn([a, 0, 0, b, 0, 0]);
        break;
      case 'rotate':
        turn([Math.cos(a), Math.sin(a), -Math.sin(a), Math.cos(a), 0, 0]);
        break;
      case 'resetTransform':
      case 'setTransform':
      case 'transform':
        if (name !== 'transform') state.matrix = IDENTITY;
        if (numbers.length === 6) turn(numbers as unknown as Matrix);
    }
  }
  return marks;
}

const holds = ({ left, top, right, bottom }: Mark, x: number, y: number): boolean =>
  left <= x && x <= right && top <= y && y <= bottom;

const WHITE = /^"(white|#fff|#ffffff|rgb\(255, *255, *255\))"$/;

/** What is seen at a point: every paint there, down to the first that hides the rest. */
export function paintAt(marks: readonly Mark[], x: number, y: number): string {
  const there = marks.filter((each) => holds(each, x, y));
  const seen = there.slice(
    Math.max(
      there.findLastIndex(({ isSolid }) => isSolid),
      0,
    ),
  );
  const paints = [...new Set(seen.map(({ paint }) => paint))].filter(Boolean);
  // A cleared canvas is white already.
  return paints.filter((paint, index) => index > 0 || !WHITE.test(paint)).join();
}

/** Whether these marks leave nothing of the frame before. A see-through wash, for a trail, counts. */
export function coversCanvas(marks: readonly Mark[]): boolean {
  const large = marks.filter(({ left, right }) => right - left > CONSTANTS.WIDTH / 4);
  const across = (size: number): number[] =>
    Array.from({ length: 17 }, (_, index) => 0.5 + ((size - 1) * index) / 16);
  return across(CONSTANTS.WIDTH).every((x) =>
    across(CONSTANTS.HEIGHT).every((y) => large.some((each) => holds(each, x, y))),
  );
}
