import { clamp, rounded } from './limits.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const centerOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** The square that reaches this far each way from a point. */
export const boxAround = ({ x, y }: Point, reach = 0): Box => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

/** A box that reaches this much further each way. */
export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The length that two ranges share. */
const shared = (from: number, size: number, otherFrom: number, otherSize: number): number =>
  Math.max(rounded(Math.min(from + size, otherFrom + otherSize) - Math.max(from, otherFrom)), 0);

/** How far two boxes overlap on each axis. They meet only if they do on both. */
export const overlapOf = (one: Box, other: Box): Point => ({
  x: shared(one.x, one.width, other.x, other.width),
  y: shared(one.y, one.height, other.y, other.height),
});

/** The part of a box that lies in another. It has no area if they only touch, and is null if they are apart. */
export function intersectionOf(one: Box, other: Box): Box | null {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = rounded(Math.min(one.x + one.width, other.x + other.width) - x);
  const height = rounded(Math.min(one.y + one.height, other.y + other.height) - y);
  return width < 0 || height < 0 ? null : { x, y, width, height };
}

/** The point of a box that is nearest to a point. */
export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.width),
  y: clamp(y, box.y, box.y + box.height),
});
