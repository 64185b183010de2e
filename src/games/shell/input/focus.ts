import type { ReactiveElement } from 'lit';

/** Moves focus among a game's buttons. */
export class FocusController {
  readonly #host: ReactiveElement;
  readonly #render: () => void;

  /** `render` brings the buttons up to date, since the one that is wanted may be new. */
  constructor(host: ReactiveElement, render: () => void) {
    this.#host = host;
    this.#render = render;
  }

  /** Null while the window has no focus, since moving focus in a frame would steal it. A handle keeps its focus too. */
  get active(): Element | null {
    const active = this.#host.ownerDocument.hasFocus() && this.#host.shadowRoot?.activeElement;
    return active && !active.closest('.field') ? active : null;
  }

  moveTo(name: string, options: FocusOptions = { preventScroll: true }): void {
    this.#render();
    this.#host.shadowRoot?.querySelector<HTMLElement>(`button[name=${name}]`)?.focus(options);
  }
}
