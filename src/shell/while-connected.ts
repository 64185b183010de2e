import type { ReactiveElement } from 'lit';

/**
 * A callback for Lit's `ref`, which takes a resource each time that its element is in a page. The
 * signal gives the resource back on removal.
 */
export function whileConnected<Rendered extends Element = HTMLElement>(
  take: (element: Rendered, signal: AbortSignal) => void,
): (element?: Element) => void {
  let holding: AbortController | undefined;
  return (element) => {
    holding?.abort();
    if (!element) return;
    holding = new AbortController();
    take(element as Rendered, holding.signal);
  };
}

/** The same for an element of ours, and whatever it takes from the page around it. */
export function whileHostConnected(
  host: ReactiveElement,
  take: (signal: AbortSignal) => void,
): void {
  const hold = whileConnected((_, signal) => take(signal));
  host.addController({ hostConnected: () => hold(host), hostDisconnected: () => hold() });
}
