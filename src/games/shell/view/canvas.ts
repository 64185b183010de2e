import type { ReactiveElement } from 'lit';
import type { Box, Point } from '../../../core/box.js';
import { afterMotionAround, windowOf } from '../../../ui/element/guest.js';
import { isDark } from '../../../ui/element/contrast.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { partOf } from './parts.js';

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
/** Wider canvases fail on phones. */
const MAX_WIDTH = 4096;
/** For a field that is laid out only on paper: its width in CSS pixels, and the device pixels to each. */
const [PRINT_WIDTH, PRINT_RATIO] = [520, 2];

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
  /** Whether the page is being printed. No observer reports a size then. */
  readonly isPrint: boolean;
}

type Size = Pick<Box, 'width' | 'height'>;

export interface CanvasClient {
  paint(surface: Surface): void;
  /** The field's width over its height. */
  aspect(): number;
  /** Called whenever the page's colors are read again. */
  onColors(): void;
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

/** Keeps a canvas sharp and in the page's colors. It is painted out of view too, for a capture of the whole page. */
export class CanvasController {
  readonly #host: ReactiveElement;
  readonly #client: CanvasClient;
  /** In CSS pixels. It is null while the field is not laid out. */
  #size: Size | null = null;
  #surface: Surface | null = null;

  constructor(host: ReactiveElement, client: CanvasClient) {
    this.#host = host;
    this.#client = client;
    whileConnected(host, (signal) => this.#watch(signal), 'hostUpdated');
  }

  /** They fill the field, with one child for each color of the palette. */
  get #swatches(): HTMLElement {
    return partOf(this.#host, 'swatches') as HTMLElement;
  }

  paint(): void {
    if (this.#size) this.#paintOn((this.#surface ??= this.#prepare(this.#size)));
  }

  /** A transform fires no event, but a slide that has been scaled then comes into view. */
  checkScale(): void {
    if (this.#size && this.#surface?.width !== this.#widthFor(this.#size)) this.refresh();
  }

  /** Makes the next paint read the size and the colors again. */
  measureAgain(): void {
    this.#surface = null;
  }

  readonly refresh = (): void => {
    this.measureAgain();
    this.paint();
  };

  #watch(signal: AbortSignal): void {
    const [{ refresh }, swatches] = [this, this.#swatches];
    const view = windowOf(swatches);
    const observer = new view.ResizeObserver((entries) => {
      const { contentRect } = entries.at(-1) as ResizeObserverEntry;
      this.#size = contentRect.width > 0 ? contentRect : null;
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
    afterMotionAround(this.#host, refresh, signal);
    // The swatches have a transition, so any change of color fires an event.
    swatches.addEventListener('transitionend', refresh, { signal });
    view.matchMedia(REDUCED_MOTION).addEventListener('change', refresh, { signal });
    view.document.fonts.addEventListener('loadingdone', refresh, { signal });
    // Only some browsers tell of the print styles, and those do so after `beforeprint`.
    view.addEventListener('beforeprint', this.#paintForPrint, { signal });
    const onMedia = ({ matches }: MediaQueryListEvent): void =>
      matches ? this.#paintForPrint() : refresh();
    view.matchMedia('print').addEventListener('change', onMedia, { signal });
    view.addEventListener('afterprint', refresh, { signal });
  }

  /** No observer reports while a page is printed, so it is measured here. */
  readonly #paintForPrint = (): void => {
    const width = this.#swatches.offsetWidth || PRINT_WIDTH;
    this.measureAgain();
    this.#paintOn(this.#prepare({ width, height: width / this.#client.aspect() }, true));
  };

  #paintOn(surface: Surface): void {
    surface.context.clearRect(0, 0, surface.width, surface.height);
    this.#client.paint(surface);
  }

  /** In device pixels, under any transform and zoom. */
  #widthFor(size: Size, leastRatio = 0): number {
    const { devicePixelRatio, visualViewport } = windowOf(this.#host);
    const { dx, dy } = topEdgeOf(this.#swatches);
    const shown = (Math.hypot(dx, dy) || size.width) * (visualViewport?.scale ?? 1);
    return Math.min(Math.round(shown * Math.max(devicePixelRatio, leastRatio)), MAX_WIDTH);
  }

  #prepare(size: Size, isPrint = false): Surface {
    const swatches = this.#swatches;
    const canvas = swatches.previousElementSibling as HTMLCanvasElement;
    const view = windowOf(canvas);
    const width = this.#widthFor(size, isPrint ? PRINT_RATIO : 0);
    const ratio = width / size.width;
    const height = Math.round(size.height * ratio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // A canvas cannot resolve `var()` or forced colors, so read them from elements.
    const colors = [...swatches.children].map((swatch) => [
      swatch.className,
      getComputedStyle(swatch).color,
    ]);
    const { color, fontFamily } = getComputedStyle(swatches);
    const isOnDark = isDark(color) === false;
    canvas.parentElement?.toggleAttribute('data-on-dark', isOnDark);
    this.#client.onColors();
    return {
      context: canvas.getContext('2d') as CanvasRenderingContext2D,
      width,
      height,
      ratio,
      palette: Object.fromEntries(colors) as Palette,
      font: fontFamily,
      isOnDark,
      isPrint,
      reducesMotion: view.matchMedia(REDUCED_MOTION).matches,
    };
  }
}
