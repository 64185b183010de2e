import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { define } from '../../../ui/element/define.js';
import { changingText } from '../../../ui/widgets/prose.js';
import type { Library } from '../saving/library.js';
import type { SavedGame } from '../saving/saved-game.js';
import { answerButton } from './answer-button.js';
import { givenByParent, InnerElement } from './inner-element.js';

/** Games with no name come last, the latest first. */
const byName = ({ state: a }: SavedGame, { state: b }: SavedGame): number =>
  Number(!a.name.trim()) - Number(!b.name.trim()) ||
  a.name.localeCompare(b.name, undefined, { numeric: true }) ||
  b.usedAt - a.usedAt;

/** The other games in this browser, to open, to delete or to bring back. */
export class GameList extends InnerElement {
  static override properties = givenByParent('library');
  declare library: Library;
  /** The game that the learner has asked to delete, and must confirm. */
  #deleting: SavedGame | null = null;

  protected override render(): TemplateResult {
    const { games, current } = this.library;
    const others = games.filter((game) => game !== current).sort(byName);
    return html`<p class="note" ?hidden=${others.length === 0}>${this.words.say('game.list')}</p>
      <ul ?hidden=${others.length === 0}>
        ${repeat(
          others,
          ({ id }) => id,
          (game) => (game.state.deletedAt ? this.#deletedRow(game) : this.#row(game)),
        )}
      </ul>`;
  }

  #row(game: SavedGame): TemplateResult {
    const name = this.words.gameName(game.state);
    const time = game.state.changedAt;
    return html`<li>
      <button type="button" @click=${() => this.library.choose(game)}>
        ${changingText(this.words.say('game.switch', { name }))}
      </button>
      <span>${changingText(time ? this.words.timeText(time) : '')}</span>
      <button
        type="button"
        aria-label=${this.words.say('game.delete.label', { name })}
        aria-expanded=${this.#deleting === game}
        @click=${() => this.#askToDelete(game)}
      >
        ${this.words.say('game.delete')}
      </button>
      ${this.#deleting === game ? this.#confirmation(game) : null}
    </li>`;
  }

  /** It is on a line of its own, so it is never under the pointer that asked for it. */
  #confirmation(game: SavedGame): TemplateResult {
    const remove = (): void => {
      game.delete();
      this.#askToDelete(null);
      void this.#focusRowOf(game);
    };
    return html`<p class="confirmation">
      <span>${this.words.say('game.delete.sure', { name: this.words.gameName(game.state) })}</span>
      ${answerButton(this.words.say('game.delete.no'), () => this.#askToDelete(null))}
      ${answerButton(this.words.say('game.delete.yes'), remove)}
    </p>`;
  }

  #deletedRow(game: SavedGame): TemplateResult {
    return html`<li data-deleted=${game.id}>
      <span>${this.words.say('game.deleted', { name: this.words.gameName(game.state) })}</span>
      ${answerButton(this.words.say('undo'), () => game.markUsed())}
    </li>`;
  }

  #askToDelete(game: SavedGame | null): void {
    this.#deleting = game;
    this.requestUpdate();
  }

  async #focusRowOf({ id }: SavedGame): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(`[data-deleted="${CSS.escape(id)}"] button`)?.focus();
  }
}

define('gap-flight-workshop-games', GameList);
