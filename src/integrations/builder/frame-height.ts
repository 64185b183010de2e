import type { ReactiveElement } from 'lit';

/** In CSS pixels. The words wrap in a narrow frame, so that one may need more height than a wide one. */
const WIDTHS = [...Array.from({ length: 40 }, (_, index) => 280 + 8 * index), 2100];
/** The field may be this much taller between two of those widths. */
const SLACK = 7;
/** Taller than any game, so that the frame limits nothing. */
const HEIGHT = 6000;

/** Measures an iframe's page by loading it, since its fonts and margins are not those of the preview. */
export class FrameHeight {
  readonly #host: ReactiveElement;
  #frame: HTMLIFrameElement | null = null;
  #address: string | null = null;
  #height: number | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Null until that page has been measured. */
  of(address: string): number | null {
    return address === this.#address ? this.#height : null;
  }

  measure(address: string | null): void {
    if (address === this.#address) return;
    this.#frame?.remove();
    [this.#address, this.#height, this.#frame] = [address, null, null];
    if (address === null) return;
    const frame = (this.#frame = document.createElement('iframe'));
    frame.style.cssText = `position: fixed; right: 100%; height: ${HEIGHT}px; visibility: hidden`;
    frame.src = address;
    frame.addEventListener('load', () => {
      const heights = WIDTHS.map((width) => {
        frame.style.width = `${width}px`;
        return frame.contentDocument?.body.getBoundingClientRect().height ?? 0;
      });
      this.#height = Math.ceil(Math.max(...heights)) + SLACK;
      frame.remove();
      this.#host.requestUpdate();
    });
    document.body.append(frame);
  }
}
