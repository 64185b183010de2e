import { html, LitElement, type TemplateResult } from 'lit';
import { whileConnected } from '../../ui/element/while-connected.js';
import { libraryFor } from './libraries.js';
import { messageNamed } from './messages/message.js';
import { WordsController } from './words-controller.js';

/**
 * Our tutorial's essay is in English, and the buttons are in the pupil's language. This gives a
 * button's name as the pupil sees it. `phrase` is the name of that button's phrase.
 */
export class ButtonName extends LitElement {
  readonly #words = new WordsController(this, () => libraryFor('').state.language);

  constructor() {
    super();
    whileConnected(this, (signal) =>
      libraryFor('').addEventListener('change', () => this.requestUpdate(), { signal }),
    );
  }

  protected override render(): TemplateResult {
    const { words } = this.#words;
    const name = messageNamed(this.getAttribute('phrase') ?? '');
    return html`<span lang=${words.language.tag}>${name && words.textOf(name)}</span>`;
  }
}
