import type { ReactiveElement } from 'lit';
import { windowOf } from '../../../ui/element/guest.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { partOf } from '../view/parts.js';

export interface PresenceClient {
  onAway(): void;
  /** The window has focus again. */
  onBack(): void;
  /** `isInView` or `isVisible` may have changed. */
  onView(): void;
}

/** With less of the field in view than this, no one can play. */
const PLAYABLE_SHARE = 0.2;

/** Notices when the reader leaves: by another window, a hidden page, or scrolling away. */
export class PresenceController {
  /** Whether any of the field is in view, and whether the page is visible too. */
  isInView = false;
  isVisible = false;
  readonly #client: PresenceClient;
  #watched: { field: HTMLElement; observer: IntersectionObserver } | null = null;

  constructor(host: ReactiveElement, client: PresenceClient) {
    whileConnected(
      host,
      (signal) => this.#watch(partOf(host, 'field') as HTMLElement, signal),
      'hostUpdated',
    );
    this.#client = client;
  }

  /** Call this when play begins, since no event fires for a reader who is already away. */
  check(): void {
    // Before the first render there is nothing to measure, and the observer will report.
    if (!this.#watched) return;
    const { field, observer } = this.#watched;
    const { innerWidth, innerHeight, document } = windowOf(field);
    const { top, right, bottom, left } = field.getBoundingClientRect();
    const isInViewport = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
    if (document.hidden || !isInViewport) return this.#client.onAway();
    // Only the observer knows about clipping ancestors and outer frames. Make it report again.
    observer.takeRecords();
    observer.disconnect();
    observer.observe(field);
  }

  #watch(field: HTMLElement, signal: AbortSignal): void {
    const view = windowOf(field);
    const { document } = view;
    const away = (): void => this.#client.onAway();
    let entry: IntersectionObserverEntry | undefined;
    const report = (): void => {
      this.isInView = Boolean(entry?.isIntersecting);
      this.isVisible = this.isInView && !document.hidden;
      this.#client.onView();
      if (document.hidden || (entry?.intersectionRatio ?? 0) < PLAYABLE_SHARE) away();
    };
    view.addEventListener('blur', away, { signal });
    view.addEventListener('pagehide', away, { signal });
    view.addEventListener('focus', () => this.#client.onBack(), { signal });
    document.addEventListener('visibilitychange', report, { signal });
    // A hidden page has no frames, so no observer reports. Waiting lets the present render end.
    if (document.hidden) queueMicrotask(away);

    const onEntries = (entries: IntersectionObserverEntry[]): void => {
      entry = entries.at(-1);
      report();
    };
    const observer = new view.IntersectionObserver(onEntries, { threshold: [0, PLAYABLE_SHARE] });
    observer.observe(field);
    this.#watched = { field, observer };
    signal.addEventListener('abort', () => {
      observer.disconnect();
      onEntries([]);
    });
  }
}
