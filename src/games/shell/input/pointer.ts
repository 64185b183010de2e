import type { Point } from '../../../core/box.js';
import type { Controls, Target } from './controls.js';

/** A pointer that has gone further than this, in CSS pixels, is dragging and not tapping. */
const MAX_TAP_DISTANCE = 10;

/** The buttons and the field carry their names. */
const targetOf = (event: Event): Target | undefined =>
  (event.target as Element).closest('[name]')?.getAttribute('name') ?? undefined;

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });

/** Makes one action of each press, whichever of pointer, mouse and click events it causes. */
export class PointerController {
  readonly #controls: Controls;
  /** The latest press, and whether its click should be ignored. */
  #press: { x: number; isHandled: boolean; isSimulated: boolean } | null = null;
  #clicked: Target | undefined;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  /** Whether a press is under way, which is then what moves the focus. */
  get isPressing(): boolean {
    return this.#press !== null;
  }

  readonly down = (event: PointerEvent): void => {
    const target = targetOf(event);
    const isHandled =
      target !== undefined && event.button === 0 && this.#controls.press(target, pointOf(event));
    this.#press = { x: event.clientX, isHandled, isSimulated: !event.isTrusted };
  };

  /** For a game that is steered, where a sideways drag is no tap. */
  drag({ clientX }: PointerEvent): void {
    if (this.#press && Math.abs(clientX - this.#press.x) > MAX_TAP_DISTANCE)
      this.#press.isHandled = true;
  }

  /** The game moves focus itself: Safari would not, and others would focus a disabled button. */
  readonly keepFocus = (event: MouseEvent): void => {
    if (targetOf(event)) event.preventDefault();
  };

  readonly click = (event: MouseEvent): void => {
    const target = targetOf(event);
    // A click from a script or from assistive technology has a `detail` of 0.
    const hasPointer = event.detail > 0;
    // A test's simulated press may be followed by such a click.
    const isOfPress = hasPointer || (this.#press?.isSimulated && !event.isTrusted);
    // In a double click, the first click may have put another control under the pointer.
    const isDuplicate =
      isOfPress && (this.#press?.isHandled || (event.detail > 1 && target !== this.#clicked));
    this.#clicked = target;
    if (isOfPress) this.#press = null;
    if (target && !isDuplicate)
      this.#controls.click(target, hasPointer ? pointOf(event) : undefined);
  };
}
