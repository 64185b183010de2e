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
