import { SCRIPT_FOR } from '../embed/table.js';
import { nameMissingScript } from './missing-scripts.js';
import { PLACEHOLDER, upgradePlaceholder } from './upgrade.js';

const OURS = [PLACEHOLDER, ...Object.keys(SCRIPT_FOR)].join();

/** What a classic script does besides defining its tags, now and whenever the page changes. */
export function watchPage(): void {
  // A browser that is too old keeps its links and fallbacks.
  if (!customElements.get('gap-flight')) return;
  const page = document.documentElement;
  const visit = (root: Node): void => {
    if (!(root instanceof Element)) return;
    const inside = root.firstElementChild ? root.querySelectorAll<HTMLElement>(OURS) : [];
    for (const element of root.matches(OURS) ? [root as HTMLElement, ...inside] : inside)
      (element.localName === 'div' ? upgradePlaceholder : nameMissingScript)(element);
  };
  const begin = (): void => {
    new MutationObserver((records) => {
      for (const { target, addedNodes, removedNodes } of records) {
        addedNodes.forEach(visit);
        // A refresh that morphs the page takes the game out of a placeholder that stays.
        if (removedNodes.length > 0 && (target as Element).matches(PLACEHOLDER)) visit(target);
      }
    }).observe(page, { childList: true, subtree: true });
    visit(page);
  };
  // While the page is being parsed, a placeholder may not have all its children yet.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', begin);
  else begin();
  window.addEventListener('load', () => visit(page));
}
