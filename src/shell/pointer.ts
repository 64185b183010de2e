import type { Controls, Target } from './controls.js';

/** A pointer that has gone further than this, in CSS pixels, is dragging and not tapping. */
const TAP_SLOP = 10;

/** The buttons and the field carry their names. */
const targetOf = (event: Event): Target | undefined =>
  (event.target as Element).closest('[name]')?.getAttribute('name') ?? undefined;

/** Makes one action of each press, whichever of pointer, mouse and click events it causes. */
export class PointerController {
  readonly #controls: Controls;
  /** The press that a click may yet come from, and whether it has already done all that it will. */
  #press: { x: number; isSpent: boolean } | null = null;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  readonly down = (event: PointerEvent): void => {
    const target = targetOf(event);
    const isSpent = target !== undefined && event.button === 0 && this.#controls.press(target);
    this.#press = { x: event.clientX, isSpent };
  };

  /** For a game that is steered, where a sideways drag is no tap. */
  drag({ clientX }: PointerEvent): void {
    if (this.#press && Math.abs(clientX - this.#press.x) > TAP_SLOP) this.#press.isSpent = true;
  }

  /** The game moves focus itself: Safari would not, and others would move it to a dead button. */
  readonly keepFocus = (event: MouseEvent): void => {
    if (targetOf(event)) event.preventDefault();
  };

  readonly click = (event: MouseEvent): void => {
    const target = targetOf(event);
    // A click from a script or from assistive technology counts no presses.
    const hasPointer = event.detail > 0;
    const isEcho = hasPointer && this.#press?.isSpent;
    if (hasPointer) this.#press = null;
    if (target && !isEcho) this.#controls.click(target, hasPointer);
  };
}
