import { rules } from './rules.js';
import type { Flight } from '../../../core/flight-rules.js';
import { clamp } from '../../../core/limits.js';
import type { Pen } from '../../../shell/view/pen.js';
import type { Look } from '../../rule-set.js';

const { width: COLUMNS, height: ROWS } = rules.field;
/** The border takes one more cell on each side. */
const frame = { x: -1, y: -1, width: COLUMNS + 2, height: ROWS + 2 };

const SCREEN = '#10161f';
const INK = '#8fa3bd';

/** Each glyph's color, and its cell's. Reverse video is what keeps one cell legible on a phone. */
const STYLES: Record<string, readonly [glyph: string, cell: string]> = {
  '#': ['#06301e', '#4fd696'],
  ':': ['#4fd696', '#173a30'],
  '@': [SCREEN, '#ffd24d'],
  X: ['#fff', '#e5402b'],
};

/** The picture as lines of text. */
export function cellsFrame({
  y,
  pairs,
  loss,
}: Pick<Flight, 'y' | 'pairs'> & { loss: unknown }): string[] {
  const line = (left: string, fill: string, right: string): string[] => [
    ...(left + fill.repeat(COLUMNS) + right),
  ];
  const grid = [
    line('╭', '─', '╮'),
    ...Array.from({ length: ROWS }, () => line('│', ' ', '│')),
    line('╰', '─', '╯'),
  ];
  const put = (glyph: string, column: number, row: number): void => {
    grid[row + 1]?.splice(column + 1, 1, glyph);
  };
  for (const { x, gapTop, gapBottom, passed } of pairs) {
    for (let row = 0; row < ROWS; row++) {
      if (row < gapTop || row >= gapBottom) put(passed ? ':' : '#', x, row);
    }
  }
  const flyer = rules.hitbox(y);
  // A flyer that has left the field is shown in the border that it crossed.
  put(loss ? 'X' : '@', flyer.x, clamp(flyer.y, -1, ROWS));
  return grid.map((glyphs) => glyphs.join(''));
}

/** As terminals do, it draws the border's glyphs as lines, since a font's would not join up. */
function paintScreen(pen: Pen): void {
  const inset = (by: number, color: string): void =>
    pen.shape(color, { x: 0, y: 0 }, (path) =>
      path.roundRect(-by, -by / 2.3, COLUMNS + 2 * by, ROWS + (2 * by) / 2.3, {
        x: by * 1.4,
        y: by * 0.6,
      }),
    );
  pen.fill(SCREEN, frame);
  inset(0.6, INK);
  inset(0.42, SCREEN);
  for (let y = 1; y < ROWS; y += 2) pen.fill(INK, { x: 0, y, width: COLUMNS, height: 1 }, 0.05);
}

/** A terminal's grid of glyphs. */
export const look: Look = {
  frame: () => frame,
  aspect: 4 / 3,
  isStepped: true,
  ink: () => INK,

  paint(pen, { y, pairs, world }) {
    paintScreen(pen);
    const { context } = pen;
    // One cell is six pixels wide on a phone. A glow helps the eye to find it.
    const flyer = rules.hitbox(y);
    pen.shape('#ffd24d30', flyer, (path) => path.ellipse(0.5, 0.5, 2.3, 1, 0, 0, 2 * Math.PI));
    // A monospace glyph is about 0.6 as wide as its font size.
    context.font = `bold ${(pen.x(1) - pen.x(0)) / 0.6}px ui-monospace, Menlo, Consolas, monospace`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const [row, line] of cellsFrame({ y, pairs, loss: world.loss }).entries()) {
      for (const { 0: glyph, index } of line.matchAll(/[#:@X]/g)) {
        const [x, y] = [index + frame.x, row + frame.y];
        const [color, cell] = STYLES[glyph] as [string, string];
        pen.fill(cell, { x, y, width: 1, height: 0.94 });
        context.fillStyle = color;
        context.fillText(glyph, pen.x(x + 0.5), pen.y(y + 0.5));
      }
    }
  },
};
