import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Listens to something outside the host, for as long as the host is connected. */
export class PageListener implements ReactiveController {
  readonly #listen: (signal: AbortSignal) => void;
  #listening: AbortController | null = null;

  constructor(
    host: ReactiveControllerHost,
    target: () => EventTarget,
    type: string,
    listener: (event: Event) => void,
  ) {
    this.#listen = (signal) => target().addEventListener(type, listener, { signal });
    host.addController(this);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    this.#listen(this.#listening.signal);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }
}
