import { isLinkTo, readFigureLink, type FigureLink } from '../../games/shell/figure-link.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import type { Game } from '../../games/shell/game.js';
import { partOf } from '../../games/shell/view/parts.js';
import { isOnScreen, pinnedHeight } from '../../games/shell/view/revealer.js';
import { windowOf } from '../../ui/element/guest.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import type { Settings } from '../../ui/settings/settings.js';

type Followed = Pick<Game, 'values' | 'link' | 'follow' | 'isQuiet' | 'playback'>;

/** The reading line lies this far down the part of the screen that the text has. */
const READING_LINE = 0.35;
const PARAGRAPH = 'p, li, dd, tr, figcaption, blockquote, h1, h2, h3, h4, h5, h6';
const TINT = 'var(--gap-flight-current, color-mix(in srgb, #2b7bff 22%, transparent))';

/** The links within some nodes, in the order that they are read. Our own reading copy has them in its shadow root. */
const linksIn = (elements: Iterable<Element>): HTMLAnchorElement[] =>
  [...elements].flatMap((element) =>
    element.localName === 'a'
      ? (element as HTMLAnchorElement)
      : linksIn([...(element.shadowRoot?.children ?? []), ...element.children]),
  );

/** Carries out `follow`: applies the first link of the paragraph that the reader has scrolled to. */
export class Follower {
  readonly #game: Followed;
  readonly #element: AnyGameElement;
  readonly #isDragging: () => boolean;
  /** The first link of the paragraph at the reading line. */
  #reached: HTMLAnchorElement | undefined;
  /** The game's link, when this last looked. */
  #known: FigureLink | null = null;
  #mark: { link: Element; tint: Animation } | undefined;

  constructor(game: Followed, element: AnyGameElement, isDragging: () => boolean) {
    this.#game = game;
    this.#element = element;
    this.#isDragging = isDragging;
    whileConnected(element, (signal) => {
      // Capturing, since the text may scroll inside a box of the page's.
      const options = { signal, capture: true, passive: true };
      element.ownerDocument.addEventListener('scroll', () => this.#onScroll(), options);
      signal.addEventListener('abort', () => this.#markLink());
    });
  }

  /** Call this after each update, since a click or Reset may have changed the game's link. */
  check(): void {
    const { link, values } = this.#game;
    if (!values.follow) return this.#markLink();
    if (link === this.#known) return;
    this.#known = link;
    // The reader's own choice stands until they reach another paragraph.
    const links = this.#links;
    this.#reached = this.#linkAtLine(links);
    const same = links.filter(({ hash }) => hash === link?.hash);
    this.#markLink(same.find(isOnScreen) ?? same[0]);
  }

  get #links(): HTMLAnchorElement[] {
    const slots = partOf(this.#element, 'reading')?.querySelectorAll('slot') ?? [];
    return linksIn([...slots].flatMap((slot) => slot.assignedElements())).filter(({ hash }) =>
      isLinkTo(this.#element, hash),
    );
  }

  #linkAtLine(links: readonly HTMLAnchorElement[]): HTMLAnchorElement | undefined {
    const paragraphOf = (link: Element): Element => link.closest(PARAGRAPH) ?? link;
    const pinned = pinnedHeight(this.#element);
    const line = pinned + (windowOf(this.#element).innerHeight - pinned) * READING_LINE;
    const last = links.findLast((link) => {
      const { top, height } = paragraphOf(link).getBoundingClientRect();
      return height > 0 && top <= line;
    });
    return last && links.find((link) => paragraphOf(link) === paragraphOf(last));
  }

  #onScroll(): void {
    const game = this.#game;
    if (!game.values.follow || !isOnScreen(partOf(this.#element, 'reading'))) return;
    const link = this.#linkAtLine(this.#links);
    if (link === this.#reached) return;
    this.#reached = link;
    if (game.playback.state === 'running' || this.#isDragging()) return;
    const table = this.#element.settingsTable as Settings<object>;
    game.isQuiet = true;
    game.follow((this.#known = link ? readFigureLink(link.hash, table) : null));
    game.isQuiet = false;
    this.#markLink(link);
  }

  /** An animation tints it, since our styles cannot reach into the author's text. */
  #markLink(link?: Element): void {
    this.#mark?.link.removeAttribute('aria-current');
    this.#mark?.tint.cancel();
    link?.setAttribute('aria-current', 'true');
    const look = { backgroundColor: TINT, boxShadow: `0 0 0 3px ${TINT}`, borderRadius: '2px' };
    this.#mark = link && { link, tint: link.animate(look, { fill: 'forwards' }) };
  }
}
