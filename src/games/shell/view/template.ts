import { html, nothing, type TemplateResult } from 'lit';
import { SWATCHES, type CanvasController } from './canvas.js';
import { FIELD, type Controls } from '../input/controls.js';
import type { KeyController } from '../input/keys.js';
import { notice } from '../../../ui/element/notices.js';
import type { PointerController } from '../input/pointer.js';
import type { SlotController } from '../../../ui/element/slots.js';
import { panelTemplate, toolbar, type PanelModel } from './panel-template.js';

export interface GameModel extends PanelModel {
  readonly announcement: string;
  readonly notices: readonly string[];
  readonly slots: SlotController;
  readonly canvas: CanvasController;
  readonly controls: Controls;
  readonly keys: KeyController;
  readonly pointer: PointerController;
}

// Text that changes is bound as `textContent`. Page translators replace text nodes, and a
// binding to the old node would go on updating it unseen.

export function gameTemplate(model: GameModel): TemplateResult {
  const { slots } = model;
  return html`
    ${model.notices.map(notice)}
    <div class="layout">
      <div ?data-reading=${slots.isFilled('reading')}>
        <div class="game">
          <div class="figure">
            ${region(model)}${model.game.plugin?.legend}
            <div class="caption">${slots.render('caption')}</div>
          </div>
          <p
            class="live"
            aria-live="polite"
            lang=${model.game.language.tag}
            .textContent=${model.announcement}
          ></p>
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
  const onFocus = ({ type, target, currentTarget, relatedTarget }: FocusEvent): void => {
    if ((currentTarget as Element).contains(relatedTarget as Node | null)) return;
    if (type === 'focusout') model.onAway();
    else
      model.controls.onReturn(
        (target as HTMLButtonElement).name,
        Boolean(relatedTarget) && !pointer.isPressing,
      );
  };
  const { controls } = game;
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
      ?data-own=${controls.some(({ name }) => name === 'own')}
      @keydown=${keys.down}
      @keyup=${keys.up}
      @pointerdown=${pointer.down}
      @focusin=${onFocus}
      @focusout=${onFocus}
      @mousedown=${pointer.keepFocus}
      @click=${pointer.click}
    >
      <div class="stage">${field(model)}${panel === 'none' ? toolbar(game, controls) : null}</div>
      ${panel === 'none' ? game.plugin?.scrubber : panelTemplate(model, controls)}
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
