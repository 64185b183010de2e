import { say } from '../settings/words.js';
import { SCRIPT_FOR } from './names.js';

/** Says which script a tag of ours is waiting for. It is a fallback, so it goes if that script comes. */
export function nameMissingScripts(root: Element): void {
  for (const [tag, script] of Object.entries(SCRIPT_FOR)) {
    if (customElements.get(tag)) continue;
    for (const element of [root, ...root.querySelectorAll(tag)]) {
      if (element.localName !== tag || element.querySelector(':scope > [data-missing]')) continue;
      const notice = Object.assign(document.createElement('b'), { slot: 'fallback', lang: 'en' });
      notice.dataset.missing = '';
      notice.textContent = say('missing-script', { tag, script });
      element.prepend(notice);
    }
  }
}
