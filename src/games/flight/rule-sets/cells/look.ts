import { rules } from './rules.js';
import type { Flight } from '../../../../core/flight-rules.js';
import { clamp } from '../../../../core/limits.js';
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

type Glyph = [glyph: string, column: number, row: number];

/** All that is in the grid. A later glyph covers an earlier one. */
export function glyphsOf({ y, pairs }: Pick<Flight, 'y' | 'pairs'>, isLost: boolean): Glyph[] {
  const glyphs: Glyph[] = [];
  for (const { x, gapTop, gapBottom, passed } of pairs) {
    for (let row = 0; row < ROWS; row++) {
      if (row < gapTop || row >= gapBottom) glyphs.push([passed ? ':' : '#', x, row]);
    }
  }
  const flyer = rules.hitbox(y);
  // A flyer that has left the field is shown in the border that it crossed.
  return [...glyphs, [isLost ? 'X' : '@', flyer.x, clamp(flyer.y, -1, ROWS)]];
}

/** The border is drawn as a line, since a font's glyphs would not join up. */
function paintScreen(pen: Pen): void {
  const inset = (by: number, color: string): void =>
    pen.shape(color, { x: 0, y: 0 }, (path) =>
      path.roundRect(-by, -by / 2.3, COLUMNS + 2 * by, ROWS + (2 * by) / 2.3, {
        x: by * 1.4,
        y: by * 0.6,
      }),
    );
  pen.fill(SCREEN, pen.frame);
  inset(0.6, INK);
  inset(0.42, SCREEN);
  for (let y = 1; y < ROWS; y += 2) pen.fill(INK, { x: 0, y, width: COLUMNS, height: 1 }, 0.05);
}

/** A terminal's grid of glyphs. */
export const look: Look = {
  frame: () => frame,
  aspect: 4 / 3,
  isStepped: true,
  isDark: true,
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
    for (const [glyph, column, row] of glyphsOf({ y, pairs }, Boolean(world.loss))) {
      const [color, cell] = STYLES[glyph] as [string, string];
      pen.fill(cell, { x: column, y: row, width: 1, height: 0.94 });
      context.fillStyle = color;
      context.fillText(glyph, pen.x(column + 0.5), pen.y(row + 0.5));
    }
  },
};
