import { createRef } from 'lit/directives/ref.js';
import { whileConnected } from './while-connected.js';

const CALM = '(prefers-reduced-motion: reduce)';

export const SWATCHES = ['ink', 'flyer', 'block', 'mark'] as const;
export type Palette = Readonly<Record<(typeof SWATCHES)[number], string>>;

/** A cleared canvas, and what a painter needs to know of its surroundings. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly palette: Palette;
  /** Whether the reader asked for less motion. */
  readonly isCalm: boolean;
}

/** Keeps a canvas sharp and in the page's colors, and paints it only while it can be seen. */
export class CanvasController {
  readonly #draw: (surface: Surface) => void;
  #box: ResizeObserverEntry | undefined;
  #surface: Surface | null = null;
  #isInView = false;
  #isStale = true;

  readonly canvas = createRef<HTMLCanvasElement>();
  /** The element that holds one swatch for each color of the palette, and is as large as the canvas. */
  readonly swatches = whileConnected((element, signal) => this.#watch(element, signal));

  constructor(draw: (surface: Surface) => void) {
    this.#draw = draw;
  }

  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    if (this.#isStale) this.paint();
  }

  /** How far across the canvas a pointer is, from 0 to 1, under any transform or zoom. */
  across({ clientX, clientY }: PointerEvent): number {
    const { x, y, dx, dy } = this.#topEdge;
    return ((clientX - x) * dx + (clientY - y) * dy) / (dx ** 2 + dy ** 2);
  }

  /** The canvas's top edge in the viewport. The first swatch and the last stand at its two ends. */
  get #topEdge(): { x: number; y: number; dx: number; dy: number } {
    const swatches = [...(this.#box?.target.children ?? [])];
    const [from, to] = [0, -1].map(
      (end) => swatches.at(end)?.getBoundingClientRect() ?? new DOMRect(),
    ) as [DOMRect, DOMRect];
    return { x: from.x, y: from.y, dx: to.x - from.x, dy: to.y - from.y };
  }

  paint(): void {
    this.#isStale = true;
    if (this.#isInView) this.#paintNow();
  }

  #watch(swatches: HTMLElement, signal: AbortSignal): void {
    const refresh = (): void => {
      this.#surface = null;
      this.paint();
    };
    const observer = new ResizeObserver((entries) => {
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
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', onChange, { signal, once: true });
    };
    watchRatio();
    // The swatches have a transition so that any change of theme is heard, without polling.
    swatches.addEventListener('transitionend', refresh, { signal });
    matchMedia(CALM).addEventListener('change', refresh, { signal });
    window.addEventListener('beforeprint', () => this.#paintNow(), { signal });
  }

  #paintNow(): void {
    if (!this.#box?.contentRect.width) return;
    const surface = (this.#surface ??= this.#prepare(this.#box));
    surface.context.clearRect(0, 0, surface.width, surface.height);
    this.#draw(surface);
    this.#isStale = false;
  }

  #prepare({ target: swatches, contentRect: size }: ResizeObserverEntry): Surface {
    const canvas = this.canvas.value as HTMLCanvasElement;
    const ratio = devicePixelRatio;
    const width = (canvas.width = Math.round(size.width * ratio));
    const height = (canvas.height = Math.round(size.height * ratio));
    // A canvas knows neither `var()` nor forced colors, so elements resolve them for it.
    const colors = [...swatches.children].map((swatch) => [
      swatch.className,
      getComputedStyle(swatch).color,
    ]);
    return {
      context: canvas.getContext('2d') as CanvasRenderingContext2D,
      width,
      height,
      ratio,
      palette: Object.fromEntries(colors) as Palette,
      isCalm: matchMedia(CALM).matches,
    };
  }
}
