import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { define } from '../../../ui/element/define.js';
import { changingText } from '../../../ui/widgets/prose.js';
import { stepsWith, type Work } from '../saving/work.js';
import { STEP_NAMES } from '../steps/index.js';
import { answerButton } from './answer-button.js';
import { InnerElement, reactive } from './inner-element.js';

export interface GameListEvents {
  'choose-game': string;
  'delete-game': { readonly id: string; readonly isDeleted: boolean };
}

/** Games with no name come last, the latest first. */
const byName = (a: Work, b: Work): number =>
  Number(!a.name) - Number(!b.name) ||
  a.name.localeCompare(b.name, undefined, { numeric: true }) ||
  b.changedAt - a.changedAt;

/** The other games in this browser, to open, to delete or to bring back. */
export class GameList extends InnerElement<GameListEvents> {
  static override properties = reactive('games', 'deleting');
  declare games: readonly Work[];
  /** The ID of the game that the learner has asked to delete, and must confirm. */
  declare private deleting?: string;

  protected override render(): TemplateResult {
    const games = [...this.games].sort(byName);
    return html`<p class="note" ?hidden=${games.length === 0}>${this.words.say('game.list')}</p>
      <ul ?hidden=${games.length === 0}>
        ${repeat(
          games,
          ({ id }) => id,
          (game) => (game.isDeleted ? this.#deletedRow(game) : this.#row(game)),
        )}
      </ul>`;
  }

  #row(game: Work): TemplateResult {
    const { words } = this;
    const [{ id, changedAt }, name] = [game, words.gameName(game)];
    const count = stepsWith(game, 'right').length;
    const facts = [
      words.say('game.progress', { count, all: STEP_NAMES.length }),
      ...(changedAt ? [words.timeText(changedAt)] : []),
    ];
    return html`<li>
      <button type="button" @click=${() => this.emit('choose-game', id)}>
        ${changingText(words.say('game.switch', { name }))}
      </button>
      <span class="facts">${changingText(facts.join(' · '))}</span>
      <button
        type="button"
        aria-label=${words.say('game.delete.label', { name })}
        aria-expanded=${this.deleting === id}
        @click=${() => (this.deleting = id)}
      >
        ${words.say('game.delete')}
      </button>
      ${this.deleting === id ? this.#confirmation(game) : null}
    </li>`;
  }

  /** It is on a line of its own, so it is never under the pointer that asked for it. */
  #confirmation(game: Work): TemplateResult {
    const { words } = this;
    return html`<p class="confirmation">
      <span>${words.say('game.delete.sure', { name: words.gameName(game) })}</span>
      ${answerButton(words.say('game.delete.no'), () => (this.deleting = undefined))}
      ${answerButton(words.say('game.delete.yes'), () => this.emit('delete-game', { id: game.id, isDeleted: true }))}
    </p>`;
  }

  #deletedRow({ id, name }: Work): TemplateResult {
    const { words } = this;
    return html`<li data-deleted=${id}>
      <span>${words.say('game.deleted', { name: words.gameName({ name }) })}</span>
      ${answerButton(words.say('undo'), () => this.emit('delete-game', { id, isDeleted: false }))}
    </li>`;
  }

  /** The button that confirmed a deletion is gone, so the focus goes to the one that undoes it. */
  protected override updated(): void {
    const row = this.querySelector(`[data-deleted="${CSS.escape(this.deleting ?? '')}"]`);
    row?.querySelector('button')?.focus();
    if (row) this.deleting = undefined;
  }
}

define('gap-flight-workshop-games', GameList);
