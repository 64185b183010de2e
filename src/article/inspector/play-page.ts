/** The classic script's own address, which is known only while it first runs. */
const SCRIPT_URL = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src ?? '';

/**
 * The page that a copied link opens, or null if none is known. Our script comes with `play.html`
 * beside it, but a bundle, an inline script or a file that an optimizer has joined does not.
 */
export function playPage(playUrl: string | null): URL | null {
  try {
    if (playUrl?.trim()) return new URL(playUrl, document.baseURI);
    return /\/gap-flight\.js(\?|$)/.test(SCRIPT_URL) ? new URL('play.html', SCRIPT_URL) : null;
  } catch {
    return null;
  }
}
