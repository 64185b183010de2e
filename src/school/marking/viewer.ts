// What the dialog shows: one pupil's code and game, or one mistake as a figure for the class.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { button, messageBox } from '../../ui/widgets/inputs.js';
import {
  codeBlock,
  DRAFT_NAMES,
  timeText,
  titleText,
  withCode,
  type DraftName,
  type StepPicture,
} from '../workshop/for-marking.js';
import { anonymousWork } from './anonymous.js';
import { nameOf, pathsOf, type HandIn } from './hand-in.js';
import type { CommonMistake } from './summary.js';
import { say } from './words.js';

export interface Viewer {
  readonly title: string;
  render(): TemplateResult;
}

/** Calls `start` once the picture has been given its game. */
const whenShown =
  (start: (picture: StepPicture) => unknown) =>
  (picture?: Element): void =>
    queueMicrotask(() => picture && start(picture as StepPicture));
const play = whenShown((picture) => picture.play());
const showMistake = whenShown((picture) => picture.seeMistake());

/** The checker's messages name lines. */
const numbered = (source: string): TemplateResult =>
  html`<div class="code" tabindex="0">
    <pre aria-hidden="true">${source.split('\n').map((_, index) => `${index + 1}\n`)}</pre>
    ${codeBlock(source)}
  </div>`;

export class PupilViewer implements Viewer {
  readonly title: string;
  readonly #handIn: HandIn;
  readonly #onChange: () => void;
  readonly #onRemove: () => void;
  #step: DraftName;

  constructor(handIn: HandIn, step: DraftName, onChange: () => void, onRemove: () => void) {
    this.title = nameOf(handIn);
    this.#handIn = handIn;
    this.#step = step;
    this.#onChange = onChange;
    this.#onRemove = onRemove;
  }

  render(): TemplateResult {
    const { steps, work, rightEarlier } = this.#handIn;
    const { changedAt } = work;
    const step = this.#step;
    const tab = (name: DraftName): TemplateResult =>
      html`<button
        type="button"
        aria-current=${name === step ? 'step' : 'false'}
        data-status=${name === 'studio' ? '' : steps[name].status}
        @click=${() => this.#show(name)}
      >
        ${titleText(name)}
      </button>`;
    const mark = step === 'studio' ? null : steps[step];
    const facts = mark && [
      rightEarlier.some((each) => each === step) ? say('rightEarlier') : '',
      say('checks', { count: mark.checks }),
      mark.hasSeenAnswer ? say('sawAnswer') : '',
    ];
    const { source } = work.drafts[step];
    return html`
      <div class="tabs" role="group" aria-label=${say('steps')}>${DRAFT_NAMES.map(tab)}</div>
      <div class="panes">
        <div>
          ${source ? keyed(step, numbered(source)) : html`<p>${say('status.untouched')}.</p>`}
          ${mark && messageBox(`${say(`status.${mark.status}`)}. ${mark.status === 'right' ? '' : mark.message}`, mark.mistake !== null)}
          <p class="note">${facts?.join(' ')}</p>
          <p class="note">${say('file')}: ${pathsOf(this.#handIn).join('; ')}</p>
          <p class="note" ?hidden=${!changedAt}>${say('changed')}: ${timeText(changedAt)}</p>
          ${button(say('remove'), this.#onRemove)}
        </div>
        <div class="flight">
          <gap-flight-workshop-picture
            .work=${work}
            .step=${'studio'}
            ${ref(play)}
          ></gap-flight-workshop-picture>
        </div>
      </div>
    `;
  }

  #show(step: DraftName): void {
    this.#step = step;
    this.#onChange();
  }
}

/** It is for the class to see, so the pupil's name is hidden. */
export class MistakeViewer implements Viewer {
  readonly title: string;
  readonly #mistake: CommonMistake;

  constructor(mistake: CommonMistake) {
    this.title = mistake.title;
    this.#mistake = mistake;
  }

  render(): TemplateResult {
    const {
      description,
      cases: [{ handIn, step }],
    } = this.#mistake;
    const work = anonymousWork(handIn);
    return html`
      <p class="lesson">${withCode(description)}</p>
      <div class="panes projected">
        <div class="flight">
          <gap-flight-workshop-picture
            .work=${work}
            .step=${step}
            .legend=${say('figure.theirs')}
            ${ref(showMistake)}
          ></gap-flight-workshop-picture>
        </div>
        <div>
          <p class="note">${say('figure.code')}</p>
          ${numbered(work.drafts[step].source)}
        </div>
      </div>
    `;
  }
}
