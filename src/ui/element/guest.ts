import type { CSSResult, ReactiveElement } from 'lit';
import { withAncestors } from './ancestors.js';
import { contrastOverrides } from './contrast.js';
import { stopInputAtShadowRoot } from './input-boundary.js';
import { whileConnected } from './while-connected.js';

/** An element may have been moved to another document, such as a frame's or a pop-up's. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;

/** Calls back when a transition or an animation has ended on an element that the host is inside, or on the host. */
export function afterMotionAround(
  host: Element,
  callback: (moved: Element) => void,
  signal: AbortSignal,
): void {
  for (const type of ['transitionend', 'animationend']) {
    const onEnd = (event: Event): void => {
      const moved = event.composedPath()[0] as Element;
      if (withAncestors(host).includes(moved)) callback(moved);
    };
    windowOf(host).addEventListener(type, onEnd, { signal, capture: true });
  }
}

/** What every element of ours does to work in someone else's page. */
export function adaptToPage(host: ReactiveElement): void {
  whileConnected(host, (signal) => {
    const root = host.renderRoot as ShadowRoot;
    const view = windowOf(host);
    stopInputAtShadowRoot(root, signal);

    const sheetOf = (text: string): CSSStyleSheet => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    };
    // A style sheet belongs to one document, and a move to another drops it.
    const styles = (host.constructor as typeof ReactiveElement).elementStyles as CSSResult[];
    if (root.adoptedStyleSheets.length === 0)
      root.adoptedStyleSheets = styles.map(({ cssText }) => sheetOf(cssText));

    let overrides: CSSStyleSheet | undefined;
    // A resize observer reports when styles are up to date, so reading them there costs little.
    const sizes = new view.ResizeObserver(() => {
      overrides?.replaceSync('');
      const text = contrastOverrides(host);
      if (text && !overrides) root.adoptedStyleSheets.push((overrides = sheetOf('')));
      overrides?.replaceSync(`:host{${text}}`);
    });
    const checkBeforePaint = (): void => {
      sizes.disconnect();
      sizes.observe(host);
    };
    checkBeforePaint();
    // A theme changes by an attribute or by a media query.
    const attributes = new MutationObserver(checkBeforePaint);
    for (const themed of withAncestors(host)) attributes.observe(themed, { attributes: true });
    // A theme that fades in has its colors only at the end. The host's own fade may be of our making.
    afterMotionAround(host, (moved) => moved !== host && checkBeforePaint(), signal);
    view
      .matchMedia('(prefers-color-scheme: dark)')
      .addEventListener('change', checkBeforePaint, { signal });
    view.document.addEventListener('fullscreenchange', checkBeforePaint, { signal });
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      attributes.disconnect();
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== overrides);
    });
  });
}
