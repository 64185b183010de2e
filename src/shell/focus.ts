import { createRef } from 'lit/directives/ref.js';

/** Moves focus among a game's buttons, and the page to its field. */
export class FocusController {
  readonly field = createRef<HTMLElement>();
  readonly buttons = createRef<HTMLElement>();
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Never while the window lacks focus, since focusing in a frame would take it back. */
  get active(): Element | null {
    return (this.#host.ownerDocument.hasFocus() && this.#host.shadowRoot?.activeElement) || null;
  }

  moveTo(name: string, options: FocusOptions = { preventScroll: true }): void {
    (this.buttons.value?.children.namedItem(name) as HTMLElement | null)?.focus(options);
  }

  /** Brings the whole field into view, and scrolls no further. */
  reveal(): void {
    this.field.value?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }
}
