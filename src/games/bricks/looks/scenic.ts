import { grown, type Box } from '../../../core/box.js';
import { FIELD } from '../../../core/bricks/world.js';
import { lightOf, paintCeiling, paintLandscape } from '../../shell/view/landscape.js';
import type { Pen } from '../../shell/view/pen.js';
import type { Look } from './look.js';
import { paintWalls } from './walls.js';

const ROWS = ['#ff7b6b', '#ff9a36', '#ffd23e'];
const EDGE = '#4a2413';
const WOOD = '#d9995a';
/** The sun or the moon stands below the bricks. */
const ORB = { x: 0.82, y: 0.52 };
const BALL = '#fffaf0';

/** A dark edge, a light top and a shaded bottom, all within the box that collides. */
function paintSlab(pen: Pen, box: Box, color: string, radius: number): void {
  const face = grown(box, -0.9);
  const slab = (fill: string, part: Box, corners: number): void =>
    pen.shape(fill, part, (path) => path.roundRect(0, 0, part.width, part.height, corners));
  slab(EDGE, box, radius);
  slab(color, face, radius - 0.9);
  const band = { x: face.x + radius / 2, width: face.width - radius, height: 1.6 };
  slab('#ffffff80', { ...band, y: face.y + 0.9 }, 0.8);
  slab('#4a241326', { ...band, y: face.y + face.height - 2.2 }, 0.8);
}

/** Glazed bricks and a wooden paddle, in the landscape of the flight. */
export const scenic: Look = {
  isCostly: true,
  ink: (pen) => lightOf(pen).ink,
  rowColor: (_, row) => ROWS[row] as string,
  idColor: () => EDGE,

  paintBackground(pen) {
    const light = lightOf(pen);
    paintLandscape(pen, FIELD, 0, light, ORB);
    pen.fill(light.hills.at(-1) as string, { ...pen.frame, y: FIELD.height });
    paintWalls(pen, light.stone);
    paintCeiling(pen, FIELD, 0, light);
  },
  paintBrick: (pen, box, color) => paintSlab(pen, box, color, 1.5),
  paintPaddle: (pen, box) => paintSlab(pen, box, WOOD, 4),
  paintBall(pen, { x, y }, radius) {
    pen.disc(EDGE, { x, y }, radius);
    pen.disc('#f3c98b', { x, y }, radius * 0.84);
    pen.disc(BALL, { x: x - radius * 0.12, y: y - radius * 0.14 }, radius * 0.66);
  },
};
