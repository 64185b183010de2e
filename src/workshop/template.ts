import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { button, remark } from '../teaching/inputs.js';
import { changing } from '../teaching/prose.js';
import { NEW_PIPE } from '../teaching/program.js';
import { codeBlock, withCode } from './code.js';
import { drafts } from './drafts/store.js';
import { consoleOf, flightOf, verdictOf } from './outcome.js';
import { GIVEN } from './program.js';
import type { Outcome } from './runner.js';
import { STEP_NAMES, STEPS, type StepName } from './steps.js';
import { say } from './words.js';

const AIDS = ['hint', 'answer', 'given'] as const;
export type Aid = (typeof AIDS)[number];

/** Those that a phone's keyboard hides two pages deep. */
const SYMBOLS = [...".,=;(){}'_+-*/%<>!", '&&', '||'];

export interface WorkshopModel {
  readonly step: StepName;
  /** Whether it has every step, and not only this one. */
  readonly isWhole: boolean;
  /** The slot of the author's instruction, and whether it holds any. */
  readonly instruction: unknown;
  readonly hasInstruction: boolean;
  readonly aid: Aid | null;
  readonly outcome: Outcome | null;
  readonly isBlocked: boolean;
  readonly tick: number;
  readonly editor: (parent?: Element) => void;
  go(step: StepName): void;
  next(step: StepName): void;
  type(symbol: string): void;
  check(): void;
  play(): void;
  showAid(aid: Aid | null): void;
  replace(source: string): void;
  download(): void;
}

export function workshopTemplate(model: WorkshopModel): TemplateResult {
  const { step, isWhole, outcome } = model;
  const title = say(`title.${step}`);
  const number = STEP_NAMES.indexOf(step) + 1;
  const trouble = drafts.troubleWith(step);
  // A wrong verdict stays while the learner mends their code. A right one is for that code alone.
  const isRight = outcome?.result.verdict === 'right';
  const isOutdated = isRight && outcome.source !== drafts.get(step).source;
  const following = STEP_NAMES[number];
  const task = html`<p>${withCode(say(`task.${step}`, { pipe: NEW_PIPE }))}</p>`;
  return html`
    ${isWhole ? model.instruction : null}
    <div class="card" part="card" role="group" aria-labelledby="title" lang="en-US" dir="ltr">
      ${isWhole ? tabs(model) : null}
      <p id="title" tabindex="-1">
        ${changing(isWhole ? say('heading', { number, count: STEP_NAMES.length, title }) : say('heading.alone', { title }))}
        <span class="done" ?hidden=${!drafts.get(step).isRight}>${say('done')}</span>
      </p>
      ${isWhole ? null : model.instruction}
      ${isWhole || !model.hasInstruction ? keyed(step, task) : null}
      <div class="editor" part="editor" translate="no" data-control ${ref(model.editor)}></div>
      ${symbols(model)} ${actions(model)} ${aid(model)}
      <div class="result" role="status">
        ${remark(trouble ? say(`store.${trouble}`) : '', true)}
        ${remark(model.isBlocked ? say('error.engine') : '', true)}
        ${keyed(outcome, outcome && !isOutdated ? verdictOf(outcome.result) : null)}
      </div>
      ${isWhole && following && isRight && !isOutdated ? html`<p class="onward">${button(say('next'), () => model.next(following))}</p>` : null}
      ${keyed(outcome, outcome && html`${flightOf(outcome, model.tick)}${consoleOf(outcome)}`)}
      ${footer(model)}
    </div>
  `;
}

function tabs({ step: current, go }: WorkshopModel): TemplateResult {
  const tab = (step: StepName): TemplateResult => {
    const [title, isRight] = [say(`title.${step}`), drafts.get(step).isRight];
    return html`<button
      type="button"
      aria-current=${step === current ? 'step' : 'false'}
      aria-label=${isRight ? say('tab.done', { title }) : title}
      ?data-done=${isRight}
      @click=${() => go(step)}
    >
      ${title}
    </button>`;
  };
  return html`<div class="tabs" role="group" aria-label=${say('steps')}>
    ${STEP_NAMES.map(tab)}
  </div>`;
}

/** A press must not take focus, or the phone's keyboard would close. A real keyboard has no use for them. */
const symbols = ({ type }: WorkshopModel): TemplateResult => html`
  <div
    class="symbols"
    role="group"
    aria-label=${say('symbols')}
    translate="no"
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    ${SYMBOLS.map((symbol) => html`<button type="button" tabindex="-1" @click=${() => type(symbol)}>${symbol}</button>`)}
  </div>
`;

function actions({ step, aid, check, play, showAid, replace }: WorkshopModel): TemplateResult {
  const { source } = drafts.get(step);
  const { starter } = STEPS[step];
  const toggle = (name: Aid): TemplateResult =>
    html`<button
      type="button"
      aria-expanded=${name === aid}
      @click=${() => showAid(name === aid ? null : name)}
    >
      ${say(name)}
    </button>`;
  return html`
    <div class="actions">
      <div class="run">
        <button type="button" class="primary" aria-keyshortcuts="Control+Enter" @click=${check}>
          ${say('check')}
        </button>
        ${button(say('play'), play)}
      </div>
      <div class="quiet">
        ${AIDS.map(toggle)} ${button(say('restart'), () => replace(starter), source !== starter)}
      </div>
    </div>
  `;
}

function aid({ step, aid, replace }: WorkshopModel): TemplateResult {
  const { source, previous } = drafts.get(step);
  const { answer } = STEPS[step];
  const panels = {
    hint: () => html`<p>${withCode(say(`hint.${step}`))}</p>`,
    answer: () =>
      html`${codeBlock(answer)}${button(say('useAnswer'), () => replace(answer), source !== answer)}`,
    given: () =>
      html`<p>${say('given.note')}</p>
        ${codeBlock(GIVEN)}`,
  };
  return html`
    ${keyed(`${step} ${aid}`, aid && html`<div class="aid">${panels[aid]()}</div>`)}
    ${previous === null ? null : html`<p class="kept quiet">${say('kept')} ${button(say('undo'), () => replace(previous))}</p>`}
  `;
}

function footer({ download }: WorkshopModel): TemplateResult {
  const [count, all] = [Object.keys(drafts.right).length, STEP_NAMES.length];
  return html`
    <div class="footer" ?data-done=${count === all}>
      <p class="note">
        ${changing(count === all ? say('progress.all', { all }) : say('progress', { count, all }))}
      </p>
      ${button(say('download'), download)}
    </div>
  `;
}
