import type { Look } from './look.js';
import { paintWalls } from './walls.js';

/** Flat shapes in the page's own colors: what you see is what collides. */
export const plain: Look = {
  rowColor: ({ palette }, row) => palette[`row${row + 1}`] as string,
  idColor: ({ palette }) => palette.id as string,
  paintBackground: (pen) => paintWalls(pen, pen.palette.ink, 0.1),
  paintBrick: (pen, box, color) => pen.fill(color, box),
  paintPaddle: (pen, box) =>
    pen.shape(pen.palette.block, box, (path) => path.roundRect(0, 0, box.width, box.height, 3)),
  paintBall: (pen, center, radius) => pen.disc(pen.palette.flyer, center, radius),
};
