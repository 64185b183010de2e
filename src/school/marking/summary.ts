// The answers to a teacher's two questions: who is stuck where, and what to teach again.
import { html, type TemplateResult } from 'lit';
import {
  STEP_NAMES,
  messageNamed,
  textOf,
  titleText,
  withCode,
  type StepName,
} from '../workshop/for-marking.js';
import { withoutName } from './anonymous.js';
import { hasStarted, nameOf, stuckSteps, type HandIn } from './hand-in.js';
import { say } from './words.js';

const MOST_MISTAKES = 5;

export interface CommonMistake {
  readonly title: string;
  readonly description: string;
  /** Where it was made. The first has code of a typical length, and is the one to show. */
  readonly cases: readonly [Case, ...Case[]];
}

export interface Case {
  readonly handIn: HandIn;
  readonly step: StepName;
}

const countOf = ({ cases }: CommonMistake): number =>
  new Set(cases.map(({ handIn }) => handIn)).size;

/** The commonest first. An error, such as a misspelled name, is one mistake in whichever step it is made. */
function commonMistakes(handIns: readonly HandIn[]): CommonMistake[] {
  const groups = new Map<string, Case[]>();
  for (const handIn of handIns) {
    for (const step of stuckSteps(handIn)) {
      const { status, mistake } = handIn.steps[step];
      const place = status === 'error' ? say('status.error') : titleText(step);
      const title = mistake ? `${place}: ${mistake.replaceAll('-', ' ')}` : place;
      groups.set(title, [...(groups.get(title) ?? []), { handIn, step }]);
    }
  }
  const markOf = ({ handIn, step }: Case): HandIn['steps'][StepName] => handIn.steps[step];
  return [...groups]
    .map(([title, found]) => {
      found.sort((a, b) => markOf(a).source.length - markOf(b).source.length);
      const cases = [...found.splice(Math.floor(found.length / 2), 1), ...found] as [Case];
      const { mistake, message } = markOf(cases[0]);
      const symptom = messageNamed(`mistake.${mistake}`);
      return {
        title,
        description: symptom ? textOf(symptom) : withoutName(cases[0].handIn, message),
        cases,
      };
    })
    .sort((a, b) => countOf(b) - countOf(a));
}

export function whoIsStuck(
  handIns: readonly HandIn[],
  open: (where: Case) => void,
): TemplateResult {
  const groups = [
    ...STEP_NAMES.map((step) => ({
      title: titleText(step),
      step,
      pupils: handIns.filter((handIn) => stuckSteps(handIn).includes(step)),
    })),
    {
      title: say('stuck.idle'),
      step: 'draw' as const,
      pupils: handIns.filter((handIn) => !hasStarted(handIn)),
    },
  ].filter(({ pupils }) => pupils.length > 0);
  return html`<section>
    <h2>${say('stuck.title')}</h2>
    ${groups.length === 0 ? html`<p>${say('stuck.none')}</p>` : null}
    <ul class="stuck">
      ${groups.map(
        ({ title, step, pupils }) =>
          html`<li>
            <b>${title}</b>
            <span
              >${pupils.map((handIn) => html`<button type="button" @click=${() => open({ handIn, step })}><bdi>${nameOf(handIn)}</bdi></button>`)}</span
            >
          </li>`,
      )}
    </ul>
  </section>`;
}

export function whatToTeach(
  handIns: readonly HandIn[],
  show: (mistake: CommonMistake) => void,
): TemplateResult {
  const mistakes = commonMistakes(handIns).slice(0, MOST_MISTAKES);
  return html`<section>
    <h2>${say('mistakes.title')}</h2>
    ${mistakes.length === 0 ? html`<p>${say('mistakes.none')}</p>` : html`<p class="note">${say('mistakes.note')}</p>`}
    <ol class="mistakes">
      ${mistakes.map(
        (mistake) =>
          html`<li>
            <p>
              <b>${mistake.title}</b>
              <span class="count">${say('mistakes.count', { count: countOf(mistake) })}</span>
            </p>
            <p class="description">${withCode(mistake.description)}</p>
            <button
              type="button"
              aria-label=${say('mistakes.show.label', { title: mistake.title })}
              @click=${() => show(mistake)}
            >
              ${say('mistakes.show')}
            </button>
          </li>`,
      )}
    </ol>
  </section>`;
}
