import type { ReactiveElement } from 'lit';

/**
 * A callback for Lit's `ref`, which calls `take` each time that its element is connected. The
 * signal aborts when it is removed.
 */
export function whileConnected<Rendered extends Element = HTMLElement>(
  take: (element: Rendered, signal: AbortSignal) => void,
): (element?: Element) => void {
  let connection: AbortController | undefined;
  return (element) => {
    connection?.abort();
    if (!element) return;
    connection = new AbortController();
    take(element as Rendered, connection.signal);
  };
}

/** The same for a custom element itself. */
export function whileHostConnected(
  host: ReactiveElement,
  take: (signal: AbortSignal) => void,
): void {
  const hold = whileConnected((_, signal) => take(signal));
  host.addController({ hostConnected: () => hold(host), hostDisconnected: () => hold() });
}
