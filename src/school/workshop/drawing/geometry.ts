export type Point = readonly [x: number, y: number];
export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const multiply = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

export const transformed = ([a, b, c, d, e, f]: Matrix, points: readonly Point[]): Point[] =>
  points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** A closed outline. */
export const rectangle = (x: number, y: number, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

/** Points along an ellipse, which goes round as it does on a canvas. */
export function ellipse(values: readonly number[], isBackward: boolean): Point[] {
  const [x = 0, y = 0, radiusX = 0, radiusY = 0, rotation = 0, start = 0, end = 0] = values;
  const [TURN, POINTS] = [2 * Math.PI, 16];
  const asked = isBackward ? start - end : end - start;
  // Going backward from 0 to a whole turn also gives a whole circle.
  const sweep = asked >= TURN ? TURN : asked >= 0 ? asked : TURN - (-asked % TURN);
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const points = Array.from({ length: POINTS + 1 }, (_, index): Point => {
    const angle = start + ((isBackward ? -sweep : sweep) * index) / POINTS;
    return [radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
  });
  return transformed([cos, sin, -sin, cos, x, y], points);
}

/** How many times the outlines wind round a point. */
export function windingAt(outlines: readonly (readonly Point[])[], x: number, y: number): number {
  let winding = 0;
  for (const outline of outlines) {
    let from = outline.at(-1) as Point;
    for (const to of outline) {
      const crosses = from[1] <= y !== to[1] <= y;
      if (crosses && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
        winding += to[1] > from[1] ? 1 : -1;
      from = to;
    }
  }
  return winding;
}

/** Whether a point lies on any of these lines, which have flat ends. */
export function isOnLine(
  lines: readonly (readonly Point[])[],
  width: number,
  x: number,
  y: number,
): boolean {
  return lines.some((line) =>
    line.slice(1).some(([toX, toY], index) => {
      const [fromX, fromY] = line[index] as Point;
      const [dx, dy] = [toX - fromX, toY - fromY];
      const length = Math.hypot(dx, dy);
      const along = ((x - fromX) * dx + (y - fromY) * dy) / length;
      const across = ((x - fromX) * dy - (y - fromY) * dx) / length;
      return along >= 0 && along <= length && Math.abs(across) <= width / 2;
    }),
  );
}
