import { say } from '../../ui/settings/words.js';
import { SCRIPT_FOR } from '../embed/table.js';

/** Says which script a tag of ours is waiting for. It is a fallback, so it goes if that script comes. */
export function nameMissingScript(element: Element): void {
  const tag = element.localName;
  // Until the page has loaded, the script may still be on its way.
  if (document.readyState !== 'complete') return;
  if (customElements.get(tag) || element.querySelector(':scope > [data-missing]')) return;
  const notice = Object.assign(document.createElement('b'), { slot: 'fallback', lang: 'en' });
  notice.dataset.missing = '';
  notice.textContent = say('missing-script', { what: `<${tag}>`, script: SCRIPT_FOR[tag] ?? '' });
  element.prepend(notice);
}
