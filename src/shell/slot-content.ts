import type { ReactiveController, ReactiveElement } from 'lit';

/** Editors leave empty wrappers behind. Any other element counts as content, even with no text. */
const NOT_A_WRAPPER = ':not(p, div, span, br)';

const hasContent = (child: Element): boolean =>
  child.matches(NOT_A_WRAPPER) ||
  child.querySelector(NOT_A_WRAPPER) !== null ||
  /\S/.test(child.textContent);

/** Whether a named slot has anything to show. Children may arrive long after their parent. */
export class SlotContentController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #name: string;
  #observer: MutationObserver | null = null;
  isFilled = false;

  constructor(host: ReactiveElement, name: string) {
    this.#host = host;
    this.#name = name;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#check());
    this.#observer.observe(this.#host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['slot'],
    });
    this.#check();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #check(): void {
    const isFilled = [...this.#host.children].some(
      (child) => child.slot === this.#name && hasContent(child),
    );
    if (isFilled !== this.isFilled) this.#host.requestUpdate();
    this.isFilled = isFilled;
  }
}
