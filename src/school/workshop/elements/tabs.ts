import { html, type TemplateResult } from 'lit';
import { isFinished, type Work } from '../saving/work.js';
import { DRAFT_NAMES, type DraftName } from '../steps/index.js';
import type { Words } from './words.js';

/** What is said of a step that is finished. */
export function standingOf({ drafts }: Work, step: DraftName): 'done' | 'ours' | 'outside' | null {
  const { status } = drafts[step];
  return isFinished(drafts[step])
    ? status === 'ours' || status === 'outside'
      ? status
      : 'done'
    : null;
}

/** A button for each step. */
export function tabsOf(
  words: Words,
  work: Work,
  current: DraftName,
  choose: (step: DraftName) => void,
): TemplateResult {
  const tab = (step: DraftName): TemplateResult => {
    const [title, standing] = [words.titleText(step), standingOf(work, step)];
    return html`<button
      type="button"
      aria-current=${step === current ? 'step' : 'false'}
      aria-label=${standing ? words.say(`tab.${standing}`, { title }) : title}
      data-standing=${standing ?? ''}
      @click=${() => choose(step)}
    >
      ${title}
    </button>`;
  };
  return html`<div class="tabs" role="group" aria-label=${words.say('steps')}>
    ${DRAFT_NAMES.map(tab)}
  </div>`;
}
