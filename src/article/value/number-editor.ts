import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp, isInRange, rounded } from '../../core/limits.js';
import { measureText } from '../../games/shell/measures.js';
import { hasModifier } from '../../ui/element/input-boundary.js';
import { capturePointer } from '../../ui/element/capture.js';
import { readNumber } from '../../ui/settings/typed-text.js';
import { rangeInput } from '../../ui/widgets/slider.js';
import { tuningLabel } from '../../ui/widgets/words.js';
import type { Language } from '../../ui/words/language.js';
import type { Editable } from './editable.js';
import type { ValueValues } from './settings.js';
import { valueWords } from './words.js';

/** In CSS pixels: the most that a drag must go for one step, and for the whole of a useful range. */
const [STEP_PIXELS, RANGE_PIXELS] = [5, 320];
/** A pointer that has gone less far than this is clicking. */
const CLICK_PIXELS = 4;

/** Lets a reader drag a number, type it, use the arrow keys, or move a slider. */
export class NumberEditor {
  readonly #host: ReactiveElement;
  /** What is being typed, which may not be a number yet, and the value in use when the typing began. */
  #draft: { text: string; before: number | null } | null = null;
  #drag: { x: number; value: number; hasMoved: boolean } | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** `text` is the value in use, as the author would have it shown. */
  render(language: Language, editable: Editable, text: string, shown: ValueValues): TemplateResult {
    const say = valueWords(language);
    const { name, value, range, useful, isChanged } = editable;
    const { scale } = shown;
    const label = tuningLabel(name, range.unit, language);
    const now = value ?? useful.min;
    const ends = [range.min * scale, range.max * scale];
    const [min, max] = [Math.min(...ends), Math.max(...ends)];

    /** The number, or else what is wrong with the text. */
    const readTyped = (typed: string): string | number => {
      const parsed = readNumber(typed, { min, max, decimals: 9 });
      const number = parsed.fault ? NaN : rounded(parsed.value / scale);
      if (!isInRange(number, range)) return say('range', { min, max, count: range.decimals });
      return editable.allows(number) ? number : say('unfit');
    };
    const choose = (to: number | null): void => {
      const next = to === null ? value : rounded(clamp(to, range.min, range.max), range.decimals);
      if (next !== null && next !== value) editable.set(next);
      this.#host.requestUpdate();
    };
    const settle = (to: number | null): void => {
      this.#draft = null;
      choose(to);
    };
    const onInput = ({ target }: Event): void => {
      const typed = (target as HTMLInputElement).value;
      this.#draft = { text: typed, before: this.#draft ? this.#draft.before : value };
      const read = readTyped(typed);
      // On the way to 5000, which is refused, the reader typed 500. That must not stay in force.
      choose(typeof read === 'number' ? read : this.#draft.before);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Enter') return settle(null);
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!direction || hasModifier(event)) return;
      event.preventDefault();
      settle(now + direction * useful.step * Math.sign(scale));
    };
    const onMove = ({ clientX }: PointerEvent): void => {
      const drag = this.#drag;
      if (!drag || !(drag.hasMoved ||= Math.abs(clientX - drag.x) >= CLICK_PIXELS)) return;
      const pixels = Math.min(
        (RANGE_PIXELS * useful.step) / (useful.max - useful.min),
        STEP_PIXELS,
      );
      settle(drag.value + Math.trunc((clientX - drag.x) / pixels) * useful.step * Math.sign(scale));
    };
    const restore = (): void => {
      editable.restore();
      // This button is about to go.
      this.#host.renderRoot.querySelector('input')?.focus();
    };

    const read = this.#draft ? readTyped(this.#draft.text) : now;
    const message = typeof read === 'string' ? read : '';
    const slider =
      shown.editable === 'slider'
        ? rangeInput({ id: 'slider', label, text, value: now, ...useful, onValue: settle })
        : null;
    // A number that grew would push its slider out from under the pointer.
    const widest = [useful.min, useful.min + useful.step, useful.max - useful.step, useful.max].map(
      (each) => (slider ? measureText(language, name, each, shown).length : 1),
    );
    const room = (this.#draft?.text ?? text).padStart(Math.max(...widest), '0');
    return html`<span class="number editable" part="value" dir="ltr" lang=${language.tag}
        ><span aria-hidden="true" .textContent=${room}></span
        ><input
          role="spinbutton"
          part="input"
          autocomplete="off"
          aria-label=${label}
          aria-valuemin=${min}
          aria-valuemax=${max}
          aria-valuenow=${rounded(now * scale)}
          aria-invalid=${Boolean(message)}
          aria-describedby="message"
          .value=${live(this.#draft?.text ?? text)}
          @input=${onInput}
          @keydown=${onKey}
          @click=${({ target }: Event) => (target as HTMLInputElement).select()}
          @blur=${() => settle(null)}
          @pointerdown=${(event: PointerEvent) => this.#take(event, now)}
          @pointermove=${onMove}
          @pointerup=${this.#release}
          @lostpointercapture=${this.#release} /></span
      ><span class="tools"
        >${slider}<button
          type="button"
          part="button"
          lang=${language.tag}
          aria-label=${say('restore')}
          title=${say('restore')}
          ?hidden=${!isChanged}
          @click=${restore}
        >
          ↺
        </button></span
      ><span
        id="message"
        lang=${language.tag}
        dir=${language.direction}
        aria-live="polite"
        .textContent=${message}
      ></span>`;
  }

  #take(event: PointerEvent, value: number): void {
    if (event.button !== 0) return;
    capturePointer(event, event.target as Element);
    this.#drag = { x: event.clientX, value, hasMoved: false };
  }

  readonly #release = (): void => {
    this.#drag = null;
  };
}
