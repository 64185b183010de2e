import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../ui/element/define.js';
import { button } from '../../../ui/widgets/inputs.js';
import { changingText } from '../../../ui/widgets/prose.js';
import { HostedLibrary } from '../platform/hosted-library.js';
import type { Library } from '../saving/library.js';
import { isSameName, MAX_NAME_LENGTH } from '../saving/work.js';
import { fileButton } from './file-button.js';
import { progressNote, safetyNote } from './footer-notes.js';
import { menuName, type GameActions } from './game-actions.js';
import './game-list.js';
import { givenByParent, InnerElement } from './inner-element.js';

/** The game's name, its progress, and the ways to take it out and to bring another in. */
export class GameFooter extends InnerElement {
  static override properties = givenByParent('library', 'actions', 'onAsk');
  declare library: Library;
  declare actions: GameActions;
  declare onAsk: () => void;

  #isMenuOpen = false;
  /** The name that the game had when typing in its input began. Null at other times. */
  #nameBeforeTyping: string | null = null;

  /** A host says who the pupil is, so there is no name to type and no other game. */
  get #isHosted(): boolean {
    return this.library instanceof HostedLibrary;
  }

  get #nameInput(): HTMLInputElement {
    return this.querySelector('.owner input') as HTMLInputElement;
  }

  protected override render(): TemplateResult {
    const { current, question } = this.library;
    const { text, isComplete } = progressNote(this.words, current.work);
    const safety = safetyNote(this.words, this.library);
    return html`<div class="footer" ?data-done=${isComplete} ?inert=${question !== null}>
      <div class="bar">
        <label class="owner" ?hidden=${this.#isHosted}>
          ${this.words.say('game.name')}
          <input
            type="text"
            autocomplete="off"
            maxlength=${MAX_NAME_LENGTH}
            placeholder=${this.words.say('game.placeholder')}
            @input=${this.#onNameInput}
            @change=${this.#onNameTyped}
            @blur=${this.#onNameTyped}
          />
        </label>
        <button
          type="button"
          class="download"
          aria-keyshortcuts="Control+S"
          @click=${() => this.actions.download()}
        >
          ${this.words.say('download')}
        </button>
        <span class="quiet">
          <button type="button" aria-expanded=${this.#isMenuOpen} @click=${this.#toggleMenu}>
            ${this.words.textOf(menuName(this.library))}
          </button>
        </span>
      </div>
      <p class="note">
        ${changingText(text)}
        <span class="safety" ?data-new=${safety.isAtRisk} .textContent=${safety.text}></span>
      </p>
      ${this.#isMenuOpen && !question ? keyed(current, this.#menu()) : null}
    </div>`;
  }

  protected override updated(): void {
    const { current, question } = this.library;
    if (this.#nameBeforeTyping === null)
      this.#nameInput.value = question?.kind === 'new-pupil' ? question.name : current.state.name;
  }

  #menu(): TemplateResult {
    const { library, actions } = this;
    const box = (): HTMLTextAreaElement => this.querySelector('textarea') as HTMLTextAreaElement;
    const copy = async (): Promise<void> => {
      const textBox = box();
      await actions.copy();
      textBox.value = actions.report?.text ?? '';
      textBox.select();
    };
    return html`<div class="aid menu">
      <div class="buttons">
        ${fileButton(this.words.say('open'), ([file]) => void actions.open(file))}
        ${this.#isHosted ? null : button(this.words.say('game.new'), () => library.create())}
        ${button(this.words.say('copy'), () => void copy())}
      </div>
      <label for="text">${this.words.say('text')}</label>
      <textarea id="text" rows="2" wrap="off" spellcheck="false"></textarea>
      ${button(this.words.say('text.open'), () => void actions.open(box().value))}
      <gap-flight-workshop-games .library=${library}></gap-flight-workshop-games>
    </div>`;
  }

  #toggleMenu(): void {
    this.#isMenuOpen = !this.#isMenuOpen;
    this.requestUpdate();
  }

  /** A first name is saved as it is typed. One that replaces another waits for the question. */
  #onNameInput(): void {
    const game = this.library.current;
    this.#nameBeforeTyping ??= game.state.name;
    if (this.#nameBeforeTyping.trim() === '') game.rename(this.#nameInput.value);
  }

  #onNameTyped(): void {
    const [before, typed] = [this.#nameBeforeTyping, this.#nameInput.value];
    this.#nameBeforeTyping = null;
    this.requestUpdate();
    if (!before?.trim() || !typed.trim()) return;
    if (isSameName(before, typed)) return this.library.current.rename(typed);
    this.library.proposeName(typed);
    this.onAsk();
  }
}

define('gap-flight-workshop-footer', GameFooter);
