import type { ReactiveElement } from 'lit';
import { whileConnected } from './while-connected.js';

export interface LinkTarget {
  /** Whether a fragment is a link to this element. */
  isOwn(hash: string): boolean;
  /** Null means that Back has undone every link. */
  follow(hash: string | null): void;
}

/** The fragment that a plain click leads to within this page, if any. */
function hashClicked(event: MouseEvent): { hash: string; leavesPage: boolean } | undefined {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  const leavesPage = link.href.split('#')[0] !== location.href.split('#')[0];
  // Under `<base href>`, a bare fragment leads to the base's page.
  if (!leavesPage || link.getAttribute('href')?.[0] === '#') return { hash: link.hash, leavesPage };
}

/** Follows the links to an element: by a click, the address bar, Forward, or opening the page. */
export function followLinks(host: ReactiveElement, target: LinkTarget): void {
  /** The links in force, and the fragment before each. That is null if it is not known. */
  const trail: { from: string | null; to: string }[] = [];
  let clicked: string | undefined;
  /** After a reload, a link may be reached by Back, so what we came from need not lie before it. */
  const knowsHistory = (): boolean =>
    (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type ===
    'navigate';

  function visit(from: string | null, to: string): void {
    if (!target.isOwn(to)) return;
    if (trail.at(-1)?.to !== to) trail.push({ from, to });
    target.follow(to);
  }

  function onClick(event: MouseEvent): void {
    const link = hashClicked(event);
    if (!link) return;
    const [from, to] = [location.hash, link.hash];
    clicked = to === from ? undefined : to;
    if (!target.isOwn(to)) return;
    if (link.leavesPage) {
      event.preventDefault();
      location.hash = to;
    }
    // No `hashchange` comes for the same fragment, or if a listener goes on to cancel the click.
    setTimeout(
      () => (to === from || (event.defaultPrevented && !link.leavesPage)) && visit(from, to),
    );
  }

  function onHashChange({ oldURL }: HashChangeEvent): void {
    const [from, to] = [oldURL.replace(/[^#]*/, ''), location.hash];
    const wasClicked = to === clicked;
    clicked = undefined;
    if (wasClicked) return visit(from, to);
    // Back returns to the fragment that came before a link.
    const undone = trail.findLastIndex((link) => (link.from ?? (link.to === from && to)) === to);
    if (undone >= 0) trail.length = undone;
    if (target.isOwn(to)) visit(undone >= 0 || !knowsHistory() ? null : from, to);
    else if (undone >= 0) target.follow(trail.at(-1)?.to ?? null);
  }

  whileConnected(host, (signal) => {
    window.addEventListener('click', onClick, { signal, capture: true });
    window.addEventListener('hashchange', onHashChange, { signal });
  });
  void host.updateComplete.then(() => visit(null, location.hash));
}
