import { html, type TemplateResult } from 'lit';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { measureText, splitName } from '../../games/shell/measures.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { GameReference } from '../../ui/element/game-reference.js';
import { LanguageController } from '../../ui/element/language.js';
import { notice } from '../../ui/element/notices.js';
import { ANY_GAME } from '../../ui/element/place-name.js';
import { declareSettings } from '../../ui/element/settings.js';
import { theme } from '../../ui/element/theme.styles.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { oneOf } from '../../ui/settings/formats.js';
import { noticeOf, quote } from '../../ui/settings/notices.js';
import { editableOf } from './editable.js';
import { NumberEditor } from './number-editor.js';
import { VALUE_SETTINGS, type ValueValues } from './settings.js';
import { value as styles } from './value.styles.js';
import { sayToAuthor } from './words.js';

const DIGIT_SPACE = '\u2007';

/**
 * One live value of a game, in a sentence.
 *
 * @tag gap-flight-value
 * @slot - The fallback, for as long as there is no game to read.
 * @csspart value - The number or the words.
 * @csspart input - The box that an editable number is typed in.
 * @csspart slider - The slider of `editable="slider"`.
 * @csspart button - The button that restores the author's value.
 * @csspart notice - A message about a bad attribute, on a page that has no game to show it.
 */
export class GapFlightValue extends BaseElement<ValueValues> {
  static override styles = [theme, styles];
  static {
    declareSettings(this, VALUE_SETTINGS);
  }

  /**
   * The `id` of a game. With none, it is the game that this element is inside.
   * @attr for
   */
  declare for: string | null;
  /**
   * One of its game's values, such as `tick`, `y` or `gravity`.
   * @attr name
   */
  declare name: string | null;
  /**
   * Lets the reader drag or type the tick or a setting. With `slider`, it also has a slider.
   * @attr editable
   */
  declare editable: ValueValues['editable'];
  /**
   * What the number is multiplied by.
   * @attr scale
   */
  declare scale: number;
  /**
   * How many decimals it shows.
   * @attr digits
   */
  declare digits: number | null;
  /** @attr min */
  declare min: number | null;
  /** @attr max */
  declare max: number | null;

  #longest = 0;
  /** An editable number before the reader changed it. */
  #authored: number | undefined;
  #notices: string[] = [];
  /** The game that shows those notices. */
  #reportedTo: AnyGameElement | null = null;
  readonly #reference = new GameReference<AnyGameElement>(this);
  readonly #language = new LanguageController(this);
  readonly #editor = new NumberEditor(this);

  constructor() {
    super(VALUE_SETTINGS);
    whileConnected(this, (signal) => signal.addEventListener('abort', () => this.#report(null)));
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    const { game, notice: missing } = this.#reference;
    this.#notices = problems.map(noticeOf);
    if (!values.name && problems.length === 0) this.#notices.push(sayToAuthor('nameless'));
    if (!game && missing) this.#notices.push(missing);
    const value = game && values.name ? this.#value(game, values.name) : null;
    // A notice would break up the author's sentence, so any game on the page shows it.
    const other =
      this.#notices.length > 0 && this.isConnected && this.ownerDocument.querySelector(ANY_GAME);
    this.#report(game ?? (other && 'report' in other ? (other as AnyGameElement) : null));
    return html`${value ?? html`<slot></slot>`}${this.#reportedTo ? null : this.#notices.map(notice)}`;
  }

  #report(game: AnyGameElement | null): void {
    if (game !== this.#reportedTo) this.#reportedTo?.report(this, []);
    this.#reportedTo = game;
    const tag = this.name ? `${this.localName} ${quote(['name', this.name])}` : this.localName;
    game?.report(
      this,
      this.#notices.map((text) => `<${tag}>: ${text}`),
    );
  }

  /** Null if the game has no such value. */
  #value(game: AnyGameElement, typed: string): TemplateResult | null {
    const { values } = this.settings;
    const language = this.#language.current;
    const [thing, rest] = splitName(game, typed, this.#thingIn(game));
    const measures = game.measures(thing);
    const name = Object.hasOwn(measures, rest)
      ? rest
      : this.#nameMeant(rest, Object.keys(measures));
    if (!name) return null;

    const measure = measures[name] ?? null;
    const text = measureText(language, name, measure, values);
    const editable =
      values.editable &&
      !thing?.startsWith('ghost') &&
      editableOf(game, name, values, this.#authored);
    if (editable) {
      if (!editable.isChanged) this.#authored = editable.value ?? undefined;
      return this.#editor.render(language, editable, text, values);
    }
    if (values.editable) this.#notices.push(sayToAuthor('fixed'));
    if (typeof measure === 'string') return html`<span part="value" .textContent=${text}></span>`;

    // A number that changes by itself keeps its greatest width, so that its sentence does not shift.
    const isMoving = game.loop || game.snapshot.state === 'running';
    this.#longest = Math.max(text.length, isMoving ? this.#longest : 0);
    return html`<span
      class="number"
      part="value"
      dir="ltr"
      .textContent=${text.padStart(this.#longest, DIGIT_SPACE)}
    ></span>`;
  }

  #nameMeant(typed: string, names: readonly string[]): string | undefined {
    const format = oneOf(names, { pipespeed: 'pair-speed' });
    const parsed = format.read(typed, 'name');
    if (!parsed.fault) return parsed.value;
    this.#notices.push(`${sayToAuthor('unknown')} ${format.takes('name')}`);
  }

  /** What the label that it stands in points at. On a ghost, it gives that ghost's number. */
  #thingIn(game: Element): string | undefined {
    const label = this.closest<Element & { target?: unknown }>('gap-flight-label');
    return label && game.contains(label) ? String(label.target) : undefined;
  }
}
