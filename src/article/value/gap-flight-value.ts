import { html, type TemplateResult } from 'lit';
import { BaseElement } from '../../ui/element/base-element.js';
import { declareSettings } from '../../ui/element/settings.js';
import { live } from 'lit/directives/live.js';
import { clamp } from '../../core/limits.js';
import { TUNING_NAMES, type Tuning } from '../../core/standard/tuning.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { measureText } from '../../games/shell/measures.js';
import { noticeOf } from '../../ui/settings/notices.js';
import { EXACT_TEXT, NAME, oneOf, SWITCH, type Format } from '../../ui/settings/formats.js';
import { attributeOf, type Settings } from '../../ui/settings/settings.js';
import { readNumber } from '../../ui/settings/typed-text.js';
import { LanguageController } from '../../ui/element/language.js';
import { notice, notices } from '../../ui/element/notices.js';
import { theme } from '../../ui/element/theme.styles.js';
import { GameReference } from '../../ui/element/game-reference.js';
import { TUNING_STEPS, tuningRange } from '../../ui/widgets/tuning.js';
import { tuningWords } from '../../ui/widgets/words.js';
import { DragToChange } from './drag-to-change.js';
import { value as styles } from './value.styles.js';
import { sayToAuthor, valueWords } from './words.js';

const DIGIT_SPACE = '\u2007';

const nameIn = (names: readonly string[]): Format<string> =>
  oneOf(names, { pipespeed: 'pair-speed' });

function tuningNamed(name: string | null): keyof Tuning | undefined {
  const { value } = nameIn(TUNING_NAMES.map(attributeOf)).read(name ?? '', 'name') as {
    value?: string;
  };
  return TUNING_NAMES.find((tuning) => attributeOf(tuning) === value);
}

type Values = { for: string | null; name: string | null; editable: boolean };

const SETTINGS: Settings<Values> = {
  for: { format: EXACT_TEXT, initial: null },
  // Only its game knows the names.
  name: { format: NAME, initial: null },
  editable: {
    format: { ...SWITCH, takes: () => sayToAuthor('editable') },
    initial: false,
    fits: (isOn, { name }) => !isOn || !name || Boolean(tuningNamed(name)),
  },
};

/**
 * One live number of a game, in a sentence. It uses only the game's public members.
 *
 * @tag gap-flight-value
 * @slot - The fallback, for as long as there is no game to read.
 * @csspart notice - A message about a bad attribute.
 */
export class GapFlightValue extends BaseElement<Values> {
  static override styles = [theme, styles];
  static {
    declareSettings(this, SETTINGS);
  }

  /**
   * The `id` of a game. With none, it is the game that this element is inside.
   * @attr for
   */
  declare for: string | null;
  /**
   * One of its game's numbers, such as `tick`, `y` or `gravity`.
   * @attr name
   */
  declare name: string | null;
  /**
   * Lets the reader drag or type a tuning.
   * @attr editable
   */
  declare editable: boolean;

  /** What is being typed, which may not be a number yet. */
  #draft: string | null = null;
  /** The value in use when the typing began. */
  #beforeDraft = 0;
  #longest = 0;
  readonly #reference = new GameReference<AnyGameElement>(this);
  readonly #language = new LanguageController(this);
  readonly #drag = new DragToChange();

