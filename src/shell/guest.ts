import type { CSSResult, ReactiveElement } from 'lit';
import { keepInputInside } from './boundary.js';
import { mendsFor } from './legibility.js';
import { whileHostConnected } from './while-connected.js';

/** An element may have been moved to another document, such as a frame's or a pop-up's. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;

/** What every element of ours does to be at home in someone else's page. */
export class GuestController {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    whileHostConnected(host, (signal) => this.#settleIn(signal));
  }

  #settleIn(signal: AbortSignal): void {
    const host = this.#host;
    const root = host.renderRoot as ShadowRoot;
    const view = windowOf(host);
    keepInputInside(root, signal);

    const sheetOf = (text: string): CSSStyleSheet => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    };
    // A style sheet belongs to one document, and a move to another drops it.
    if (root.adoptedStyleSheets.length === 0) {
      const styles = (host.constructor as typeof ReactiveElement).elementStyles as CSSResult[];
      root.adoptedStyleSheets = styles.map(({ cssText }) => sheetOf(cssText));
    }

    let mends: CSSStyleSheet | undefined;
    const dropMends = (): void => {
      if (mends)
        root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== mends);
      mends = undefined;
    };
    const mend = (): void => {
      dropMends();
      const text = mendsFor(host);
      if (text)
        root.adoptedStyleSheets = [
          ...root.adoptedStyleSheets,
          (mends = sheetOf(`:host { ${text} }`)),
        ];
    };
    // A size comes before the first paint, and with full screen. A theme comes by attribute or by media.
    const sizes = new view.ResizeObserver(mend);
    const attributes = new MutationObserver(mend);
    sizes.observe(host);
    for (const themed of [host, view.document.documentElement, view.document.body ?? host]) {
      attributes.observe(themed, { attributes: true });
    }
    view.matchMedia('(prefers-color-scheme: dark)').addEventListener('change', mend, { signal });
    view.document.addEventListener('fullscreenchange', mend, { signal });
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      attributes.disconnect();
      dropMends();
    });
  }
}
