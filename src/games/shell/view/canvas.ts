import type { ReactiveElement } from 'lit';
import type { Point } from '../../../core/box.js';
import { windowOf } from '../../../ui/element/guest.js';
import { isDark } from '../../../ui/element/contrast.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { partOf } from './parts.js';

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
/** Wider canvases fail on phones. */
const MAX_WIDTH = 4096;

/** The colors that every game has. Each is an element of the field's, which its styles give a color. */
export const SWATCHES = ['ink', 'flyer', 'block', 'mark', 'grid'] as const;
/** It also has the game's own, by their names. */
export type Palette = Readonly<Record<(typeof SWATCHES)[number], string> & Record<string, string>>;

/** A cleared canvas, and what a painter needs to know of its surroundings. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly palette: Palette;
  /** The page's font families. */
  readonly font: string;
  /** Whether the reader asked for less motion. */
  readonly reducesMotion: boolean;
  /** Whether the page's text is light. */
  readonly isOnDark: boolean;
}

/** The field's top edge in the viewport, under any transform. The first and last swatches mark its ends. */
function topEdgeOf({ firstElementChild, lastElementChild }: Element): {
  x: number;
  y: number;
  dx: number;
  dy: number;
} {
  const { x, y } = (firstElementChild as Element).getBoundingClientRect();
  const end = (lastElementChild as Element).getBoundingClientRect();
  return { x, y, dx: end.x - x, dy: end.y - y };
}

/** How far a point of the viewport lies from the field's top left corner, in widths of the field. */
export function placeIn(swatches: Element, { clientX, clientY }: MouseEvent): Point {
  const { x, y, dx, dy } = topEdgeOf(swatches);
  const [across, down, size] = [clientX - x, clientY - y, dx ** 2 + dy ** 2];
  return { x: (across * dx + down * dy) / size, y: (down * dx - across * dy) / size };
}

/** Keeps a canvas sharp and in the page's colors, and paints it only while it can be seen. */
export class CanvasController {
  readonly #draw: (surface: Surface) => void;
  readonly #onColors: () => void;
  #box: ResizeObserverEntry | undefined;
  #surface: Surface | null = null;
  #isInView = false;

  /** Whether it is painted out of view too, for a capture of the whole page. */
  paintsOffscreen = false;

  /** `onColors` is called whenever the page's colors are read again. */
  constructor(host: ReactiveElement, draw: (surface: Surface) => void, onColors: () => void) {
    this.#draw = draw;
    this.#onColors = onColors;
    // The swatches fill the field, with one child for each color of the palette.
    whileConnected(
      host,
      (signal) => this.#watch(partOf(host, 'swatches') as HTMLElement, signal),
      'hostUpdated',
    );
  }

  setInView(isInView: boolean): void {
    const isArriving = isInView && !this.#isInView;
    this.#isInView = isInView;
    if (isArriving) this.refresh();
  }

  paint(): void {
    if (this.#isInView || this.paintsOffscreen) this.#paintNow();
  }

  /** Makes the next paint read the size and the colors again. */
  measureAgain(): void {
    this.#surface = null;
  }

  readonly refresh = (): void => {
    this.measureAgain();
    this.paint();
  };

  #watch(swatches: HTMLElement, signal: AbortSignal): void {
    const { refresh } = this;
    const view = windowOf(swatches);
    const observer = new view.ResizeObserver((entries) => {
      this.#box = entries.at(-1);
      refresh();
    });
    observer.observe(swatches);
    signal.addEventListener('abort', () => observer.disconnect());

    // Zoom changes the ratio but not the CSS size, and each query can report one change only.
    const watchRatio = (): void => {
      const onChange = (): void => {
        watchRatio();
        refresh();
      };
      const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
      query.addEventListener('change', onChange, { signal, once: true });
    };
    watchRatio();
    // A transform fires no event. A slide show sets one in its own resize listener, which may run later.
    view.addEventListener('resize', () => setTimeout(refresh), { signal });
    view.visualViewport?.addEventListener('resize', refresh, { signal });
    for (const type of ['transitionend', 'animationend']) {
      const host = (): Node => (swatches.getRootNode() as ShadowRoot).host;
      view.addEventListener(type, ({ target }) => (target as Node).contains(host()) && refresh(), {
        signal,
      });
    }
    // The swatches have a transition, so any change of color fires an event.
    swatches.addEventListener('transitionend', refresh, { signal });
    view.matchMedia(REDUCED_MOTION).addEventListener('change', refresh, { signal });
    view.document.fonts.addEventListener('loadingdone', refresh, { signal });
    view.addEventListener('beforeprint', () => this.#paintNow(), { signal });
  }

  #paintNow(): void {
    if (!this.#box?.contentRect.width) return;
    const surface = (this.#surface ??= this.#prepare(this.#box));
    surface.context.clearRect(0, 0, surface.width, surface.height);
    this.#draw(surface);
  }

  #prepare({ target: swatches, contentRect }: ResizeObserverEntry): Surface {
    const canvas = swatches.previousElementSibling as HTMLCanvasElement;
    const view = windowOf(canvas);
    const { dx, dy } = topEdgeOf(swatches);
    const shown = (Math.hypot(dx, dy) || contentRect.width) * (view.visualViewport?.scale ?? 1);
    const width = Math.min(Math.round(shown * view.devicePixelRatio), MAX_WIDTH);
    const ratio = width / contentRect.width;
    const height = Math.round(contentRect.height * ratio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // A canvas cannot resolve `var()` or forced colors, so read them from elements.
    const colors = [...swatches.children].map((swatch) => [
      swatch.className,
      getComputedStyle(swatch).color,
    ]);
    const { color, fontFamily } = getComputedStyle(swatches);
    this.#onColors();
    return {
      context: canvas.getContext('2d') as CanvasRenderingContext2D,
      width,
      height,
      ratio,
      palette: Object.fromEntries(colors) as Palette,
      font: fontFamily,
      isOnDark: isDark(color) === false,
      reducesMotion: view.matchMedia(REDUCED_MOTION).matches,
    };
  }
}
