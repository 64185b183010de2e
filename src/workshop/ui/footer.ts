import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { define } from '../../element/define.js';
import { button } from '../../widgets/inputs.js';
import { changingText } from '../../widgets/prose.js';
import type { Library } from '../saving/library.js';
import type { SavedGame } from '../saving/saved-game.js';
import { isOurs, MAX_NAME_LENGTH } from '../saving/work.js';
import { STEP_NAMES } from '../steps/index.js';
import { say } from './words.js';
import { withCode } from './code.js';
import { fileButton } from './file-button.js';
import { GameMenu, nameOf } from './game-menu.js';
import { givenByParent, InnerElement } from './inner-element.js';
import { timeText } from './time-text.js';

const openButton = (menu: GameMenu): TemplateResult =>
  fileButton(say('open'), ([file]) => void menu.open(file));

/** Asks, before anything can be typed, whether a game from an earlier visit is this learner's. */
export function claimQuestion(library: Library, onAnswer: () => void): TemplateResult {
  const { current } = library;
  const { name, origin } = current;
  const answer = (act: () => void) => (): void => {
    act();
    onAnswer();
  };
  return html`
    <div class="claim">
      <p>
        ${changingText(name.trim() ? say('claim.question', { name, time: timeText(origin.changedAt) }) : say('claim.unnamed'))}
      </p>
      <div class="buttons">
        ${button(
          say('claim.yes'),
          answer(() => library.choose(current)),
        )}
        ${button(
          say('claim.no'),
          answer(() => library.create()),
        )}
      </div>
    </div>
  `;
}

function otherGame(game: SavedGame, menu: GameMenu): TemplateResult {
  const name = nameOf(game);
  if (menu.deleting === game)
    return html`<li>
      <span>${changingText(`${name}: ${say('game.delete.sure')}`)}</span>
      ${button(say('game.delete.no'), () => menu.askToDelete(null))}
      ${button(say('game.delete.yes'), () => menu.delete(game))}
    </li>`;
  return html`<li>
    <button type="button" @click=${() => menu.switchTo(game)}>
      ${changingText(say('game.switch', { name }))}
    </button>
    <span>${changingText(game.origin.changedAt ? timeText(game.origin.changedAt) : '')}</span>
    <button
      type="button"
      aria-label=${say('game.delete.label', { name })}
      @click=${() => menu.askToDelete(game)}
    >
      ${say('game.delete')}
    </button>
  </li>`;
}

function panel({ games, current }: Library, menu: GameMenu): TemplateResult {
  const others = games.filter((game) => game !== current);
  return html`
    <div class="aid menu">
      <div class="buttons">
        ${openButton(menu)} ${button(say('game.new'), () => menu.create())}
        ${button(say('copy'), () => void menu.copy())}
      </div>
      <label for="text">${say('text')}</label>
      <textarea
        id="text"
        rows="2"
        wrap="off"
        spellcheck="false"
        .value=${live(menu.text)}
        @input=${({ target }: Event) => (menu.text = (target as HTMLTextAreaElement).value)}
      ></textarea>
      ${button(say('text.open'), () => void menu.open(menu.text))}
      <p class="note" id="others" ?hidden=${others.length === 0}>${say('game.list')}</p>
      <ul aria-labelledby="others" ?hidden=${others.length === 0}>
        ${others.map((game) => otherGame(game, menu))}
      </ul>
    </div>
  `;
}

function progressOf(game: SavedGame): { text: string; isComplete: boolean } {
  const drafts = STEP_NAMES.map((step) => [step, game.draft(step)] as const);
  const ours = drafts.filter(([step, draft]) => isOurs(step, draft)).length;
  const done = drafts.filter(([step, draft]) => draft.isRight && !isOurs(step, draft)).length;
  const all = STEP_NAMES.length;
  if (ours > 0)
    return {
      text: say('progress.ours', { done, all, count: ours }),
      isComplete: done + ours === all,
    };
  return {
    text: done === all ? say('progress.all', { all }) : say('progress', { count: done, all }),
    isComplete: done === all,
  };
}

function footer(library: Library, menu: GameMenu): TemplateResult {
  const { current: game, isUnclaimed } = library;
  const { text, isComplete } = progressOf(game);
  const safety = game.hasNewWork ? say('work.new') : game.isEmpty ? '' : say('work.safe');
  return html`
    <div class="footer" ?data-done=${isComplete} ?inert=${isUnclaimed}>
      <div class="bar">
        <label class="owner">
          ${say('game.name')}
          <input
            type="text"
            autocomplete="off"
            maxlength=${MAX_NAME_LENGTH}
            placeholder=${say('game.placeholder')}
            .value=${live(game.name)}
            @input=${({ target }: Event) => game.rename((target as HTMLInputElement).value)}
          />
        </label>
        <button type="button" class="download" @click=${() => menu.download()}>
          ${say('download')}
        </button>
        <span class="quiet">
          <button type="button" aria-expanded=${menu.isOpen} @click=${() => menu.toggle()}>
            ${say('game.more')}
          </button>
        </span>
      </div>
      <p class="note">
        ${changingText(game.draft('studio').source.trim() ? `${text} ${say('progress.studio')}` : text)}
        <span class="safety" ?data-new=${game.hasNewWork} .textContent=${safety}></span>
      </p>
      ${menu.isOpen ? panel(library, menu) : null}
      <div role="status">
        <p class="verdict" ?data-bad=${menu.message.isBad} ?hidden=${!menu.message.text}>
          ${withCode(menu.message.text)}
        </p>
      </div>
    </div>
  `;
}

export class GameFooter extends InnerElement {
  static override properties = givenByParent('library');
  declare library: Library;
  readonly #menu = new GameMenu(this, () => this.library);

  protected override render(): TemplateResult {
    return footer(this.library, this.#menu);
  }
}

define('gap-flight-workshop-footer', GameFooter);
