import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { Color } from '../sandbox/css.js';
import type { Bounds } from './geometry.js';

/** Something that was painted or cleared. */
export interface Shape {
  readonly bounds: Bounds;
  contains(x: number, y: number): boolean;
  readonly color: Color;
  readonly mode: 'over' | 'under' | 'erase';
  readonly hasShadow: boolean;
  readonly text?: string;
  readonly isPicture?: boolean;
}

export const covers = (shape: Shape, x: number, y: number): boolean => {
  const { left, top, right, bottom } = shape.bounds;
  return left <= x && x <= right && top <= y && y <= bottom && shape.contains(x, y);
};

/** The color at a point of a canvas that began empty, on a white page. */
export function colorAt(shapes: readonly Shape[], x: number, y: number): Color {
  let [red, green, blue, opacity] = [0, 0, 0, 0];
  for (const shape of shapes) {
    if (!covers(shape, x, y)) continue;
    const { color, mode } = shape;
    const kept = mode === 'under' ? 1 : 1 - color[3];
    const added = mode === 'erase' ? 0 : mode === 'under' ? color[3] * (1 - opacity) : color[3];
    red = red * kept + color[0] * added;
    green = green * kept + color[1] * added;
    blue = blue * kept + color[2] * added;
    opacity = opacity * kept + added;
  }
  return [red + 1 - opacity, green + 1 - opacity, blue + 1 - opacity, 1];
}

/** Whether the eye could tell two colors apart. */
export const differ = (one: Color, other: Color): boolean =>
  Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) + Math.abs(one[2] - other[2]) > 0.05;

/** How much of the frame before still shows where it shows most, from 0 to 1. */
export function leftoverAfter(shapes: readonly Shape[]): number {
  const STEPS = 16;
  let most = 0;
  for (let index = 0; index < (STEPS + 1) ** 2 && most < 1; index++) {
    const x = 0.5 + ((CONSTANTS.WIDTH - 1) * (index % (STEPS + 1))) / STEPS;
    const y = 0.5 + ((CONSTANTS.HEIGHT - 1) * Math.floor(index / (STEPS + 1))) / STEPS;
    let left = 1;
    for (const shape of shapes)
      if (left > 0 && shape.mode !== 'under' && covers(shape, x, y)) left *= 1 - shape.color[3];
    most = Math.max(most, left);
  }
  return most;
}

/** The shapes of one picture that another lacks. */
export function shapesOnlyIn(shapes: readonly Shape[], other: readonly Shape[]): Shape[] {
  const keyOf = ({ bounds, color, text }: Shape): string => JSON.stringify([bounds, color, text]);
  const known = new Set(other.map(keyOf));
  return shapes.filter((shape) => !known.has(keyOf(shape)));
}
