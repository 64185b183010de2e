// What stands under the field: the row of buttons, the status, and the options.
import { html, type TemplateResult } from 'lit';
import { buttonPart } from '../../../ui/element/button-part.js';
import type { Game } from '../game.js';
import { OPTIONS } from '../input/shared-controls.js';
import type { Control, Status } from '../panel.js';
import { gameWords } from '../words.js';

export interface PanelModel {
  readonly game: Game;
  readonly status: Status;
  readonly rate: number;
  readonly rates: ReadonlySet<number>;
  readonly onRate: (event: Event) => void;
  /** Called when focus leaves the game, or goes to Speed. */
  readonly onAway: () => void;
}

export function panelTemplate(model: PanelModel, controls: readonly Control[]): TemplateResult {
  const { game, status } = model;
  const opener = controls.find(({ name }) => name === OPTIONS);
  const options = controls.filter(({ isOption }) => isOption);
  const row = controls.filter((control) => control !== opener && !control.isOption);
  return html`
    <div class="panel">
      ${toolbar(game, row)} ${game.panel === 'full' ? statusTemplate(game, status) : null}
      ${opener && optionsButton(game, opener, options)}
    </div>
    ${opener && optionsTemplate(model, options)}
  `;
}

/** In any other role, a screen reader would keep the arrow and letter keys for itself. */
export function toolbar({ language, next }: Game, controls: readonly Control[]): TemplateResult {
  const buttons = controls.filter(({ isHidden }) => !isHidden);
  return html`
    <div
      class="controls"
      part="controls"
      role="toolbar"
      aria-label=${gameWords(language)('controls')}
      ?hidden=${buttons.length === 0}
    >
      ${buttons.map((control) => button(control, control.name === next))}
    </div>
  `;
}

/** `aria-disabled`, since a button that became `disabled` would drop focus and pause the game. */
function button(
  { name, label, longestLabel = '', symbol, applies }: Control,
  isNext = false,
): TemplateResult {
  return html`
    <button
      type="button"
      name=${name}
      part=${buttonPart(applies, name)}
      aria-disabled=${!applies}
      data-longest=${longestLabel}
      ?data-next=${isNext && applies}
    >
      <span .textContent=${label}></span
      >${symbol && html` <span aria-hidden="true">${symbol}</span>`}
    </button>
  `;
}

/** The options have the help too, so it gives way while they are open. */
const statusTemplate = (
  { showsOptions }: Game,
  { help, hasProgress }: Status,
): TemplateResult => html`
  <div class="status" part="status" ?data-progress=${hasProgress || showsOptions}>
    <div class="numbers"></div>
    <p class="help" .textContent=${help}></p>
  </div>
`;

/** Its title names what is behind it, so that a reader who needs the sound cues can find them. */
function optionsButton(game: Game, { label }: Control, options: Control[]): TemplateResult {
  const contents = [gameWords(game.language)('speed'), ...options.map((option) => option.label)];
  return html`
    <button
      type="button"
      name=${OPTIONS}
      part="button options"
      title=${contents.join(' · ')}
      aria-label=${label}
      aria-expanded=${game.showsOptions}
      aria-controls="options"
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M2 6h8m5 0h3M2 14h3m5 0h8" />
        <circle cx="12.5" cy="6" r="2.5" />
        <circle cx="7.5" cy="14" r="2.5" />
      </svg>
    </button>
  `;
}

const optionsTemplate = (model: PanelModel, options: Control[]): TemplateResult => html`
  <div id="options" class="options" ?hidden=${!model.game.showsOptions}>
    ${speed(model)}
    ${options.map((option) => (option.switch ? switchTemplate(option) : button(option)))}
    <p .textContent=${model.status.help}></p>
  </div>
`;

const switchTemplate = ({ name, label, switch: state }: Control): TemplateResult => html`
  <button
    type="button"
    role="switch"
    part="button switch ${name}${state?.isOn ? ' checked' : ''}"
    name=${name}
    aria-checked=${Boolean(state?.isOn)}
    aria-describedby="${name}-help"
  >
    <span .textContent=${label}></span>
  </button>
  <p id="${name}-help" part=${name} ?hidden=${!state?.isOn} .textContent=${state?.help ?? ''}></p>
`;

/** Focusing it pauses, or the game would keep running behind its menu. */
function speed({ game, rate, rates, onRate, onAway }: PanelModel): TemplateResult {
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
