import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../ui/element/define.js';
import { button } from '../../../ui/widgets/inputs.js';
import { GIVEN } from '../program/program.js';
import type { Revision } from '../saving/record.js';
import { earlierVersions, versionToRestore } from '../saving/versions.js';
import { FIRST_DATE, type Draft, type Work } from '../saving/work.js';
import { starterOf, STEPS, type DraftName, type StepName } from '../steps/index.js';
import { phrase as stepPhrase } from '../steps/words.js';
import { codeBlock, withCode } from './code.js';
import './file-list.js';
import { InnerElement, reactive } from './inner-element.js';

type Panel = 'hint' | 'answer' | 'given' | 'files' | 'versions';

export interface HelpEvents {
  'open-panel': Panel | null;
  'use-answer': null;
  restart: null;
  'bring-back': Revision;
  'set-aside': boolean;
}

/** The buttons under the editor, and the panels that they open. */
class StepHelp extends InnerElement<HelpEvents> {
  static override properties = reactive(
    ...['work', 'step', 'offersAnswer'],
    ...['panel', 'versionId', 'hasReplaced'],
  );
  declare work: Work;
  declare step: DraftName;
  declare offersAnswer: boolean;
  declare private panel?: Panel | null;
  /** Of the earlier version that is being looked at. */
  declare private versionId?: string;
  declare private hasReplaced?: boolean;

  get #draft(): Draft {
    return this.work.drafts[this.step];
  }

  protected override render(): TemplateResult {
    const { words, panel } = this;
    const versions = earlierVersions(this.step, this.#draft);
    const earlier =
      this.hasReplaced && panel !== 'versions' && versionToRestore(this.step, versions);
    return html`
      ${this.#buttons(versions.length > 0)}
      ${keyed(panel, panel && html`<div class="aid">${this.#content(panel, versions)}</div>`)}
      ${earlier ? html`<p class="kept quiet">${words.say('kept')} ${button(words.say('undo'), () => this.#bringBack(earlier))}</p>` : null}
      ${this.#draft.isSetAside ? html`<p class="kept quiet">${words.say('setAside.note')} ${button(words.say('setAside.undo'), () => this.emit('set-aside', false))}</p>` : null}
    `;
  }

  #buttons(hasVersions: boolean): TemplateResult {
    const { words, step } = this;
    const { source, status, isSetAside } = this.#draft;
    const isStudio = step === 'studio';
    const offered: Record<Panel, boolean> = {
      hint: true,
      answer: this.offersAnswer,
      given: !isStudio,
      files: isStudio || step === 'draw' || /\b(Image|Audio)\b/.test(source),
      versions: hasVersions,
    };
    const toggle = (name: Panel): TemplateResult | null =>
      offered[name]
        ? html`<button
            type="button"
            aria-expanded=${name === this.panel}
            @click=${() => this.#toggle(name)}
          >
            ${words.say(name)}
          </button>`
        : null;
    const canSetAside = !isStudio && !isSetAside && (status === 'started' || status === 'outside');
    return html`<div class="quiet">
      ${(Object.keys(offered) as Panel[]).map(toggle)}
      ${canSetAside ? button(words.say('setAside'), () => this.emit('set-aside', true)) : null}
      ${button(words.say(isStudio ? 'restart.studio' : 'restart'), () => this.#replace('restart'), source !== starterOf(step))}
    </div>`;
  }

  #content(panel: Panel, versions: readonly Revision[]): TemplateResult {
    const { words, work, step } = this;
    switch (panel) {
      case 'hint':
        return html`<p>${withCode(words.textOf(stepPhrase(`hint.${step}`)))}</p>`;
      case 'answer': {
        const { answer } = STEPS[step as StepName];
        const use = (): void => this.#replace('use-answer');
        return html`${codeBlock(answer)}${button(words.say('useAnswer'), use, this.#draft.source !== answer)}`;
      }
      case 'given':
        return html`<p>${words.say('given.note')}</p>
          ${codeBlock(GIVEN)}`;
      case 'files':
        return html`<gap-flight-workshop-files
          .words=${words}
          .files=${work.files}
          .removedFiles=${work.removedFiles}
        ></gap-flight-workshop-files>`;
      case 'versions':
        return this.#versions(versions);
    }
  }

  #versions(versions: readonly Revision[]): TemplateResult {
    const { words } = this;
    const shown =
      versions.find(({ id }) => id === this.versionId) ?? versionToRestore(this.step, versions);
    const label = (version: Revision): string => {
      const time =
        version.time < FIRST_DATE ? words.say('versions.undated') : words.timeText(version.time);
      return version.isRight ? words.say('versions.right', { time }) : time;
    };
    const onChange = ({ target }: Event): void => {
      this.versionId = versions[(target as HTMLSelectElement).selectedIndex]?.id;
    };
    return html`
      <select aria-label=${words.say('versions.label')} @change=${onChange}>
        ${versions.map((each) => html`<option .selected=${each === shown} .text=${label(each)}></option>`)}
      </select>
      ${codeBlock(shown?.source ?? '')}
      ${button(words.say('undo'), () => shown && this.#bringBack(shown))}
    `;
  }

  #toggle(panel: Panel): void {
    this.panel = panel === this.panel ? null : panel;
    this.versionId = undefined;
    this.emit('open-panel', this.panel);
  }

  #replace(how: 'restart' | 'use-answer'): void {
    this.hasReplaced = true;
    this.emit(how);
  }

  #bringBack(version: Revision): void {
    this.hasReplaced = true;
    if (this.panel === 'versions') this.panel = null;
    this.emit('bring-back', version);
  }
}

define('gap-flight-workshop-help', StepHelp);
