import type { ReactiveElement } from 'lit';
import { RenderedController } from './rendered.js';

/** A button, the field's prompt, or the rest of the field. */
export type PointerTarget = HTMLButtonElement | 'prompt' | 'field';

export interface PointerClient {
  /** A pointer went down. Returns whether that was the whole action, leaving its click none. */
  onDown(target: PointerTarget): boolean;
  onClick(target: PointerTarget): void;
  /** A pointer is over the field, or dragging from it, this fraction of the way across. */
  onPoint?: ((across: number) => void) | undefined;
}

function targetOf(event: Event): PointerTarget | null {
  const found = (event.target as Element).closest('button, .prompt, .field');
  if (!found || found instanceof HTMLButtonElement) return found;
  return found.matches('.prompt') ? 'prompt' : 'field';
}

/** Makes one action of each press, whichever of pointer, mouse and click events it causes. */
export class PointerController extends RenderedController {
  readonly #client: PointerClient;
  #isSpent = false;

  constructor(host: ReactiveElement, client: PointerClient) {
    super(host);
    this.#client = client;
  }

  protected take(signal: AbortSignal): void {
    const region = this.find('.region');
    region.addEventListener('pointerdown', (event) => this.#down(event), { signal });
    region.addEventListener('pointercancel', () => (this.#isSpent = false), { signal });
    region.addEventListener('mousedown', keepFocus, { signal });
    region.addEventListener('click', (event) => this.#click(event), { signal });

    const { onPoint } = this.#client;
    if (!onPoint) return;
    const canvas = this.find('canvas');
    // `offsetX` is measured before any CSS transform, as `clientWidth` is.
    const point = (event: PointerEvent): void => onPoint(event.offsetX / canvas.clientWidth);
    const drag = (event: PointerEvent): void => {
      canvas.setPointerCapture(event.pointerId);
      point(event);
    };
    canvas.addEventListener('pointerdown', drag, { signal });
    canvas.addEventListener('pointermove', point, { signal });
  }

  #down(event: PointerEvent): void {
    const target = targetOf(event);
    this.#isSpent = target !== null && event.button === 0 && this.#client.onDown(target);
  }

  #click(event: MouseEvent): void {
    const target = targetOf(event);
    // A click from a script or from assistive technology counts no presses, and had no pointer.
    const isEcho = this.#isSpent && event.detail > 0;
    if (event.detail > 0) this.#isSpent = false;
    if (target && !isEcho) this.#client.onClick(target);
  }
}

/** The game moves focus itself: Safari would not, and others would move it to a dead button. */
function keepFocus(event: MouseEvent): void {
  if (targetOf(event)) event.preventDefault();
}
