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

/** The length that two ranges share, rounded to remove floating-point error. */
const shared = (from: number, size: number, otherFrom: number, otherSize: number): number =>
  Math.max(
    Number((Math.min(from + size, otherFrom + otherSize) - Math.max(from, otherFrom)).toFixed(7)),
    0,
  );

/** How far two boxes overlap on each axis. They meet only if they do on both. */
export const overlapOf = (one: Box, other: Box): Point => ({
  x: shared(one.x, one.width, other.x, other.width),
  y: shared(one.y, one.height, other.y, other.height),
});
