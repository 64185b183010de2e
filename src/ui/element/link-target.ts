// What a browser does for the target of a link. It does none of it for `#id?name=value`, which names no element.
import { withAncestors } from './ancestors.js';

/** Opens each closed `<details>` and `hidden="until-found"` section around an element. */
export function openAround(target: Element): void {
  for (const element of withAncestors(target)) {
    if (element.matches('details:not([open])')) element.setAttribute('open', '');
    if (!element.matches('[hidden=until-found i]')) continue;
    element.dispatchEvent(new Event('beforematch', { bubbles: true }));
    element.removeAttribute('hidden');
  }
}

/** The rules that are in force, out of any imports, layers and media queries. */
function rulesIn(group: CSSStyleSheet | CSSGroupingRule): CSSStyleRule[] {
  if ('media' in group && !matchMedia(group.media.mediaText || 'all').matches) return [];
  try {
    return [...group.cssRules].flatMap((rule) =>
      rule instanceof CSSStyleRule
        ? rule
        : rulesIn((rule as CSSImportRule).styleSheet ?? (rule as CSSGroupingRule)),
    );
  } catch {
    // It holds no rules, or it is a style sheet from another site, which cannot be read.
    return [];
  }
}

/** The `scroll-margin-top` that the page gives an element as a `:target`, or else always. It is empty if there is none. */
export function scrollMarginOf(target: Element): string {
  const { styleSheets, adoptedStyleSheets } = target.ownerDocument;
  const margins = [...styleSheets, ...adoptedStyleSheets]
    .flatMap(rulesIn)
    .filter(({ selectorText }) => /:target(?!-)/.test(selectorText))
    .filter(({ selectorText }) => target.matches(selectorText.replace(/:target(?!-)/g, ':is(*)')))
    .map(
      ({ style }) =>
        style.scrollMarginTop ||
        style.scrollMarginBlockStart ||
        style.scrollMarginBlock ||
        style.scrollMargin,
    );
  const always = getComputedStyle(target).scrollMarginTop;
  return margins.findLast(Boolean) ?? (parseFloat(always) ? always : '');
}
