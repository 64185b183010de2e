/** A pointer must go this far, in CSS pixels, for each step. Less than one is a click. */
const STEP_PIXELS = 5;

/** Turns a sideways drag into whole steps, and leaves a click to place the caret. */
export class DragToChange {
  #start: { x: number; value: number; hasMoved: boolean } | null = null;

  take({ button, clientX, pointerId, target }: PointerEvent, value: number): void {
    if (button !== 0) return;
    (target as Element).setPointerCapture(pointerId);
    this.#start = { x: clientX, value, hasMoved: false };
  }

  /** The value that the pointer has dragged to, if it is dragging. */
  move({ clientX }: PointerEvent, step: number): number | null {
    const grip = this.#start;
    if (!grip) return null;
    const steps = Math.trunc((clientX - grip.x) / STEP_PIXELS);
    grip.hasMoved ||= steps !== 0;
    return grip.hasMoved ? grip.value + steps * step : null;
  }

  readonly release = (): void => {
    this.#start = null;
  };
}
