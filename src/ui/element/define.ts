/** Safari 16.4, Firefox 115 and Chrome 111 are the oldest that we support, and all have these. jsdom and happy-dom do not. */
const cannotRender = (): boolean =>
  'document' in globalThis &&
  !(
    'adoptedStyleSheets' in document &&
    'attachInternals' in HTMLElement.prototype &&
    'CanvasRenderingContext2D' in globalThis &&
    CSS.supports('color', 'color-mix(in srgb, red, red)')
  );

/** Lit's templates are HTML, which a page that is served as XHTML cannot parse. */
const isXml = (): boolean => Boolean(globalThis.document?.contentType?.includes('xml'));

/**
 * A page with several embeds loads the script several times, and the first definition wins. A
 * page that cannot render it gets none, and so goes on showing the fallback.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag) && !cannotRender() && !isXml()) customElements.define(tag, element);
}
