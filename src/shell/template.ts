import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { RunSnapshot } from '../core/run.js';
import type { Problem } from '../settings/notices.js';
import { SWATCHES, type CanvasController } from './canvas.js';
import type { FocusController } from './focus.js';
import type { Control, Fact, Game, Status } from './game.js';
import type { KeyController } from './keys.js';
import { notices } from './notices.js';
import type { PointerController } from './pointer.js';
import type { PresenceController } from './presence.js';
import type { SlotController } from './slots.js';
import { say } from './words.js';

export interface GameModel {
  readonly game: Game;
  readonly snapshot: RunSnapshot;
  readonly status: Status;
  readonly rate: number;
  readonly onRate: (event: Event) => void;
  readonly announcement: string;
  readonly problems: readonly Problem[];
  readonly slots: SlotController;
  readonly canvas: CanvasController;
  readonly keys: KeyController;
  readonly pointer: PointerController;
  readonly presence: PresenceController;
  readonly focus: FocusController;
}

const RATES = [1, 0.75, 0.5, 0.25, 0.1];

// Text that changes is bound as `textContent`. Page translators replace text nodes, and a
// binding to the old node would go on updating it unseen. The controls are a toolbar, since in any
// other role a screen reader keeps the arrow and letter keys for itself.

export function gameTemplate(model: GameModel): TemplateResult {
  const { game, status, keys, pointer, slots } = model;
  const { controls } = game;
  const pauseIfOutside = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Element).contains(relatedTarget as Node | null)) game.run.pause();
  };
  return html`
    ${notices(model.problems)}
    <div class="layout">
      <div ?data-reading=${slots.isFilled('reading')}>
        <div class="game">
          <div
            class="region"
            role="group"
            tabindex="-1"
            lang="en"
            aria-label=${status.title}
            data-state=${model.snapshot.state}
            ?data-wide=${controls.some(({ isWide }) => isWide)}
            @keydown=${keys.down}
            @keyup=${keys.up}
            @pointerdown=${pointer.down}
            @focusout=${pauseIfOutside}
            @mousedown=${pointer.keepFocus}
            @click=${pointer.click}
          >
            ${field(model)}
            <div
              class="controls"
              part="controls"
              role="toolbar"
              aria-label=${say('controls')}
              ${ref(model.focus.buttons)}
            >
              ${controls.map(button)} ${speed(model)}
            </div>
            <div class="status" part="status">
              <dl class="facts">${status.facts.map(fact)}</dl>
              <div class="rows">${status.rows.map(row)}</div>
              <p class="help" .textContent=${status.help}></p>
            </div>
          </div>
          <p class="live" aria-live="polite" lang="en" .textContent=${model.announcement}></p>
          ${slots.render()}
        </div>
        <div class="reading" part="reading">${slots.render('reading')}</div>
      </div>
    </div>
  `;
}

function field({ game, snapshot, status, canvas, focus, presence }: GameModel): TemplateResult {
  return html`
    <div
      class="field"
      name="field"
      part="field"
      data-control
      ${ref(focus.field)}
      ${ref(presence.field)}
    >
      <canvas
        role="img"
        aria-label=${status.picture}
        ${ref(canvas.canvas)}
        @contextrestored=${canvas.refresh}
      ></canvas>
      <div class="swatches" ${ref(canvas.swatches)}>
        ${SWATCHES.map((name) => html`<i class=${name}></i>`)}
      </div>
      <b class="score" aria-hidden="true" .textContent=${String(snapshot.score)}></b>
      <div class="prompt" part="prompt" aria-hidden="true" ?data-aside=${game.run.inspecting}>
        <b .textContent=${status.prompt?.title ?? ''}></b>
        <span .textContent=${status.prompt?.hint ?? ''}></span>
      </div>
    </div>
  `;
}

/** `aria-disabled`, since a button that became `disabled` would drop focus and pause the game. */
function button({ name, label, symbol, applies, isWide }: Control): TemplateResult {
  return html`
    <button
      type="button"
      name=${name}
      part="button ${name}"
      aria-disabled=${!applies}
      ?data-wide=${isWide}
    >
      ${label}${symbol && html` <span aria-hidden="true">${symbol}</span>`}
    </button>
  `;
}

/** Going to it pauses, or the game would run on behind its menu. */
function speed({ game, rate, onRate }: GameModel): TemplateResult {
  const rates = [...new Set([...RATES, rate])].sort((a, b) => b - a);
  const option = (value: number): TemplateResult =>
    html`<option
      value=${value}
      .selected=${live(value === rate)}
      .text=${say('rate', { rate: value })}
    ></option>`;
  return html`
    <label class="speed">
      <span>${say('speed')}</span>
      <select
        part="speed"
        aria-label=${say('speed')}
        @focus=${() => game.run.pause()}
        @change=${onRate}
      >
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
