import { SVGPathData } from 'svg-pathdata';
import type { Command } from '../sandbox/canvas-api.js';
import { ellipse, rectangle, transformed, type Matrix, type Point } from './geometry.js';

/** The canvas calls that draw the text of a `Path2D`, such as 'M0 0 h9 v9'. A canvas skips text that it cannot read. */
export function commandsOfSvg(svg: string): Command[] {
  let parts: SVGPathData['commands'];
  try {
    parts = new SVGPathData(svg).toAbs().normalizeST().qtToC().aToC().normalizeHVZ().commands;
  } catch {
    return [];
  }
  return parts.flatMap((part): Command[] => {
    if (part.type === SVGPathData.MOVE_TO) return [['moveTo', part.x, part.y]];
    if (part.type === SVGPathData.LINE_TO) return [['lineTo', part.x, part.y]];
    if (part.type !== SVGPathData.CURVE_TO) return [];
    return [['bezierCurveTo', part.x1, part.y1, part.x2, part.y2, part.x, part.y]];
  });
}

/** A canvas path, as lists of points in canvas pixels. A curve is taken through its control points. */
export class Path {
  readonly outlines: Point[][] = [];

  add([name, ...values]: Command, matrix: Matrix): void {
    const numbers = values as number[];
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = numbers;
    const begin = (points: Point[]): unknown => this.outlines.push(transformed(matrix, points));
    const extend = (points: Point[]): unknown =>
      this.outlines.at(-1)?.push(...transformed(matrix, points)) ?? begin(points);

    switch (name) {
      case 'rect':
      case 'roundRect':
        begin(rectangle(a, b, c, d));
        return void begin([[a, b]]);
      case 'moveTo':
        return void begin([[a, b]]);
      case 'lineTo':
      case 'arcTo':
        return void extend([[a, b]]);
      case 'quadraticCurveTo':
        return void extend([
          [a, b],
          [c, d],
        ]);
      case 'bezierCurveTo':
        return void extend([
          [a, b],
          [c, d],
          [e, f],
        ]);
      case 'arc':
        return void extend(ellipse([a, b, c, c, 0, d, e], Boolean(values[5])));
      case 'ellipse':
        return void extend(ellipse(numbers, Boolean(values[7])));
      case 'closePath': {
        const outline = this.outlines.at(-1);
        if (!outline?.[0]) return;
        outline.push(outline[0]);
        this.outlines.push([outline[0]]);
      }
    }
  }

  get pointCount(): number {
    return this.outlines.reduce((count, { length }) => count + length, 0);
  }
}
