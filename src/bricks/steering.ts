import type { ReactiveElement } from 'lit';
import { whileHostConnected } from '../shell/while-connected.js';

export interface Steered {
  isRunning(): boolean;
  /** A pointer is steering. */
  onPoint(event: PointerEvent): void;
}

/** Follows a pointer on the field, a drag that began there, and in play the mouse wherever it is. */
export class SteeringController {
  readonly #host: ReactiveElement;
  readonly #game: Steered;

  constructor(host: ReactiveElement, game: Steered) {
    this.#host = host;
    this.#game = game;
    whileHostConnected(host, (signal) => this.#listen(signal));
  }

  #listen(signal: AbortSignal): void {
    for (const type of ['pointerdown', 'pointermove'] as const) {
      // Capturing, since the game keeps its pointer events from bubbling to the page.
      this.#host.ownerDocument.addEventListener(type, (event) => this.#point(event), {
        signal,
        capture: true,
      });
    }
  }

  #point(event: PointerEvent): void {
    const [target] = event.composedPath() as Element[];
    const field = target?.getRootNode() === this.#host.renderRoot && target.closest('[name=field]');
    if (field && event.type === 'pointerdown') field.setPointerCapture(event.pointerId);
    const isRoaming = event.type === 'pointermove' && event.pointerType === 'mouse';
    if (field || (isRoaming && this.#game.isRunning())) this.#game.onPoint(event);
  }
}
