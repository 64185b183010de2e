import { quote } from '../../settings/notices.js';
import { sayToAuthor } from '../words.js';

/** The author's own picture of the flyer. */
export class FlyerPicture {
  readonly #onChange: () => void;
  #source: string | null = null;
  /** Null until it has loaded. */
  image: HTMLImageElement | null = null;
  notices: string[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  use(source: string | null): void {
    if (source === this.#source) return;
    this.#source = source;
    this.image = null;
    this.notices = [];
    if (source === null) return;
    const image = new Image();
    const onEnd = ({ type }: Event): void => {
      if (source !== this.#source) return;
      if (type === 'load') this.image = image;
      else this.notices = [sayToAuthor('missingPicture', { typed: quote(['flyer-src', source]) })];
      this.#onChange();
    };
    image.addEventListener('load', onEnd);
    image.addEventListener('error', onEnd);
    image.src = source;
  }
}
