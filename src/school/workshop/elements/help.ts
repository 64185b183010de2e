import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../ui/element/define.js';
import { button } from '../../../ui/widgets/inputs.js';
import { GIVEN } from '../program/program.js';
import { versionToRestore, type Version } from '../saving/draft.js';
import type { SavedGame } from '../saving/saved-game.js';
import { isTouched } from '../saving/work.js';
import { starterOf, STEPS, type DraftName, type StepName } from '../steps/index.js';
import { phrase as stepPhrase } from '../steps/words.js';
import { codeBlock, withCode } from './code.js';
import './file-list.js';
import { givenByParent, InnerElement } from './inner-element.js';

type Panel = 'hint' | 'answer' | 'given' | 'files' | 'versions';

export interface HelpListener {
  onReplace(): void;
  onSetAside(): void;
  onFilesChange(): void;
  onOpen(): void;
}

/** The buttons under the editor, and the panels that they open. */
export class StepHelp extends InnerElement {
  static override properties = givenByParent('game', 'step', 'offersAnswer', 'listener');
  declare game: SavedGame;
  declare step: DraftName;
  declare offersAnswer: boolean;
  declare listener: HelpListener;

  #panel: Panel | null = null;
  /** The source of the earlier version that is being looked at. */
  #version: string | null = null;
  #hasReplaced = false;

  protected override render(): TemplateResult {
    const { game, step } = this;
    const draft = game.draft(step);
    const panel = this.#panel;
    const earlier = this.#hasReplaced && panel !== 'versions' && versionToRestore(step, draft);
    return html`
      ${this.#buttons()}
      ${keyed(panel, panel && html`<div class="aid">${this.#content(panel)}</div>`)}
      ${earlier ? html`<p class="kept quiet">${this.words.say('kept')} ${button(this.words.say('undo'), () => this.#replace(earlier.source))}</p>` : null}
      ${draft.isSetAside ? html`<p class="kept quiet">${this.words.say('setAside.note')} ${button(this.words.say('setAside.undo'), () => this.#setAside(false))}</p>` : null}
    `;
  }

  #buttons(): TemplateResult {
    const { game, step } = this;
    const draft = game.draft(step);
    const offered: Record<Panel, boolean> = {
      hint: true,
      answer: this.offersAnswer,
      given: step !== 'studio',
      files: step === 'studio' || step === 'draw' || /\b(Image|Audio)\b/.test(draft.source),
      versions: draft.versions.some(({ source }) => source !== draft.source),
    };
    const toggle = (name: Panel): TemplateResult | null =>
      offered[name]
        ? html`<button
            type="button"
            aria-expanded=${name === this.#panel}
            @click=${() => this.#toggle(name)}
          >
            ${this.words.say(name)}
          </button>`
        : null;
    const canSetAside =
      step !== 'studio' && !draft.isSetAside && isTouched(step, draft) && !draft.isRight;
    return html`<div class="quiet">
      ${(Object.keys(offered) as Panel[]).map(toggle)}
      ${canSetAside ? button(this.words.say('setAside'), () => this.#setAside(true)) : null}
      ${button(this.words.say(step === 'studio' ? 'restart.studio' : 'restart'), () => this.#replace(starterOf(step)), draft.source !== starterOf(step))}
    </div>`;
  }

  #content(panel: Panel): TemplateResult {
    const { game, step } = this;
    switch (panel) {
      case 'hint':
        return html`<p>${withCode(this.words.textOf(stepPhrase(`hint.${step}`)))}</p>`;
      case 'answer':
        return this.#answer(step as StepName);
      case 'given':
        return html`<p>${this.words.say('given.note')}</p>
          ${codeBlock(GIVEN)}`;
      case 'files':
        return html`<gap-flight-workshop-files
          .game=${game}
          .onChange=${this.listener.onFilesChange}
        ></gap-flight-workshop-files>`;
      case 'versions':
        return this.#versions();
    }
  }

  #answer(step: StepName): TemplateResult {
    const { answer } = STEPS[step];
    const use = (): void => {
      this.game.useAnswer(step);
      this.#afterReplacing();
    };
    return html`${codeBlock(answer)}${button(this.words.say('useAnswer'), use, this.game.draft(step).source !== answer)}`;
  }

  #versions(): TemplateResult {
    const draft = this.game.draft(this.step);
    const shown =
      draft.versions.find(({ source }) => source === this.#version) ??
      versionToRestore(this.step, draft);
    const label = ({ savedAt, isRight }: Version): string => {
      const time =
        savedAt === null ? this.words.say('versions.undated') : this.words.timeText(savedAt);
      return isRight ? this.words.say('versions.right', { time }) : time;
    };
    const onChange = ({ target }: Event): void => {
      this.#version = draft.versions[(target as HTMLSelectElement).selectedIndex]?.source ?? '';
      this.requestUpdate();
    };
    return html`
      <select aria-label=${this.words.say('versions.label')} @change=${onChange}>
        ${draft.versions.map((each) => html`<option .selected=${each === shown} .text=${label(each)}></option>`)}
      </select>
      ${codeBlock(shown?.source ?? '')}
      ${button(this.words.say('undo'), () => this.#replace(shown?.source ?? draft.source), shown?.source !== draft.source)}
    `;
  }

  async #toggle(panel: Panel): Promise<void> {
    this.#panel = panel === this.#panel ? null : panel;
    this.#version = null;
    if (this.#panel === 'answer') this.game.showAnswer(this.step as StepName);
    this.requestUpdate();
    await this.updateComplete;
    this.listener.onOpen();
  }

  #setAside(isSetAside: boolean): void {
    this.game.setAside(this.step as StepName, isSetAside);
    this.listener.onSetAside();
  }

  #replace(source: string): void {
    this.game.replace(this.step, source);
    this.#afterReplacing();
  }

  #afterReplacing(): void {
    this.#hasReplaced = true;
    if (this.#panel === 'versions') this.#panel = null;
    this.listener.onReplace();
  }
}

define('gap-flight-workshop-help', StepHelp);
