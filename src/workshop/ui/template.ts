import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref, type Ref } from 'lit/directives/ref.js';
import type { GapFlight } from '../../flight/gap-flight.js';
import { button, remark } from '../../widgets/inputs.js';
import { NEW_PIPE } from '../../experiments/program.js';
import { changing } from '../../widgets/prose.js';
import type { Library } from '../saving/library.js';
import type { SavedGame } from '../saving/saved-game.js';
import { isOurs } from '../saving/work.js';
import type { Answers } from '../settings.js';
import { STEP_NAMES, type DraftName, type StepName } from '../steps.js';
import { say } from '../words.js';
import { aidButtons, aidPanel, type Aid } from './aids.js';
import { withCode } from './code.js';
import { claimQuestion, footer } from './footer.js';
import type { GameMenu } from './game-menu.js';
import { consoleOf, playIt, seeIt, verdictOf } from './outcome.js';
import type { Runner } from './runner.js';

/** Those that a phone's keyboard hides two pages deep. */
const SYMBOLS = [...".,=;(){}'_+-*/%<>!", '&&', '||'];

export interface WorkshopModel {
  readonly step: DraftName;
  /** Whether it has every step, and not only this one. */
  readonly isWhole: boolean;
  readonly answers: Answers;
  readonly hasFooter: boolean;
  /** The slot of the author's instruction, and whether it holds any. */
  readonly instruction: unknown;
  readonly hasInstruction: boolean;
  readonly library: Library;
  readonly game: SavedGame;
  readonly menu: GameMenu;
  readonly runner: Runner;
  /** The `<gap-flight>` that shows the learner's code, once there is one. */
  readonly flight: GapFlight | null;
  readonly aid: Aid | null;
  /** The source of the earlier version that is being looked at. */
  readonly version: string | null;
  /** Whether the learner's code has been replaced since they came to this step. */
  readonly justReplaced: boolean;
  readonly editor: Ref<HTMLElement>;
  go(step: DraftName): void;
  next(step: DraftName): void;
  type(symbol: string): void;
  check(): void;
  play(): void;
  showAid(aid: Aid | null): void;
  showVersion(source: string): void;
  replace(source: string): void;
  useAnswer(): void;
  setAside(step: StepName, isSetAside: boolean): void;
  focusEditor(): void;
}

/** Whose code a step holds, if it is finished. */
function standingOf(game: SavedGame, step: DraftName): 'done' | 'ours' | null {
  const draft = game.draft(step);
  if (step !== 'studio' && isOurs(step, draft)) return 'ours';
  return draft.isRight ? 'done' : null;
}

export function workshopTemplate(model: WorkshopModel): TemplateResult {
  const { step, isWhole, library, game, runner, menu } = model;
  const title = say(`title.${step}`);
  const number = STEP_NAMES.indexOf(step as StepName) + 1;
  const { trouble } = game;
  const { checked } = runner;
  // A wrong verdict stays while the learner fixes their code. A right one is for that code alone.
  const isRight = checked?.result.verdict === 'right';
  const isOutdated = isRight && checked.source !== game.draft(step).source;
  const following = STEP_NAMES[number];
  const standing = standingOf(game, step);
  const task = html`<p>${withCode(say(`task.${step}`, { pipe: NEW_PIPE }))}</p>`;
  return html`
    ${isWhole ? model.instruction : null}
    <div class="card" part="card" role="group" aria-labelledby="title" lang="en-US" dir="ltr">
      ${isWhole ? tabs(model) : null}
      <p id="title" tabindex="-1">
        ${changing(isWhole ? say('heading', { number, count: STEP_NAMES.length, title }) : say('heading.alone', { title }))}
        <span
          class="done"
          ?hidden=${!standing}
          .textContent=${standing ? say(standing) : ''}
        ></span>
      </p>
      ${isWhole ? null : model.instruction}
      ${isWhole || !model.hasInstruction ? keyed(step, task) : null}
      <div class="desk">
        <div ?inert=${library.isUnclaimed}>
          <div class="editor" part="editor" translate="no" data-control ${ref(model.editor)}></div>
          ${symbols(model)} ${actions(model)} ${aidPanel(model)}
        </div>
        ${library.isUnclaimed ? claimQuestion(library, menu, model.focusEditor) : null}
      </div>
      <div class="result" role="status">
        ${remark(trouble ? say(`store.${trouble}`) : '', true)}
        ${remark(runner.isBlocked ? say('error.engine') : '', true)}
        ${keyed(checked, checked && !isOutdated ? verdictOf(checked.result) : null)}
      </div>
      ${isWhole && following && isRight && !isOutdated ? html`<p class="onward">${button(say('next'), () => model.next(following))}</p>` : null}
      ${flight(model)} ${consoleOf(checked?.result.logs ?? [], false)}
      ${model.hasFooter ? footer(library, menu) : null}
    </div>
  `;
}

/** The learner's code in flight, beside ours or in their own hands. */
function flight({
  runner: { session, comparison },
  flight,
  setAside,
  play,
}: WorkshopModel): unknown {
  const playWithout = (step: StepName): void => {
    setAside(step, true);
    play();
  };
  const shown = session
    ? playIt(session, flight, playWithout)
    : comparison && seeIt(comparison, flight?.snapshot.tick ?? 0);
  return keyed(session ?? comparison, shown && html`<div class="flight">${shown}</div>`);
}

function tabs({ step: current, game, go }: WorkshopModel): TemplateResult {
  const tab = (step: DraftName): TemplateResult => {
    const [title, standing] = [say(`title.${step}`), standingOf(game, step)];
    return html`<button
      type="button"
      aria-current=${step === current ? 'step' : 'false'}
      aria-label=${standing ? say(`tab.${standing}`, { title }) : title}
      data-standing=${standing ?? ''}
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

const actions = (model: WorkshopModel): TemplateResult => html`
  <div class="actions">
    <div class="run">
      <button type="button" class="primary" aria-keyshortcuts="Control+Enter" @click=${model.check}>
        ${say('check')}
      </button>
      ${button(say('play'), model.play)}
    </div>
    ${aidButtons(model)}
  </div>
`;
