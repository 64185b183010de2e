import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref, type Ref } from 'lit/directives/ref.js';
import type { GapFlight } from '../../flight/gap-flight.js';
import { button, remark } from '../../widgets/inputs.js';
import { NEW_PIPE } from '../../experiments/program.js';
import { changing } from '../../widgets/prose.js';
import { functionDeclaredTwice } from '../program/syntax.js';
import type { Library } from '../saving/library.js';
import type { SavedGame } from '../saving/saved-game.js';
import { isOurs } from '../saving/work.js';
import type { Answers } from '../settings.js';
import { DRAFT_NAMES, STEP_NAMES, type DraftName, type StepName } from '../steps.js';
import { say } from '../words.js';
import { aidButtons, aidPanel, type Aid } from './aids.js';
import { withCode } from './code.js';
import type { FileShelf } from './file-shelf.js';
import { claimQuestion, footer } from './footer.js';
import type { GameMenu } from './game-menu.js';
import { consoleOf, verdictOf } from './outcome.js';
import { picture } from './picture.js';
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
  readonly shelf: FileShelf;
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
  see(): void;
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

function headingOf({ step, isWhole }: WorkshopModel): string {
  if (step === 'studio') return say('heading.studio');
  const [title, number] = [say(`title.${step}`), STEP_NAMES.indexOf(step) + 1];
  return isWhole
    ? say('heading', { number, count: STEP_NAMES.length, title })
    : say('heading.alone', { title });
}

/** It comes of pasting a recipe beside the function that it should replace, and JavaScript says nothing. */
function remarkOnTwice(source: string): unknown {
  const name = source && functionDeclaredTwice(source);
  return remark(name ? say('twice', { name }) : '', true);
}

function result({ step, isWhole, game, runner, next }: WorkshopModel): TemplateResult {
  const { checked, studioError: error } = runner;
  const { trouble } = game;
  // A wrong verdict stays while the learner fixes their code. A right one is for that code alone.
  const isRight = checked?.result.verdict === 'right';
  const isOutdated = isRight && checked.source !== game.draft(step).source;
  const studio = step === 'studio' ? game.draft(step).source : '';
  const following = DRAFT_NAMES[DRAFT_NAMES.indexOf(step) + 1];
  return html`
    <div class="result" role="status">
      ${remark(trouble ? say(`store.${trouble}`) : '', true)}
      ${remark(runner.isBlocked ? say('error.engine') : '', true)}
      ${guard([studio], () => remarkOnTwice(studio))}
      ${keyed(checked, checked && !isOutdated ? verdictOf(checked.result) : null)}
      ${keyed(error, error && verdictOf({ verdict: 'error', summary: error.message, line: error.line, example: null }))}
    </div>
    ${isWhole && following && isRight && !isOutdated ? html`<p class="onward">${button(say('next'), () => next(following))}</p>` : null}
  `;
}

export function workshopTemplate(model: WorkshopModel): TemplateResult {
  const { step, isWhole, library, game, runner, menu } = model;
  const standing = standingOf(game, step);
  const task = html`<p>${withCode(say(`task.${step}`, { pipe: NEW_PIPE }))}</p>`;
  return html`
    ${isWhole ? model.instruction : null}
    <div class="card" part="card" role="group" aria-labelledby="title" lang="en-US" dir="ltr">
      ${isWhole ? tabs(model) : null}
      <p id="title" tabindex="-1">
        ${changing(headingOf(model))}
        <span
          class="done"
          ?hidden=${!standing}
          .textContent=${standing ? say(standing) : ''}
        ></span>
      </p>
      ${isWhole ? null : model.instruction}
      ${isWhole || !model.hasInstruction ? keyed(step, task) : null}
      <div class="desk">
        <div class="panes" ?inert=${library.isUnclaimed}>
          <div class="writing">
            <div
              class="editor"
              part="editor"
              translate="no"
              data-control
              ${ref(model.editor)}
            ></div>
            ${symbols(model)} ${actions(model)} ${result(model)}
            ${consoleOf(runner.checked?.result.logs ?? [], false)} ${aidButtons(model)}
            ${aidPanel(model)}
          </div>
          <div class="flight" part="picture">${picture(model)}</div>
        </div>
        ${library.isUnclaimed ? claimQuestion(library, menu, model.focusEditor) : null}
      </div>
      ${model.hasFooter ? footer(library, menu) : null}
    </div>
  `;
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
    ${DRAFT_NAMES.map(tab)}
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

/** The studio is not checked, so there Play it is the main button. */
function actions({ step, check, play }: WorkshopModel): TemplateResult {
  const isStudio = step === 'studio';
  return html`<div class="actions">
    <button
      type="button"
      class="primary"
      aria-keyshortcuts="Control+Enter"
      @click=${isStudio ? play : check}
    >
      ${changing(say(isStudio ? 'play' : 'check'))}
    </button>
    ${isStudio ? null : button(say('play'), play)}
  </div>`;
}
