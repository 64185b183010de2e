import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SWATCHES } from '../controllers/canvas.js';
import type { RunSnapshot } from '../core/run.js';
import { cssVariable } from './css-variable.js';
import {
  BUTTON_LABELS,
  SPEED_LABEL,
  type ButtonName,
  type Fact,
  type GameWords,
} from './game-words.js';

export interface GameModel {
  readonly snapshot: RunSnapshot;
  readonly isInspecting: boolean;
  readonly words: GameWords;
  readonly buttons: readonly { readonly name: ButtonName; readonly applies: boolean }[];
  readonly aspect: number;
  readonly rate: number;
  readonly onRate: (event: Event) => void;
  readonly announcement: string;
  readonly notices: readonly string[];
  readonly hasReading: boolean;
}

const RATES = [1, 0.75, 0.5, 0.25, 0.1];

// Text that changes is bound as `textContent`. Page translators replace text nodes, and a
// binding to the old node would go on updating it unseen.

export function gameTemplate(model: GameModel): TemplateResult {
  const { words, buttons } = model;
  return html`
    <div class="layout" ?data-reading=${model.hasReading}>
      <div class="game">
        <div
          class="region"
          role="group"
          tabindex="-1"
          aria-label=${words.title}
          data-state=${model.snapshot.state}
          ${cssVariable('--_aspect', model.aspect)}
        >
          ${field(model)}
          <div class="controls" part="controls">${buttons.map(button)} ${speed(model)}</div>
          <div class="status" part="status">
            <dl class="facts">${words.facts.map(fact)}</dl>
            <div class="rows">${words.rows.map(row)}</div>
            <p class="help" .textContent=${words.help}></p>
          </div>
        </div>
        <p class="live" aria-live="polite" .textContent=${model.announcement}></p>
        ${model.notices.map((text) => html`<p part="notice" .textContent=${text}></p>`)}
        <slot></slot>
      </div>
      <div class="reading" part="reading"><slot name="reading"></slot></div>
    </div>
  `;
}

function field({ snapshot, words: { picture, prompt }, isInspecting }: GameModel): TemplateResult {
  return html`
    <div class="field" part="field">
      <canvas role="img" aria-label=${picture}></canvas>
      <b class="score" aria-hidden="true" .textContent=${String(snapshot.score)}></b>
      <div class="prompt" part="prompt" aria-hidden="true" ?data-aside=${isInspecting}>
        <b .textContent=${prompt?.title ?? ''}></b>
        <span .textContent=${prompt?.hint ?? ''}></span>
      </div>
      <div class="swatches">${SWATCHES.map((name) => html`<i class=${name}></i>`)}</div>
    </div>
  `;
}

/** `aria-disabled`, since a button that became `disabled` would drop focus and pause the game. */
function button({ name, applies }: GameModel['buttons'][number]): TemplateResult {
  const label: { text: string; symbol?: string } = BUTTON_LABELS[name];
  const symbol = label.symbol && html` <span aria-hidden="true">${label.symbol}</span>`;
  return html`
    <button type="button" name=${name} part="button ${name}" aria-disabled=${!applies}>
      ${label.text}${symbol}
    </button>
  `;
}

function speed({ rate, onRate }: GameModel): TemplateResult {
  const rates = [...new Set([...RATES, rate])].sort((a, b) => b - a);
  const option = (value: number): TemplateResult =>
    html`<option value=${value} .selected=${live(value === rate)} .text=${`${value}×`}></option>`;
  return html`
    <label class="speed">
      <span>${SPEED_LABEL}</span>
      <select part="speed" aria-label=${SPEED_LABEL} @change=${onRate}>
        ${rates.map(option)}
      </select>
    </label>
  `;
}

function fact({ label, value }: Fact): TemplateResult {
  return html`
    <div>
      <dt .textContent=${label}></dt>
      <dd .textContent=${value}></dd>
    </div>
  `;
}

function row({ label, value }: Fact): TemplateResult {
  return html`<p><span .textContent=${label}></span> <b .textContent=${value}></b></p>`;
}
