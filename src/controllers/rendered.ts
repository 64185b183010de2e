import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * A controller whose resource needs the rendered shadow tree. It takes the resource once the
 * host is both connected and rendered, and the signal gives it back on removal.
 */
export abstract class RenderedController implements ReactiveController {
  protected readonly host: ReactiveElement;
  #holding: AbortController | null = null;

  constructor(host: ReactiveElement) {
    this.host = host;
    host.addController(this);
  }

  protected abstract take(signal: AbortSignal): void;

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#holding || !this.host.isConnected) return;
    this.#holding = new AbortController();
    this.take(this.#holding.signal);
  }

  hostDisconnected(): void {
    this.#holding?.abort();
    this.#holding = null;
  }

  protected find<Found extends Element = HTMLElement>(selector: string): Found {
    return this.host.renderRoot.querySelector(selector) as Found;
  }
}
