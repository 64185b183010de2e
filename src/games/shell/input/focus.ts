import type { ReactiveElement } from 'lit';
import type { Point } from '../../../core/box.js';
import { partOf } from '../view/parts.js';

const NEAREST = { block: 'nearest', behavior: 'instant' } as const;
/** In CSS pixels, how far inside a control the pointer must stay. A hand is not still. */
const EDGE = 8;

/** How far an element and each one around it is scrolled. */
function scrollTopsAround(element: Element): [Element, number][] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [[element, element.scrollTop], ...(parent ? scrollTopsAround(parent) : [])];
}

/** Moves focus among a game's buttons, and the page to its field. */
export class FocusController {
  readonly #host: ReactiveElement;
  readonly #render: () => void;

  /** `render` brings the buttons up to date, since the one that is wanted may be new. */
  constructor(host: ReactiveElement, render: () => void) {
    this.#host = host;
    this.#render = render;
  }

  /** Null while the window has no focus, since moving focus in a frame would steal it. */
  get active(): Element | null {
    return (this.#host.ownerDocument.hasFocus() && this.#host.shadowRoot?.activeElement) || null;
  }

  moveTo(name: string, options: FocusOptions = { preventScroll: true }): void {
    (this.#part('controls')?.children.namedItem(name) as HTMLElement | null)?.focus(options);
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
    const starts = clicked ? scrollTopsAround(clicked) : [];
    this.#part('controls')?.scrollIntoView(NEAREST);
    this.reveal();
    const now = controlAt();
    if (!pointer || !clicked || !before || now === clicked || now === this.#part('field')) return;

    const moved = clicked.getBoundingClientRect().top - before.top;
    const room = moved < 0 ? before.bottom - pointer.y : pointer.y - before.top;
    const share = Math.max(room - EDGE, 0) / Math.abs(moved);
    for (const [scroller, start] of share < 1 ? starts : [])
      scroller.scrollTo({ top: start + (scroller.scrollTop - start) * share, behavior: 'instant' });
  }

  /** Brings the whole field into view, and scrolls no further. */
  reveal(): void {
    this.#part('field')?.scrollIntoView(NEAREST);
  }

  #part(name: string): HTMLElement | null {
    this.#render();
    return partOf(this.#host, name);
  }
}
