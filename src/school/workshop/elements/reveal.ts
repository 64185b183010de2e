import type { ReactiveElement } from 'lit';
import { windowOf } from '../../../ui/element/guest.js';

/** Scrolls parts of an element into view. Where they cannot all be, the last wins. */
export function reveal(host: ReactiveElement, ...selectors: string[]): void {
  // The learner may have scrolled away while their code ran.
  const { top, bottom } = host.getBoundingClientRect();
  if (bottom < 0 || top > windowOf(host).innerHeight) return;
  for (const selector of selectors)
    host.renderRoot
      .querySelector(selector)
      ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}
