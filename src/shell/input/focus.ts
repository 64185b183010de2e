import { createRef } from 'lit/directives/ref.js';

/** Moves focus among a game's buttons, and the page to its field. */
export class FocusController {
  readonly field = createRef<HTMLElement>();
  readonly buttons = createRef<HTMLElement>();
  readonly #host: HTMLElement;
  readonly #render: () => void;

  /** `render` brings the buttons up to date, since the one that is wanted may be new. */
  constructor(host: HTMLElement, render: () => void) {
    this.#host = host;
    this.#render = render;
  }

  /** Null while the window has no focus, since moving focus in a frame would steal it. */
  get active(): Element | null {
    return (this.#host.ownerDocument.hasFocus() && this.#host.shadowRoot?.activeElement) || null;
  }

  moveTo(name: string, options: FocusOptions = { preventScroll: true }): void {
    this.#render();
    (this.buttons.value?.children.namedItem(name) as HTMLElement | null)?.focus(options);
  }

  /** Brings the whole field into view, and scrolls no further. */
  reveal(): void {
    this.#render();
    this.field.value?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }
}
