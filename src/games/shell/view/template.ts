import { html, nothing, type TemplateResult } from 'lit';
import { SWATCHES, type CanvasController } from './canvas.js';
import { FIELD, type Controls } from '../input/controls.js';
import type { Game } from '../game.js';
import type { Control, Status } from '../panel.js';
import type { KeyController } from '../input/keys.js';
import { buttonPart } from '../../../ui/element/button-part.js';
import { notice } from '../../../ui/element/notices.js';
import type { PointerController } from '../input/pointer.js';
import type { SlotController } from '../../../ui/element/slots.js';
import { gameWords } from '../words.js';

export interface GameModel {
  readonly game: Game;
  readonly status: Status;
  readonly rate: number;
  readonly rates: ReadonlySet<number>;
  readonly onRate: (event: Event) => void;
  readonly announcement: string;
  readonly notices: readonly string[];
  /** Called when focus leaves the game, or goes to Speed. */
  readonly onAway: () => void;
  readonly slots: SlotController;
  readonly canvas: CanvasController;
  readonly controls: Controls;
  readonly keys: KeyController;
  readonly pointer: PointerController;
}

// Text that changes is bound as `textContent`. Page translators replace text nodes, and a
// binding to the old node would go on updating it unseen. The controls are a toolbar, since in any
// other role a screen reader keeps the arrow and letter keys for itself.

export function gameTemplate(model: GameModel): TemplateResult {
  const { slots } = model;
  return html`
    ${model.notices.map(notice)}
    <div class="layout">
      <div ?data-reading=${slots.isFilled('reading')}>
        <div class="game">
          ${region(model)}${model.game.plugin?.legend}
          <p
            class="live"
            aria-live="polite"
            lang=${model.game.language.tag}
            .textContent=${model.announcement}
          ></p>
          <div class="caption">${slots.render('caption')}</div>
          ${slots.render()}
        </div>
        <div class="reading" part="reading"><i class="marker"></i>${slots.render('reading')}</div>
      </div>
    </div>
  `;
}

function region(model: GameModel): TemplateResult {
  const { game, status, keys, pointer } = model;
  const { panel, language } = game;
  const { controls } = game;
  const buttons = controls.filter(({ isHidden }) => !isHidden);
  const onFocus = ({ type, target, currentTarget, relatedTarget }: FocusEvent): void => {
    if ((currentTarget as Element).contains(relatedTarget as Node | null)) return;
    if (type === 'focusout') model.onAway();
    else
      model.controls.onReturn(
        (target as HTMLButtonElement).name,
        Boolean(relatedTarget) && !pointer.isPressing,
      );
  };
  const toolbar = html`
    <div
      class="controls"
      part="controls"
      role="toolbar"
      aria-label=${gameWords(language)('controls')}
      ?hidden=${buttons.length === 0}
    >
      ${buttons.map(button)} ${panel === 'full' ? speed(model) : null}
    </div>
  `;
  return html`
    <div
      class="region"
      role="group"
      tabindex=${panel === 'none' ? nothing : -1}
      lang=${language.tag}
      dir=${language.direction}
      aria-label=${status.title}
      data-state=${game.playback.state}
      data-panel=${panel}
      ?data-scrub=${game.playback.isScrubbed}
      ?data-wide=${buttons.some(({ isWide }) => isWide)}
      @keydown=${keys.down}
      @keyup=${keys.up}
      @pointerdown=${pointer.down}
      @focusin=${onFocus}
      @focusout=${onFocus}
      @mousedown=${pointer.keepFocus}
      @click=${pointer.click}
    >
      <div class="stage">${field(model)}${panel === 'none' ? toolbar : null}</div>
      ${panel === 'none' ? game.plugin?.scrubber : toolbar}
      ${panel === 'full' ? statusTemplate(model) : null}
      ${controls.filter((control) => control.switch).map((control) => switchRow(model, control))}
    </div>
  `;
}

function field({ game, status, canvas }: GameModel): TemplateResult {
  const isLive = game.panel !== 'none';
  const prompt = isLive ? status.prompt : null;
  return html`
    <div
      class="field"
      dir="ltr"
      name=${isLive ? FIELD : nothing}
      part="field"
      ?data-control=${isLive}
    >
      <canvas role="img" aria-label=${status.picture} @contextrestored=${canvas.refresh}></canvas>
      <div class="swatches">
        ${[...SWATCHES, ...game.swatches].map((name) => html`<i class=${name}></i>`)}
      </div>
      <b
        class="score"
        part="score"
        aria-hidden="true"
        ?hidden=${status.score === null}
        .textContent=${status.score ?? ''}
      ></b>
      <div
        class="prompt"
        dir=${game.language.direction}
        part="prompt"
        aria-hidden="true"
        ?hidden=${!prompt}
        ?data-low=${status.isPromptLow}
        ?data-aside=${game.run.inspecting}
      >
        <b .textContent=${prompt?.title ?? ''}></b>
        <span class="hint" .textContent=${prompt?.hint ?? ''}></span>
      </div>
      ${game.plugin?.handles}
    </div>
  `;
}

const statusTemplate = ({ status }: GameModel): TemplateResult => html`
  <div class="status" part="status">
    <div class="numbers"></div>
    <p class="help" .textContent=${status.help}></p>
  </div>
`;

/** `aria-disabled`, since a button that became `disabled` would drop focus and pause the game. */
function button({ name, label, symbol, applies, isWide }: Control): TemplateResult {
  return html`
    <button
      type="button"
      name=${name}
      part=${buttonPart(applies, name)}
      aria-disabled=${!applies}
      ?data-wide=${isWide}
    >
      <span .textContent=${label}></span
      >${symbol && html` <span aria-hidden="true">${symbol}</span>`}
    </button>
  `;
}

/** Its sentence may suggest a slower speed, so compact controls get that menu here. */
const switchRow = (
  model: GameModel,
  { name, label, switch: state }: Control,
): TemplateResult => html`
  <div class="switch" part=${name} ?data-on=${state?.isOn}>
    <button
      type="button"
      role="switch"
      part="button switch${state?.isOn ? ' checked' : ''}"
      name=${name}
      aria-checked=${Boolean(state?.isOn)}
      aria-describedby="${name}-help"
    >
      <span .textContent=${label}></span>
    </button>
    ${state?.isOn && model.game.panel === 'compact' ? speed(model) : null}
    <span id="${name}-help" .textContent=${state?.help ?? ''}></span>
  </div>
`;

/** Focusing it pauses, or the game would keep running behind its menu. */
function speed({ game, rate, rates, onRate, onAway }: GameModel): TemplateResult {
  const say = gameWords(game.language);
  const option = (value: number): TemplateResult =>
    html`<option
      value=${value}
      .selected=${value === rate}
      .text=${say('rate', { rate: value })}
    ></option>`;
  return html`
    <label class="speed">
      <span .textContent=${say('speed')}></span>
      <select part="speed" aria-label=${say('speed')} @focus=${onAway} @change=${onRate}>
        ${[...rates].sort((a, b) => b - a).map(option)}
      </select>
    </label>
  `;
}
