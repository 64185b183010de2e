import type { ReactiveElement } from 'lit';
import { partOf } from '../view/parts.js';

const NEAREST = { block: 'nearest', behavior: 'instant' } as const;

/** Moves focus among a game's buttons, and the page to its field. */
export class FocusController {
  readonly #host: ReactiveElement;
  readonly #render: () => void;

  /** `render` brings the buttons up to date, since the one that is wanted may be new. */
  constructor(host: ReactiveElement, render: () => void) {
    this.#host = host;
    this.#render = render;
  }

  /** Null while the window has no focus, since moving focus in a frame would steal it. */
  get active(): Element | null {
    return (this.#host.ownerDocument.hasFocus() && this.#host.shadowRoot?.activeElement) || null;
  }

  moveTo(name: string, options: FocusOptions = { preventScroll: true }): void {
    (this.#part('controls')?.children.namedItem(name) as HTMLElement | null)?.focus(options);
  }

  /** Where both do not fit, the field wins. */
  revealWithButtons(): void {
    this.#part('controls')?.scrollIntoView(NEAREST);
    this.reveal();
  }

  /** Brings the whole field into view, and scrolls no further. */
  reveal(): void {
    this.#part('field')?.scrollIntoView(NEAREST);
  }

  #part(name: string): HTMLElement | null {
    this.#render();
    return partOf(this.#host, name);
  }
}
