import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../widgets/inputs.js';
import { GIVEN } from '../program/program.js';
import { versionToRestore, type Version } from '../saving/draft.js';
import { isTouched } from '../saving/work.js';
import { starterOf, STEPS, type StepName } from '../steps.js';
import { say } from '../words.js';
import { codeBlock, withCode } from './code.js';
import { timeText } from './footer.js';
import type { WorkshopModel } from './template.js';

/** The panels that open under the editor. */
export type Aid = 'hint' | 'answer' | 'given' | 'files' | 'versions';

/** The buttons that open each aid that this step has now. */
export function aidButtons(model: WorkshopModel): TemplateResult {
  const { step, aid, game, answers, showAid, replace } = model;
  const draft = game.draft(step);
  const offered: Record<Aid, boolean> = {
    hint: true,
    answer:
      step !== 'studio' && (answers === 'always' || (answers === 'after-check' && draft.hasFailed)),
    given: step !== 'studio',
    files: step === 'studio' || step === 'draw' || /\b(Image|Audio)\b/.test(draft.source),
    versions: draft.versions.some(({ source }) => source !== draft.source),
  };
  const toggle = (name: Aid): TemplateResult | null =>
    offered[name]
      ? html`<button
          type="button"
          aria-expanded=${name === aid}
          @click=${() => showAid(name === aid ? null : name)}
        >
          ${say(name)}
        </button>`
      : null;
  const canSetAside =
    step !== 'studio' && !draft.isSetAside && isTouched(step, draft) && !draft.isRight;
  return html`
    <div class="quiet">
      ${(Object.keys(offered) as Aid[]).map(toggle)}
      ${canSetAside ? button(say('setAside'), () => model.setAside(step, true)) : null}
      ${button(say(step === 'studio' ? 'restart.studio' : 'restart'), () => replace(starterOf(step)), draft.source !== starterOf(step))}
    </div>
  `;
}

function versions({ step, game, version, showVersion, replace }: WorkshopModel): TemplateResult {
  const draft = game.draft(step);
  const shown =
    draft.versions.find(({ source }) => source === version) ?? versionToRestore(step, draft);
  const label = ({ savedAt, isRight }: Version): string => {
    const time = savedAt === null ? say('versions.undated') : timeText(savedAt);
    return isRight ? say('versions.right', { time }) : time;
  };
  const onChange = ({ target }: Event): void =>
    showVersion(draft.versions[(target as HTMLSelectElement).selectedIndex]?.source ?? '');
  return html`
    <select aria-label=${say('versions.label')} @change=${onChange}>
      ${draft.versions.map((each) => html`<option .selected=${each === shown} .text=${label(each)}></option>`)}
    </select>
    ${codeBlock(shown?.source ?? '')}
    ${button(say('undo'), () => replace(shown?.source ?? draft.source), shown?.source !== draft.source)}
  `;
}

export function aidPanel(model: WorkshopModel): TemplateResult {
  const { step, aid, game, justReplaced, replace } = model;
  const draft = game.draft(step);
  const answerTo = (name: StepName): TemplateResult =>
    html`${codeBlock(STEPS[name].answer)}${button(say('useAnswer'), model.useAnswer, draft.source !== STEPS[name].answer)}`;
  const panels: Record<Aid, () => unknown> = {
    hint: () => html`<p>${withCode(say(`hint.${step}`))}</p>`,
    answer: () => step !== 'studio' && answerTo(step),
    given: () =>
      html`<p>${say('given.note')}</p>
        ${codeBlock(GIVEN)}`,
    files: () => model.shelf.render(game),
    versions: () => versions(model),
  };
  const earlier = justReplaced && aid !== 'versions' ? versionToRestore(step, draft) : undefined;
  return html`
    ${keyed(`${step} ${aid}`, aid && html`<div class="aid">${panels[aid]()}</div>`)}
    ${earlier ? html`<p class="kept quiet">${say('kept')} ${button(say('undo'), () => replace(earlier.source))}</p>` : null}
    ${draft.isSetAside && step !== 'studio' ? html`<p class="kept quiet">${say('setAside.note')} ${button(say('setAside.undo'), () => model.setAside(step, false))}</p>` : null}
  `;
}
