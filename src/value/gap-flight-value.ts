import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../core/limits.js';
import { TUNING_NAMES, type Tuning } from '../core/standard/tuning.js';
import type { GapFlight } from '../flight/gap-flight.js';
import { ID, oneOf, SWITCH } from '../settings/formats.js';
import { attributeOf, type Settings } from '../settings/settings.js';
import { readNumber } from '../settings/typed-text.js';
import { GuestController } from '../shell/guest.js';
import { LanguageController } from '../shell/language.js';
import { notice, notices } from '../shell/notices.js';
import { theme } from '../shell/theme.styles.js';
import { GameLink } from '../teaching/game-link.js';
import { readElement } from '../teaching/read-element.js';
import { TUNING_STEPS, tuningRange } from '../teaching/tuning-range.js';
import { tuningWords } from '../teaching/words.js';
import type { Language } from '../words/language.js';
import { Scrub } from './scrub.js';
import { value as styles } from './value.styles.js';
import { sayToAuthor, valueWords } from './words.js';

const DIGIT_SPACE = '\u2007';
const MEASURES = ['tick', 'time', 'y', 'velocity', 'score'] as const;
const NAMES = [...MEASURES, ...TUNING_NAMES.map(attributeOf)];

const tuningNamed = (name: string | null): keyof Tuning | undefined =>
  TUNING_NAMES.find((tuning) => attributeOf(tuning) === name);

const SETTINGS: Settings<{ for: string | null; name: string | null; editable: boolean }> = {
  for: { format: ID, initial: null },
  name: { format: oneOf(NAMES), initial: null },
  editable: {
    format: { ...SWITCH, takes: () => sayToAuthor('editable') },
    initial: false,
    fits: (isOn, { name }) => !isOn || Boolean(tuningNamed(name)),
  },
};

function measure(
  language: Language,
  { snapshot, ruleSet }: GapFlight,
  name: (typeof MEASURES)[number],
): string {
  return name === 'time'
    ? language.seconds(snapshot.tick * ruleSet.timing.stepSeconds)
    : language.number(snapshot[name]);
}

/**
 * One live number of a game, in a sentence. It uses only the game's public members.
 *
 * @tag gap-flight-value
 * @slot - The fallback, for as long as there is no game to read.
 * @csspart notice - A message about a bad attribute.
 */
export class GapFlightValue extends LitElement {
  static override styles = [theme, styles];
  static override properties: PropertyDeclarations = { for: {}, name: {}, editable: {} };

  /** The `id` of a `<gap-flight>`. With none, it is the game that this element is inside. */
  for: string | null = null;
  /** `tick`, `time`, `y`, `velocity`, `score`, or a tuning. */
  name: string | null = null;
  /** Lets the reader drag or type a tuning. */
  editable: boolean | string | null = null;

  /** What is being typed, which may not be a number yet. */
  #draft: string | null = null;
  #longest = 0;
  readonly #link = new GameLink<GapFlight>(this);
  readonly #language = new LanguageController(this);
  readonly #scrub = new Scrub();

  constructor() {
    super();
    new GuestController(this);
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, SETTINGS);
    const { game, missing } = this.#link;
    const tuning = tuningNamed(values.name);
    const fallback = (text: string | null): TemplateResult =>
      html`<slot></slot>${notices(problems)}${text && notice(text)}`;
    if (!values.name) return fallback(problems.length > 0 ? null : sayToAuthor('nameless'));
    if (!game) return fallback(missing);
    if (tuning && !game.ruleSet.tunable)
      return fallback(sayToAuthor('untunable', { name: values.name }));

    if (tuning && values.editable) return html`${this.#input(game, tuning)}${notices(problems)}`;
    const language = this.#language.current;
    const text = tuning
      ? language.number(game[tuning])
      : measure(language, game, values.name as (typeof MEASURES)[number]);
    // A number that changes by itself keeps the most room that it has needed, or its sentence would shake.
    const isMoving = game.loop || game.snapshot.state === 'running';
    this.#longest = Math.max(text.length, isMoving ? this.#longest : 0);
    return html`<span
        class="number"
        dir="ltr"
        .textContent=${text.padStart(this.#longest, DIGIT_SPACE)}
      ></span
      >${notices(problems)}`;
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
      choose(parsed.fault ? null : parsed.value, typed);
    };
    const onKey = (event: KeyboardEvent): void => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!direction || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(game[name] + direction * step);
    };
    const onMove = (event: PointerEvent): void => {
      const to = this.#scrub.move(event, step);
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
          @pointerdown=${(event: PointerEvent) => this.#scrub.take(event, game[name])}
          @pointermove=${onMove}
          @lostpointercapture=${this.#scrub.release} /></span
      ><span
        id="message"
        lang=${language.tag}
        dir=${language.direction}
        aria-live="polite"
        .textContent=${isRefused ? valueWords(language)('range', { min, max, count: decimals }) : ''}
      ></span>`;
  }
}
