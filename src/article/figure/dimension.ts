import { intersectionOf, type Box, type Point } from '../../core/box.js';
import { mix } from '../../core/limits.js';
import type { Thing } from '../../games/shell/drawing.js';
import type { Pen } from '../../games/shell/view/pen.js';

/** The shortest way from one thing to another, in field units. */
export interface Dimension {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
}

/** In CSS pixels, how far the bar at each end reaches to a side. */
const BAR = 5;

/** A round thing is measured from its center, less its radius. */
function coreOf(thing: Thing): [core: Box, radius: number] {
  const radius = thing.isRound ? thing.width / 2 : 0;
  const core = { x: thing.x + radius, y: thing.y + radius, width: 0, height: 0 };
  return [radius ? core : thing, radius];
}

/** Between the nearest edges. Where those face each other, it runs through the middle of the part that is in the picture. */
export function dimensionBetween(one: Thing, other: Thing, frame: Box): Dimension {
  const [[a, radiusA], [b, radiusB]] = [coreOf(one), coreOf(other)];
  const ends = (axis: keyof Point, size: 'width' | 'height'): [number, number] => {
    const low = Math.max(a[axis], b[axis]);
    const high = Math.min(a[axis] + a[size], b[axis] + b[size]);
    if (low > high) return a[axis] < b[axis] ? [high, low] : [low, high];
    const shared = intersectionOf({ ...frame, [axis]: low, [size]: high - low }, frame);
    const middle = shared ? shared[axis] + shared[size] / 2 : low;
    return [middle, middle];
  };
  const [[x1, x2], [y1, y2]] = [ends('x', 'width'), ends('y', 'height')];
  const whole = Math.hypot(x2 - x1, y2 - y1);
  const length = Math.max(whole - radiusA - radiusB, 0);
  const at = (distance: number): Point => {
    const share = whole && distance / whole;
    return { x: mix(x1, x2, share), y: mix(y1, y2, share) };
  };
  return { from: at(radiusA), to: at(radiusA + length), length };
}

/** The box around its line. */
export const boxOfDimension = ({ from, to }: Dimension): Box => ({
  x: Math.min(from.x, to.x),
  y: Math.min(from.y, to.y),
  width: Math.abs(to.x - from.x),
  height: Math.abs(to.y - from.y),
});

/** `scale` is in CSS pixels to a unit of the field. */
export function paintDimension(pen: Pen, ink: string, { from, to }: Dimension, scale: Point): void {
  const [dx, dy] = [(to.x - from.x) * scale.x, (to.y - from.y) * scale.y];
  const length = Math.hypot(dx, dy);
  if (length === 0) return;
  const side = { x: (-dy * BAR) / length / scale.x, y: (dx * BAR) / length / scale.y };
  for (const { x, y } of [from, to])
    pen.line(
      ink,
      [-1, 1].map((way) => ({ x: x + way * side.x, y: y + way * side.y })),
      1.5,
    );
  // Two arrowheads would fill a short line.
  if (length < 5 * BAR) return pen.line(ink, [from, to], 1.5);
  pen.arrow(ink, from, to, 1.5);
  pen.arrow(ink, to, from, 1.5);
}
