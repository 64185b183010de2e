import { readExact } from '../settings/typed-text.js';

/** The `<gap-flight>` that an element's `for` names, or with none, the one that it is inside. */
export function gameFor(element: Element, typed: string | null): Element | null {
  if (!element.isConnected) return null;
  const id = readExact(typed ?? '');
  const root = element.getRootNode() as Document | ShadowRoot;
  const found = id.fault
    ? element.closest('gap-flight')
    : root.getElementById(id.value.replace(/^#/, ''));
  return found?.matches('gap-flight:defined') ? found : null;
}
