import type { Surface } from '../shell/view/canvas.js';
import { Pen } from '../shell/view/pen.js';

/** A copy of all that stands still between two bounces. To paint that afresh would be most of a frame's cost. */
export class Backdrop {
  #kept: { surface: Surface; key: string; canvas: OffscreenCanvas } | null = null;

  /** `key` holds all that `paint` depends on, apart from the pen. */
  paint(pen: Pen, key: string, paint: (pen: Pen) => void): void {
    const { surface, frame } = pen;
    key += Object.values(frame);
    if (this.#kept?.surface !== surface || this.#kept.key !== key) {
      const canvas = new OffscreenCanvas(surface.width, surface.height);
      const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
      paint(new Pen({ ...surface, context }, frame));
      this.#kept = { surface, key, canvas };
    }
    pen.context.drawImage(this.#kept.canvas, 0, 0);
  }
}
