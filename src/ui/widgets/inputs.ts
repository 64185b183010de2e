import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { clamp, type Range } from '../../core/limits.js';
import { buttonPart } from '../element/button-part.js';
import { hasModifier } from '../element/input-boundary.js';
import { readNumber } from '../settings/typed-text.js';
import { numberIn } from '../settings/formats.js';
import { formatNumber } from '../words/numbers.js';
import { inputMessage } from './input-message.js';

/** The number that was typed, or null if there is a message to show in its place. */
export function typedNumber(text: string, range: Range): number | null {
  const parsed = readNumber(text, range);
  return parsed.fault ? null : parsed.value;
}

const clampedText = (value: number, { min, max }: Range): string =>
  formatNumber(clamp(value, min, max));

export interface NumberInput {
  readonly id: string;
  readonly label: string;
  readonly text: string;
  readonly range: Range;
  /** How far the up and down arrow keys move the value. */
  readonly step: number;
  onText(text: string): void;
}

/** A text input, since `type="number"` would hide what was typed, and refuse "−1" and "27,9". */
export function numberInput({ id, label, text, range, step, onText }: NumberInput): TemplateResult {
  const parsed = readNumber(text, range);
  const nudge = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || parsed.fault || hasModifier(event)) return;
    event.preventDefault();
    onText(clampedText(parsed.value + direction * step, range));
  };
  return html`
    <div class="input">
      <label for=${id} .textContent=${label}></label>
      <input
        id=${id}
        type="text"
        part="input"
        autocomplete="off"
        aria-invalid=${Boolean(parsed.fault)}
        aria-describedby="${id}-message"
        .value=${live(text)}
        @input=${(event: Event) => onText((event.target as HTMLInputElement).value)}
        @keydown=${nudge}
      />
      <p
        class="message"
        id="${id}-message"
        aria-live="polite"
        .textContent=${parsed.fault ? inputMessage(parsed.fault, numberIn(range), label) : ''}
      ></p>
    </div>
  `;
}

/** A button that keeps its focus when it stops applying. */
export function button(label: string, act: () => void, applies = true): TemplateResult {
  const onClick = (): void => {
    if (applies) act();
  };
  return html`<button
    type="button"
    part=${buttonPart(applies)}
    aria-disabled=${!applies}
    @click=${onClick}
  >
    ${label}
  </button>`;
}

/** A screen reader speaks a live region that arrives with text in it, so each is turned on at the first use. */
function enableLiveRegionOnUse(this: Element, region?: Element): void {
  for (const type of region ? ['focusin', 'pointerdown', 'click'] : []) {
    this.addEventListener(type, () => region?.setAttribute('aria-live', 'polite'), {
      once: true,
      capture: true,
    });
  }
}

/** An empty one stays in the tree, and must not get the author's border or padding. */
const verdictPart = (text: string, isBad: boolean): string =>
  text && (isBad ? 'verdict bad' : 'verdict');

/** The result of the reader's own action here, which is spoken when it changes. */
export const verdict = (text: string, isBad = false): TemplateResult =>
  html`<p
    class="verdict"
    part=${verdictPart(text, isBad)}
    role="status"
    aria-live="off"
    ${ref(enableLiveRegionOnUse)}
    ?data-bad=${isBad}
    .textContent=${text}
  ></p>`;

/** Looks like a verdict, but is not announced. */
export const messageBox = (text: string, isBad = false): TemplateResult =>
  html`<p
    class="verdict"
    part=${verdictPart(text, isBad)}
    ?data-bad=${isBad}
    .textContent=${text}
  ></p>`;
