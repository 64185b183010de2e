import type { Controls, Target } from './controls.js';

/** Buttons and the field's areas carry their names. */
const targetOf = (event: Event): Target | null => (event.target as Element).getAttribute('name');

/** Makes one action of each press, whichever of pointer, mouse and click events it causes. */
export class PointerController {
  readonly #controls: Controls;
  #isSpent = false;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  readonly down = (event: PointerEvent): void => {
    const target = targetOf(event);
    this.#isSpent = target !== null && event.button === 0 && this.#controls.press(target);
  };

  readonly cancel = (): void => {
    this.#isSpent = false;
  };

  /** The game moves focus itself: Safari would not, and others would move it to a dead button. */
  readonly keepFocus = (event: MouseEvent): void => {
    if (targetOf(event)) event.preventDefault();
  };

  readonly click = (event: MouseEvent): void => {
    const target = targetOf(event);
    // A click from a script or from assistive technology counts no presses, and had no pointer.
    const isEcho = this.#isSpent && event.detail > 0;
    if (event.detail > 0) this.#isSpent = false;
    if (target && !isEcho) this.#controls.click(target);
  };
}
