import { whileConnected } from './while-connected.js';

export interface PresenceClient {
  onAway(): void;
  onView(isInView: boolean): void;
}

/** Notices every way in which a reader can stop attending to the focus region. */
export class PresenceController {
  readonly #client: PresenceClient;
  #watched: { region: HTMLElement; observer: IntersectionObserver } | null = null;

  readonly region = whileConnected((element, signal) => this.#watch(element, signal));

  constructor(client: PresenceClient) {
    this.#client = client;
  }

  /** For the moment at which play begins: no event comes for a reader who is already away. */
  check(): void {
    // Before the first render there is nothing to measure, and the observer will report.
    if (!this.#watched) return;
    const { region, observer } = this.#watched;
    const { top, right, bottom, left } = region.getBoundingClientRect();
    const isInViewport = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
    if (document.hidden || !isInViewport) return this.#client.onAway();
    // Only the observer knows about clipping ancestors and outer frames. Ask it afresh.
    observer.takeRecords();
    observer.disconnect();
    observer.observe(region);
  }

  #watch(region: HTMLElement, signal: AbortSignal): void {
    const away = (): void => this.#client.onAway();
    const awayIfHidden = (): void => {
      if (document.hidden) away();
    };
    const awayIfOutside = ({ relatedTarget }: FocusEvent): void => {
      if (!region.contains(relatedTarget as Node | null)) away();
    };
    const view = (isInView: boolean): void => {
      this.#client.onView(isInView);
      if (!isInView) away();
    };
    region.addEventListener('focusout', awayIfOutside, { signal });
    window.addEventListener('blur', away, { signal });
    window.addEventListener('pagehide', away, { signal });
    document.addEventListener('visibilitychange', awayIfHidden, { signal });

    // This may be the middle of a render, which is no time to change what it shows.
    queueMicrotask(awayIfHidden);

    const observer = new IntersectionObserver((entries) =>
      view(Boolean(entries.at(-1)?.isIntersecting)),
    );
    observer.observe(region);
    this.#watched = { region, observer };
    signal.addEventListener('abort', () => {
      observer.disconnect();
      view(false);
    });
  }
}
