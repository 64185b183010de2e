// What the dialog shows: one pupil's code and game, or one mistake as a figure for the class.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GapFlight } from '../flight/gap-flight.js';
import { button, remark } from '../widgets/inputs.js';
import { findParting, previews, type Preview } from '../workshop/play/preview.js';
import { SCENARIOS, type Scenario } from '../workshop/play/scenarios.js';
import { Session } from '../workshop/play/session.js';
import { prepareGame } from '../workshop/program/prepare.js';
import { Budget } from '../workshop/sandbox/budget.js';
import { asFailure } from '../workshop/sandbox/failure.js';
import { DRAFT_NAMES, type DraftName } from '../workshop/steps.js';
import { codeBlock, withCode } from '../workshop/ui/code.js';
import { timeText } from '../workshop/ui/footer.js';
import { playIt, seeIt } from '../workshop/ui/picture.js';
import { say as sayInWorkshop } from '../workshop/words.js';
import { nameOf, type HandIn } from './hand-in.js';
import type { CommonMistake } from './summary.js';
import { say } from './words.js';

export interface Viewer {
  readonly title: string;
  /** `game` is the `<gap-flight>` of the last render. */
  render(game: GapFlight | null): TemplateResult;
  /** Called after each event of that game. */
  follow?(game: GapFlight): void;
  close?(): void;
}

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
  #session: Session | null = null;
  #isClosed = false;

  constructor(handIn: HandIn, step: DraftName, onChange: () => void, onRemove: () => void) {
    this.title = nameOf(handIn);
    this.#handIn = handIn;
    this.#step = step;
    this.#onChange = onChange;
    this.#onRemove = onRemove;
    this.#openGame().catch(asFailure);
  }

  render(game: GapFlight | null): TemplateResult {
    const { path, origin, steps, work } = this.#handIn;
    const { changedAt } = origin;
    const step = this.#step;
    const tab = (name: DraftName): TemplateResult =>
      html`<button
        type="button"
        aria-current=${name === step ? 'step' : 'false'}
        data-status=${name === 'studio' ? '' : steps[name].status}
        @click=${() => this.#show(name)}
      >
        ${sayInWorkshop(`title.${name}`)}
      </button>`;
    const mark = step === 'studio' ? null : steps[step];
    const facts = mark && [
      say('checks', { count: mark.checks }),
      mark.hasSeenAnswer ? say('sawAnswer') : '',
    ];
    const { source } = work.drafts[step];
    return html`
      <div class="tabs" role="group" aria-label=${sayInWorkshop('steps')}>
        ${DRAFT_NAMES.map(tab)}
      </div>
      <div class="panes">
        <div>
          ${source ? keyed(step, numbered(source)) : html`<p>${say('status.untouched')}.</p>`}
          ${mark && remark(`${say(`status.${mark.status}`)}. ${mark.status === 'right' ? '' : mark.message}`, mark.mistake !== null)}
          <p class="note">${facts?.join(' ')}</p>
          <p class="note">${say('file')}: ${path}</p>
          <p class="note" ?hidden=${!changedAt}>${say('changed')}: ${timeText(changedAt)}</p>
          ${button(say('remove'), this.#onRemove)}
        </div>
        <div class="flight">${this.#session && playIt(this.#session, game)}</div>
      </div>
    `;
  }

  follow(game: GapFlight): void {
    this.#session?.follow(game);
  }

  close(): void {
    this.#isClosed = true;
    this.#session?.close();
  }

  #show(step: DraftName): void {
    this.#step = step;
    this.#onChange();
  }

  async #openGame(): Promise<void> {
    const { work } = this.#handIn;
    const session = await Session.open('studio', work, await prepareGame(work, new Budget()));
    if (!this.#isClosed) this.#session = session;
    this.#onChange();
  }
}

/** It names no pupil, since it is for the class to see. */
export class MistakeViewer implements Viewer {
  readonly title: string;
  readonly #mistake: CommonMistake;
  /** Undefined while it is being worked out. */
  #preview: Preview | null | undefined;

  constructor(mistake: CommonMistake, onChange: () => void) {
    this.title = mistake.title;
    this.#mistake = mistake;
    void this.#fly()
      .catch(asFailure)
      .then(() => {
        this.#preview ??= null;
        onChange();
      });
  }

  render(game: GapFlight | null): TemplateResult {
    const {
      description,
      cases: [{ handIn, step }],
    } = this.#mistake;
    const preview = this.#preview;
    return html`
      <p class="lesson">${withCode(description)}</p>
      <div class="panes projected">
        <div class="flight">
          ${preview && seeIt(preview, null, game, say('figure.theirs'))}
          ${preview === null ? html`<p>${say('figure.none')}</p>` : null}
        </div>
        <div>
          <p class="note">${say('figure.code')}</p>
          ${numbered(handIn.steps[step].source)}
        </div>
      </div>
    `;
  }

  async #fly(): Promise<void> {
    const [
      {
        handIn: { work },
        step,
      },
    ] = this.#mistake.cases;
    const scenario =
      (await findParting(step, work, new Budget())) ?? (SCENARIOS[step][0] as Scenario);
    for await (const preview of previews(step, work, scenario, new Budget()))
      this.#preview = preview;
  }
}
