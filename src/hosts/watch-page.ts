import { nameMissingScripts } from './missing-scripts.js';
import { upgradePlaceholders } from './upgrade.js';

/** What a classic script does besides defining its tags, now and whenever the page changes. */
export function watchPage(): void {
  // A browser that is too old keeps its links and fallbacks.
  if (!customElements.get('gap-flight')) return;
  const visit = (node: Node): void => {
    if (!(node instanceof Element)) return;
    upgradePlaceholders(node);
    if (document.readyState === 'complete') nameMissingScripts(node);
  };
  const begin = (): void => {
    visit(document.documentElement);
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records) {
        addedNodes.forEach(visit);
        // A refresh that morphs the page takes the game out of a placeholder that stays.
        if ((target as Element).matches('.gap-flight')) visit(target);
      }
    }).observe(document.documentElement, { childList: true, subtree: true });
  };
  // While the page is being parsed, a placeholder may not have all its children yet.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', begin);
  else begin();
  window.addEventListener('load', () => nameMissingScripts(document.documentElement));
}
