import type { ReactiveElement } from 'lit';
import type { Point } from '../../../core/box.js';
import { withAncestors } from '../../../ui/element/ancestors.js';
import { backgroundBehind } from '../../../ui/element/contrast.js';
import { windowOf } from '../../../ui/element/guest.js';
import { openAround, scrollMarginOf } from '../../../ui/element/link-target.js';
import { followLinks } from '../../../ui/element/links.js';
import { partOf } from './parts.js';

const NEAREST = { block: 'nearest', behavior: 'instant' } as const;
/** In CSS pixels, how far inside a control the pointer must stay. A hand is not still. */
const EDGE = 8;

export function isOnScreen(element: Element | null): boolean {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  return bottom > 0 && top < windowOf(element as Element).innerHeight;
}

/** How much of the screen's top a field takes while it is pinned above its reading text. Otherwise it is 0. */
export function pinnedHeight(game: ReactiveElement): number {
  const stage = partOf(game, 'stage');
  const { position, top } = stage ? getComputedStyle(stage) : { position: '', top: '' };
  return position === 'sticky' ? parseFloat(top) + (stage as HTMLElement).offsetHeight : 0;
}

/** Scrolls the page to a game's field, and keeps the reading text from landing under a pinned one. */
export class Revealer {
  readonly #host: ReactiveElement;
  readonly #render: () => void;

  /** `render` brings the game up to date, since its size may be about to change. */
  constructor(host: ReactiveElement, render: () => void) {
    this.#host = host;
    this.#render = render;
    const targetOf = (hash: string | null): Element | undefined =>
      [...host.querySelectorAll('[slot] [id]')].find(({ id }) => `#${encodeURI(id)}` === hash);
    followLinks(host, {
      isOwn: (hash) => Boolean(hash && targetOf(hash)),
      follow: (hash) => hash === location.hash && this.#keepClear(targetOf(hash), 'start'),
    });
    // A server's element has no events.
    host.addEventListener?.('focusin', (event) => {
      const target = event.composedPath()[0] as Element;
      if (target.matches(':focus-visible')) this.#keepClear(target, 'nearest');
    });
  }

  /** Brings the whole field into view, and scrolls no further. */
  reveal(): void {
    const field = this.#part('field');
    if (!field) return;
    // The browser adds the page's own padding, so the room for a header must not count twice.
    const { scrollPaddingTop } = getComputedStyle(field.ownerDocument.documentElement);
    field.style.setProperty('--_page-padding', scrollPaddingTop.replace('auto', '0px'));
    field.scrollIntoView(NEAREST);
  }

  /** The same, for a link. One in the reading text must not take the reader away from their sentence. */
  revealAsLinked(): void {
    openAround(this.#host);
    const field = this.#part('field');
    if (!field || (isOnScreen(this.#part('reading')) && isOnScreen(field))) return;
    field.style.scrollMarginTop = scrollMarginOf(this.#host);
    this.reveal();
  }

  /**
   * Where both do not fit, the field wins. After a click, the next one comes in the same place, so
   * the scroll stops short of putting anything there but the field or what was clicked.
   */
  revealWithButtons(pointer?: Point): void {
    const controlAt = (): Element | null | undefined =>
      pointer && this.#host.shadowRoot?.elementFromPoint(pointer.x, pointer.y)?.closest('[name]');
    const clicked = controlAt();
    const before = clicked?.getBoundingClientRect();
    const starts = clicked
      ? withAncestors(clicked).map((each) => [each, each.scrollTop] as const)
      : [];
    // A pinned field may be far from its buttons, and a press on it needs none of them.
    if (!pointer || !pinnedHeight(this.#host)) this.#part('controls')?.scrollIntoView(NEAREST);
    this.reveal();
    const now = controlAt();
    if (!pointer || !clicked || !before || now === clicked || now === this.#part('field')) return;

    const moved = clicked.getBoundingClientRect().top - before.top;
    const room = moved < 0 ? before.bottom - pointer.y : pointer.y - before.top;
    const share = Math.max(room - EDGE, 0) / Math.abs(moved);
    for (const [scroller, start] of share < 1 ? starts : [])
      scroller.scrollTo({ top: start + (scroller.scrollTop - start) * share, behavior: 'instant' });
  }

  /** Options that open out of sight, as at the foot of a frame, would seem not to have opened. */
  revealOptions(): void {
    const bottom = this.#part('speed')?.getBoundingClientRect().bottom ?? 0;
    if (bottom > windowOf(this.#host).innerHeight) this.#part('options')?.scrollIntoView(NEAREST);
  }

  /** A pinned field needs the page's own background, to hide the text that passes under it. That text may come late. */
  matchPage({ again = false } = {}): void {
    const stage = partOf(this.#host, 'stage');
    if (stage?.closest('[data-reading]') && (again || !stage.style.getPropertyValue('--_page')))
      stage.style.setProperty('--_page', backgroundBehind(this.#host));
  }

  /** The author's elements cannot be given a scroll margin, so a box of ours stands in for the target. */
  #keepClear(target: Element | undefined, block: ScrollLogicalPosition): void {
    const [reading, marker] = [partOf(this.#host, 'reading'), partOf(this.#host, 'marker')];
    if (!target || !reading || !marker || !withAncestors(target).includes(reading)) return;
    const room = pinnedHeight(this.#host);
    if (!room) return;
    const { top, height } = target.getBoundingClientRect();
    const above = top - reading.getBoundingClientRect().top;
    Object.assign(marker.style, {
      top: `${above}px`,
      height: `${height}px`,
      scrollMarginTop: `${room + EDGE}px`,
    });
    marker.scrollIntoView({ block });
    // It must not lengthen the page once the text has been laid out anew.
    marker.style.cssText = '';
  }

  #part(name: string): HTMLElement | null {
    this.#render();
    return partOf(this.#host, name);
  }
}
