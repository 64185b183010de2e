import { html, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { define } from '../../../ui/element/define.js';
import { button } from '../../../ui/widgets/inputs.js';
import { changingText } from '../../../ui/widgets/prose.js';
import type { LibraryState } from '../saving/library-state.js';
import { MAX_NAME_LENGTH } from '../saving/record.js';
import { isFinished, isSameName } from '../saving/work.js';
import { STEP_NAMES } from '../steps/index.js';
import { fileButton } from './file-button.js';
import { progressNote, safetyNote } from './footer-notes.js';
import './game-list.js';
import { InnerElement, reactive } from './inner-element.js';

export interface FooterEvents {
  rename: string;
  /** For a name that was typed over another. */
  'new-pupil': string;
  'new-game': null;
  'download-game': null;
  'copy-game': null;
  'open-game': Blob | string;
}

/** The game's name, its progress, and the ways to take it out and to bring another in. */
class GameFooter extends InnerElement<FooterEvents> {
  static override properties = reactive('state', 'copied', 'isMenuOpen', 'naming');
  declare state: LibraryState;
  /** The whole game, once it has been copied. */
  declare copied: { readonly text: string } | null;
  declare private isMenuOpen?: boolean;
  /** While a name is being typed: the one that the game had before, and the text so far. */
  declare private naming?: { before: string; text: string };

  readonly #textBox = createRef<HTMLTextAreaElement>();

  protected override render(): TemplateResult {
    const { words, state } = this;
    const { work, question, host } = state;
    const safety = safetyNote(state);
    const isDone = STEP_NAMES.every((step) => isFinished(work.drafts[step]));
    const name = this.naming?.text ?? (question?.kind === 'new-pupil' ? question.name : work.name);
    return html`<div class="footer" ?data-done=${isDone} ?inert=${question !== null}>
      <div class="bar">
        <label class="owner" ?hidden=${host !== null}>
          ${words.say('game.name')}
          <input
            type="text"
            autocomplete="off"
            maxlength=${MAX_NAME_LENGTH}
            placeholder=${words.say('game.placeholder')}
            .value=${live(name)}
            @input=${this.#onNameInput}
            @change=${this.#onNameTyped}
            @blur=${this.#onNameTyped}
          />
        </label>
        <button
          type="button"
          class="download"
          aria-keyshortcuts="Control+S"
          @click=${({ detail }: MouseEvent) => detail <= 1 && this.emit('download-game')}
        >
          ${words.say('download')}
        </button>
        ${fileButton(words.say('open'), ([file]) => this.emit('open-game', file))}
        <span class="quiet">
          <button
            type="button"
            aria-expanded=${Boolean(this.isMenuOpen)}
            @click=${() => (this.isMenuOpen = !this.isMenuOpen)}
          >
            ${words.say('game.more')}
          </button>
        </span>
      </div>
      <p class="note">
        ${changingText(words.textOf(...progressNote(state)))}
        <span
          class="safety"
          ?data-new=${safety.isAtRisk}
          .textContent=${words.textOf(...safety.said)}
        ></span>
      </p>
      ${this.isMenuOpen && !question ? keyed(state.turn, this.#menu()) : null}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const box = this.#textBox.value;
    if (!box || !this.copied || !changed.has('copied')) return;
    box.value = this.copied.text;
    box.select();
  }

  #menu(): TemplateResult {
    const { words, state } = this;
    return html`<div class="aid menu">
      <div class="buttons">
        ${state.host ? null : button(words.say('game.new'), () => this.emit('new-game'))}
        ${button(words.say('copy'), () => this.emit('copy-game'))}
      </div>
      <label for="text">${words.say('text')}</label>
      <textarea id="text" rows="2" wrap="off" spellcheck="false" ${ref(this.#textBox)}></textarea>
      ${button(words.say('text.open'), () => this.emit('open-game', this.#textBox.value?.value ?? ''))}
      <gap-flight-workshop-games .words=${words} .games=${state.others}></gap-flight-workshop-games>
    </div>`;
  }

  /** A first name is saved as it is typed. One that replaces another waits for the question. */
  #onNameInput({ target }: Event): void {
    const { before = this.state.work.name } = this.naming ?? {};
    this.naming = { before, text: (target as HTMLInputElement).value };
    if (!before) this.emit('rename', this.naming.text);
  }

  #onNameTyped(): void {
    const { before = '', text = '' } = this.naming ?? {};
    this.naming = undefined;
    if (before && text.trim()) this.emit(isSameName(before, text) ? 'rename' : 'new-pupil', text);
  }
}

define('gap-flight-workshop-footer', GameFooter);
