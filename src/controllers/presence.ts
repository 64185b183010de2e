import type { ReactiveElement } from 'lit';
import { RenderedController } from './rendered.js';

export interface PresenceClient {
  onAway(): void;
  onView(isInView: boolean): void;
}

/** Notices every way in which a reader can stop attending to the focus region. */
export class PresenceController extends RenderedController {
  readonly #client: PresenceClient;
  #region: HTMLElement | null = null;
  #observer: IntersectionObserver | null = null;

  constructor(host: ReactiveElement, client: PresenceClient) {
    super(host);
    this.#client = client;
  }

  /** For the moment at which play begins: no event comes for a reader who is already away. */
  check(): void {
    // Before the first render there is nothing to measure, and `take` will report.
    if (!this.#region) return;
    const { top, right, bottom, left } = this.#region.getBoundingClientRect();
    const isInViewport = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
    if (document.hidden || !isInViewport) return this.#client.onAway();
    // Only the observer knows about clipping ancestors and outer frames. Ask it afresh.
    this.#observer?.takeRecords();
    this.#observer?.disconnect();
    this.#observer?.observe(this.#region);
  }

  protected take(signal: AbortSignal): void {
    const region = (this.#region = this.find('.region'));
    const away = (): void => this.#client.onAway();
    const awayIfHidden = (): void => {
      if (document.hidden) away();
    };
    const awayIfOutside = ({ relatedTarget }: FocusEvent): void => {
      if (!region.contains(relatedTarget as Node | null)) away();
    };
    region.addEventListener('focusout', awayIfOutside, { signal });
    window.addEventListener('blur', away, { signal });
    window.addEventListener('pagehide', away, { signal });
    document.addEventListener('visibilitychange', awayIfHidden, { signal });
    awayIfHidden();

    const observer = new IntersectionObserver((entries) => {
      const isInView = Boolean(entries.at(-1)?.isIntersecting);
      this.#client.onView(isInView);
      if (!isInView) away();
    });
    observer.observe(region);
    this.#observer = observer;
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#observer?.disconnect();
    this.#observer = null;
    this.#client.onView(false);
    this.#client.onAway();
  }
}
