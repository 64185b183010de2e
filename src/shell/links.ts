import type { ReactiveController, ReactiveElement } from 'lit';
import { whileHostConnected } from './while-connected.js';

/** The link that a plain click is about to follow within this page, if any. */
function linkFollowed(event: MouseEvent): HTMLAnchorElement | undefined {
  if (event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  return link?.href.split('#')[0] === location.href.split('#')[0] ? link : undefined;
}

/**
 * Tells its host of each fragment that the reader goes to: by a link, the address bar, Back, or
 * opening the page. The browser keeps the history, and no click is taken from it.
 */
export class LinkController implements ReactiveController {
  readonly #onVisit: (hash: string) => void;
  #hasOpened = false;

  constructor(host: ReactiveElement, onVisit: (hash: string) => void) {
    this.#onVisit = onVisit;
    host.addController(this);
    whileHostConnected(host, (signal) => this.#listen(signal));
  }

  #listen(signal: AbortSignal): void {
    const onClick = (event: MouseEvent): void => {
      const link = linkFollowed(event);
      // No `hashchange` comes for the fragment already in the address, or for a router's click.
      if (link && (link.hash === location.hash || event.defaultPrevented)) this.#onVisit(link.hash);
    };
    window.addEventListener('click', onClick, { signal });
    window.addEventListener('hashchange', () => this.#onVisit(location.hash), { signal });
  }

  hostUpdated(): void {
    if (this.#hasOpened) return;
    this.#hasOpened = true;
    // After the update, so that the host may begin another.
    queueMicrotask(() => this.#onVisit(location.hash));
  }
}
