import type { ReactiveElement } from 'lit';

/** Wider and taller than any game, so that the frame limits nothing. In CSS pixels. */
const [WIDTH, HEIGHT] = [2100, 6000];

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
    frame.style.cssText = `position: fixed; right: 100%; width: ${WIDTH}px; height: ${HEIGHT}px; visibility: hidden`;
    frame.src = address;
    frame.addEventListener('load', () => {
      const height = frame.contentDocument?.body.getBoundingClientRect().height ?? 0;
      this.#height = Math.ceil(height);
      frame.remove();
      this.#host.requestUpdate();
    });
    document.body.append(frame);
  }
}
