import type { Box } from '../../../core/box.js';
import { quote } from '../../../ui/settings/notices.js';
import { sayToAuthor } from '../words.js';

const SAMPLES = 64;

export interface Picture {
  readonly image: HTMLImageElement;
  /** The part that is not transparent, in shares of the width and the height. */
  readonly solid: Box;
}

function solidPartOf(image: HTMLImageElement): Box {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, SAMPLES, SAMPLES);
  let [left, top, right, bottom] = [1, 1, 0, 0];
  try {
    context.getImageData(0, 0, SAMPLES, SAMPLES).data.forEach((value, index) => {
      if (index % 4 < 3 || value < 128) return;
      const pixel = Math.floor(index / 4);
      const [x, y] = [(pixel % SAMPLES) / SAMPLES, Math.floor(pixel / SAMPLES) / SAMPLES];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1 / SAMPLES), y + 1 / SAMPLES];
    });
  } catch {
    // A picture from another site cannot be read, so it counts as solid.
  }
  return right > 0
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 1, height: 1 };
}

/** The author's own picture of the flyer. */
export class FlyerPicture {
  readonly #onChange: () => void;
  #source: string | null = null;
  loaded: Picture | null = null;
  notices: string[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  use(source: string | null): void {
    if (source === this.#source) return;
    this.#source = source;
    this.loaded = null;
    this.notices = [];
    if (source === null) return;
    const image = new Image();
    image.onload = image.onerror = (event) => {
      if (source !== this.#source) return;
      if ((event as Event).type === 'load') this.loaded = { image, solid: solidPartOf(image) };
      else this.notices = [sayToAuthor('missingPicture', { typed: quote(['flyer-src', source]) })];
      this.#onChange();
    };
    image.src = source;
  }
}
