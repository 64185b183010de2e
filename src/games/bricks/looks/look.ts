import type { Box, Point } from '../../../core/box.js';
import type { Pen } from '../../shell/view/pen.js';

/** A way to draw a game of bricks. It never changes a rule. */
export interface Look {
  /** Whether its background and bricks cost more to paint than a copy of them does. */
  readonly isCostly?: boolean;
  /** The color of overlays, for a look that does not use the page's colors. */
  ink?(pen: Pen): string;
  /** The color of the bricks in a row, counted from 0 at the top, and that of their IDs. */
  rowColor(pen: Pen, row: number): string;
  idColor(pen: Pen): string;
  paintBackground(pen: Pen): void;
  paintBrick(pen: Pen, box: Box, color: string): void;
  paintPaddle(pen: Pen, box: Box): void;
  /** Also the small balls that count the lives. */
  paintBall(pen: Pen, center: Point, radius: number): void;
}
