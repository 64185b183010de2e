import { FIELD } from '../../../core/bricks/world.js';
import type { Pen } from '../../shell/view/pen.js';

/** They are seen only in a view that reaches past the sides of the field. */
export function paintWalls(pen: Pen, color: string, opacity = 1): void {
  const { x, width } = pen.frame;
  const side = { y: 0, height: FIELD.height };
  if (x < 0) pen.fill(color, { ...side, x, width: -x }, opacity);
  if (x + width > FIELD.width)
    pen.fill(color, { ...side, x: FIELD.width, width: x + width - FIELD.width }, opacity);
}