  constructor() {
    super(SETTINGS);
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    const { game, notice: missing } = this.#reference;
    const tuning = tuningNamed(values.name);
    const fallback = (text: string | null): TemplateResult =>
      html`<slot></slot>${notices(problems)}${text && notice(text)}`;
    if (!values.name) return fallback(problems.length > 0 ? null : sayToAuthor('nameless'));
    if (!game) return fallback(missing);
    const measures = game.measures(this.#thingIn(game));
    const format = nameIn(Object.keys(measures));
    const name = format.read(values.name, 'name');
    if (name.fault)
      return fallback(
        noticeOf({ attribute: 'name', typed: ['name', values.name], fault: 'unreadable', format }),
      );
    if (tuning && measures[name.value] === null)
      return fallback(sayToAuthor('untunable', { name: name.value }));

    if (tuning && values.editable)
      return html`${this.#input(game as unknown as GapFlight, tuning)}${notices(problems)}`;
    const text = measureText(this.#language.current, name.value, measures);
    // A number that changes by itself keeps its greatest width, so that its sentence does not shift.
    const isMoving = game.loop || game.snapshot.state === 'running';
    this.#longest = Math.max(text.length, isMoving ? this.#longest : 0);
    return html`<span
        class="number"
        dir="ltr"
        .textContent=${text.padStart(this.#longest, DIGIT_SPACE)}
      ></span
      >${notices(problems)}`;
  }

  /** What the label that it stands in points at. On a ghost, it gives that ghost's number. */
  #thingIn(game: Element): string | undefined {
    const label = this.closest<Element & { target?: unknown }>('gap-flight-label');
    return label && game.contains(label) ? String(label.target) : undefined;
  }

  #input(game: GapFlight, name: keyof Tuning): TemplateResult {
    const range = tuningRange(name, game.options);
    const { min, max, decimals } = range;
    const step = TUNING_STEPS[name];
    const language = this.#language.current;
    const text = this.#draft ?? language.number(game[name]);
    const isRefused = Boolean(readNumber(text, range).fault);

    const choose = (to: number | null, draft: string | null = null): void => {
      this.#draft = draft;
      const value = to === null ? game[name] : Number(clamp(to, min, max).toFixed(decimals));
      if (value !== game[name]) game.tune({ [name]: value });
      this.requestUpdate();
    };
    const onInput = ({ target }: Event): void => {
      const { value: typed } = target as HTMLInputElement;
      const parsed = readNumber(typed, range);
      if (this.#draft === null) this.#beforeDraft = game[name];
      // On the way to 5000, which is refused, the reader typed 500. That must not stay in force.
      choose(parsed.fault ? this.#beforeDraft : parsed.value, typed);
    };
    const onKey = (event: KeyboardEvent): void => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!direction || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(game[name] + direction * step);
    };
    const restore = ({ target }: Event): void => {
      const others = Object.entries(game.tuning).filter(([each]) => each !== name);
      game.tune();
      if (others.length > 0) game.tune(Object.fromEntries(others));
      // This button is about to go.
      (target as Element).previousElementSibling?.querySelector('input')?.focus();
    };
    const onMove = (event: PointerEvent): void => {
      const to = this.#drag.move(event, step);
      if (to !== null) choose(to);
    };

    return html`<span class="number editable" dir="ltr" lang=${language.tag}
        ><span aria-hidden="true" .textContent=${text || ' '}></span
        ><input
          role="spinbutton"
          autocomplete="off"
          aria-label=${tuningWords(language)(name)}
          aria-valuemin=${min}
          aria-valuemax=${max}
          aria-valuenow=${game[name]}
          aria-invalid=${isRefused}
          aria-describedby="message"
          .value=${live(text)}
          @input=${onInput}
          @keydown=${onKey}
          @click=${({ target }: Event) => (target as HTMLInputElement).select()}
          @blur=${() => choose(null)}
          @pointerdown=${(event: PointerEvent) => this.#drag.take(event, game[name])}
          @pointermove=${onMove}
          @lostpointercapture=${this.#drag.release} /></span
      ><button
        type="button"
        lang=${language.tag}
        aria-label=${valueWords(language)('restore')}
        title=${valueWords(language)('restore')}
        ?hidden=${!(name in game.tuning)}
        @click=${restore}
      >
        ↺</button
      ><span
        id="message"
        lang=${language.tag}
        dir=${language.direction}
        aria-live="polite"
        .textContent=${isRefused ? valueWords(language)('range', { min, max, count: decimals }) : ''}
      ></span>`;
  }
}
