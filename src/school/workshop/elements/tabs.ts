import { html, type TemplateResult } from 'lit';
import { define } from '../../../ui/element/define.js';
import { standingOf, type Work } from '../saving/work.js';
import { DRAFT_NAMES, type DraftName } from '../steps/index.js';
import { givenByParent, InnerElement } from './inner-element.js';

/** A button for each step. */
export class StepTabs extends InnerElement {
  static override properties = givenByParent('work', 'step', 'onChoose');
  declare work: Work;
  declare step: DraftName;
  declare onChoose: (step: DraftName) => void;

  protected override render(): TemplateResult {
    const tab = (step: DraftName): TemplateResult => {
      const [title, standing] = [this.words.titleText(step), standingOf(this.work, step)];
      return html`<button
        type="button"
        aria-current=${step === this.step ? 'step' : 'false'}
        aria-label=${standing ? this.words.say(`tab.${standing}`, { title }) : title}
        data-standing=${standing ?? ''}
        @click=${() => this.onChoose(step)}
      >
        ${title}
      </button>`;
    };
    return html`<div class="tabs" role="group" aria-label=${this.words.say('steps')}>
      ${DRAFT_NAMES.map(tab)}
    </div>`;
  }
}

define('gap-flight-workshop-tabs', StepTabs);
