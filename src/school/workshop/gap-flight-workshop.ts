import { html, noChange, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { notice, notices } from '../../ui/element/notices.js';
import { declareSettings } from '../../ui/element/settings.js';
import { SlotController } from '../../ui/element/slots.js';
import { theme } from '../../ui/element/theme.styles.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { NEW_PIPE } from '../../article/examples/plain-game.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import { changingText } from '../../ui/widgets/prose.js';
import { connectedWorkshops, heldBackSteps } from './answers.js';
import { resultOf, type Result } from './checker/result.js';
import { hostProblem, libraryFor } from './libraries.js';
import { nextTask } from './sandbox/time-slicer.js';
import type { Typing } from './saving/editor.js';
import type { Library } from './saving/library.js';
import type { OwnFile, Revision } from './saving/record.js';
import { isFinished } from './saving/work.js';
import { WORKSHOP_SETTINGS, type Answers, type WorkshopValues } from './settings.js';
import { DRAFT_NAMES, STEP_NAMES, type DraftName, type StepName } from './steps/index.js';
import { phrase as stepPhrase } from './steps/words.js';
import { withCode } from './elements/code.js';
import { code } from './elements/code.styles.js';
import { fileButtonStyles } from './elements/file-button.js';
import './elements/footer.js';
import { footer } from './elements/footer.styles.js';
import { troubleNote } from './elements/footer-notes.js';
import './elements/help.js';
import type { HelpEvents } from './elements/help.js';
import { withDetail } from './elements/inner-element.js';
import { LibraryController } from './elements/library-controller.js';
import './elements/picture.js';
import type { StepPicture } from './elements/picture.js';
import { pictureStyles } from './elements/picture.styles.js';
import { onChooseGame, onDeleteGame, questionOf } from './elements/question.js';
import { reveal } from './elements/reveal.js';
import './elements/step-editor.js';
import type { EditorEvents, StepEditor } from './elements/step-editor.js';
import { standingOf, tabsOf } from './elements/tabs.js';
import type { Words } from './elements/words.js';
import { workshop } from './elements/workshop.styles.js';
import { WordsController } from './words-controller.js';

export interface CheckDetail {
  readonly step: StepName;
  readonly result: Result;
}

/**
 * A learner writes the game, a function at a time, and is told which bug they have.
 *
 * @tag gap-flight-workshop
 * @slot - The instruction for a single step, in place of ours. With all the steps, it stands above them.
 * @slot fallback - Shown only until the element is defined.
 * @fires {CustomEvent<CheckDetail>} gap-flight-check - A step was checked.
 * @csspart card - The frame around it all.
 * @csspart editor - The editor.
 * @csspart picture - The picture or the game beside the editor.
 * @csspart verdict - What the checker said.
 * @csspart notice - A message about a bad attribute, or a missing script.
 */
export class GapFlightWorkshop extends BaseElement<WorkshopValues> {
  static override styles = [
    theme,
    inputStyles,
    code,
    workshop,
    pictureStyles,
    fileButtonStyles,
    footer,
  ];
  static override properties = { chosen: { state: true } };
  static {
    declareSettings(this, WORKSHOP_SETTINGS);
  }

  /**
   * The one step to show, or `studio`. By default, all.
   * @attr step
   */
  declare step: DraftName | null;
  /**
   * A name that gives this article games of its own.
   * @attr project
   */
  declare project: string;
  /**
   * When our answer is on offer.
   * @attr answers
   */
  declare answers: Answers;
  /**
   * Whether it has the footer, with the progress and the download.
   * @attr footer
   */
  declare footer: boolean;

  /** The step that is on show in a game, where there are tabs. */
  declare private chosen?: { turn: string; step: DraftName };

  readonly #slots = new SlotController(this);
  readonly #editor = createRef<StepEditor>();
  readonly #picture = createRef<StepPicture>();
  readonly #games = new LibraryController(this, {
    library: () => this.#library,
    heldBack: () => this.#heldBack,
    onAnswered: () => this.#editor.value?.focusCode(),
  });
  readonly #words = new WordsController(this, () => this.#library.state.language);

  constructor() {
    super(WORKSHOP_SETTINGS);
    whileConnected(this, (signal) => {
      connectedWorkshops.add(this);
      signal.addEventListener('abort', () => connectedWorkshops.delete(this));
    });
  }

  /** @internal */
  get words(): Words {
    return this.#words.words;
  }

  get #heldBack(): StepName[] {
    return heldBackSteps(this, this.#library.state.work);
  }

  get #library(): Library {
    return libraryFor(this.project);
  }

  get #step(): DraftName {
    return this.step ?? this.chosen?.step ?? 'draw';
  }

  /** An article may have ten workshops, and rendering them all in one task would hold up the page. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await nextTask();
    await super.scheduleUpdate();
  }

  /** A game opens at its first step that is not finished. */
  protected override willUpdate(): void {
    if (!this.isConnected) return;
    const { turn, work } = this.#library.state;
    if (this.chosen?.turn !== turn)
      this.#go(STEP_NAMES.find((name) => !isFinished(work.drafts[name])) ?? 'studio');
  }

  protected override render(): TemplateResult | typeof noChange {
    // A server has no games to show.
    if (!this.isConnected) return noChange;
    const [{ words }, { work, question }, step] = [this, this.#library.state, this.#step];
    const isWhole = this.step === null;
    const standing = standingOf(work, step);
    const asked = questionOf(words, this.#games);
    const instruction = this.#slots.render();
    const task = html`<p>
      ${withCode(words.textOf(stepPhrase(`task.${step}`, { pipe: NEW_PIPE })))}
    </p>`;
    const owner = work.name && words.say('owner', { name: work.name });
    const problem = hostProblem(this.project);
    return html`
      ${notices(this.settings.read.problems)} ${this.#words.notices.map(notice)}
      ${problem && notice(words.say(problem))} ${isWhole ? instruction : null}
      <div
        class="card"
        part="card"
        role="group"
        aria-labelledby="title"
        lang=${words.language.tag}
        dir=${words.language.direction}
        @keydown=${this.#onKeyDown}
        @gap-flight-flap=${{ capture: true, handleEvent: () => this.#library.keepSeat() }}
        @open-game=${withDetail((file: Blob | string) => this.#games.open(file))}
      >
        ${isWhole ? tabsOf(words, work, step, this.#go) : null}
        <p id="title" tabindex="-1">
          ${changingText(this.#heading(step))}
          <bdi
            class="owner-name"
            .textContent=${question?.kind === 'loading' && !this.footer ? words.say('loading') : owner}
          ></bdi>
          <span
            class="done"
            data-standing=${standing ?? ''}
            ?hidden=${!standing}
            .textContent=${standing ? words.say(standing) : ''}
          ></span>
        </p>
        <div id="task">
          ${isWhole ? null : instruction}
          ${isWhole || !this.#slots.isFilled('') ? keyed(step, task) : null}
        </div>
        <div class="desk" ?data-asking=${asked !== null}>${this.#panes(step)} ${asked}</div>
        ${this.footer ? this.#footer() : null} ${this.#games.renderReport()}
      </div>
    `;
  }

  #heading(step: DraftName): string {
    if (step === 'studio') return this.words.say('heading.studio');
    const [title, number] = [this.words.titleText(step), STEP_NAMES.indexOf(step) + 1];
    return this.step
      ? this.words.say('heading.alone', { title })
      : this.words.say('heading', { number, count: STEP_NAMES.length, title });
  }

  #panes(step: DraftName): TemplateResult {
    const [{ words }, { state, editor }, heldBack] = [this, this.#library, this.#heldBack];
    const { work } = state;
    // The help and the picture begin afresh for each game and step. The editor stays, with its undo history.
    const key = `${this.project} ${state.turn} ${step}`;
    // The studio has neither Check nor an answer, so these events come only from a step.
    const lesson = step as StepName;
    const help = html`<gap-flight-workshop-help
      .words=${words}
      .work=${work}
      .step=${step}
      .offersAnswer=${STEP_NAMES.includes(lesson) && !heldBack.includes(lesson)}
    ></gap-flight-workshop-help>`;
    const picture = html`<gap-flight-workshop-picture
      ${ref(this.#picture)}
      .words=${words}
      .work=${work}
      .step=${step}
      .isEditable=${true}
    ></gap-flight-workshop-picture>`;
    return html`<div
      class="panes"
      ?inert=${state.question !== null}
      @edit=${withDetail(({ source, ...how }: EditorEvents['edit']) => this.#type(source, how))}
      @check=${() => this.#check(lesson)}
      @play=${() => this.#play()}
      @next=${this.#next}
      @open-panel=${withDetail((panel: HelpEvents['open-panel']) => this.#onPanel(panel, lesson))}
      @use-answer=${() => this.#replace(() => editor.useAnswer(lesson))}
      @restart=${() => this.#replace(() => editor.restart(step))}
      @bring-back=${withDetail((old: Revision) => this.#replace(() => editor.bringBack(step, old)))}
      @set-aside=${withDetail((isAside: boolean) => this.#setAside(lesson, isAside))}
      @play-without=${withDetail((name: StepName) => this.#play(name))}
      @add-file=${withDetail((file: OwnFile) => this.#changeFiles(() => editor.addFile(file)))}
      @remove-file=${withDetail((name: string) => this.#changeFiles(() => editor.removeFile(name)))}
    >
      <div class="writing">
        <gap-flight-workshop-editor
          ${ref(this.#editor)}
          .words=${words}
          .work=${work}
          .step=${step}
          .identity=${key}
          .heldBack=${heldBack}
          .trouble=${words.textOf(...troubleNote(state))}
          .hasNext=${this.step === null}
        ></gap-flight-workshop-editor>
        ${keyed(key, help)}
      </div>
      <div class="flight" part="picture">${keyed(key, picture)}</div>
    </div>`;
  }

  #footer(): TemplateResult {
    const [library, games] = [this.#library, this.#games];
    return html`<gap-flight-workshop-footer
      .words=${this.words}
      .state=${library.state}
      .copied=${games.report?.copied ?? null}
      @rename=${withDetail((name: string) => library.editor.rename(name))}
      @new-pupil=${withDetail((name: string) => games.ask({ kind: 'new-pupil', name }))}
      @new-game=${() => library.create()}
      @download-game=${() => games.download()}
      @copy-game=${() => games.copy()}
      @choose-game=${onChooseGame(library)}
      @delete-game=${onDeleteGame(library)}
    ></gap-flight-workshop-footer>`;
  }

  /** The browser would save the page, which holds none of the work. */
  #onKeyDown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    if (!event.repeat) void this.#games.download();
  }

  #type(source: string, how: Typing): void {
    this.#library.editor.type(this.#step, source, how);
    this.#picture.value?.seeSoon();
  }

  async #check(step: StepName): Promise<void> {
    if (!this.#library.claim()) return;
    await this.updateComplete;
    const [picture, checked] = [this.#picture.value, await this.#editor.value?.check(step)];
    if (!checked) return;
    const { source, judgment } = checked;
    this.#library.editor.recordCheck(step, source, judgment.verdict === 'right');
    const detail: CheckDetail = { step, result: resultOf(judgment) };
    this.dispatchEvent(
      new CustomEvent('gap-flight-check', { detail, bubbles: true, composed: true }),
    );
    await (judgment.verdict === 'wrong' ? picture?.seeMistake() : picture?.seeAfresh());
    // The picture's legend is the last to get its height.
    await nextTask();
    reveal(this, '.result', '.flight', '.result [data-verdict] p');
  }

  /** With a step's name, it sets that step aside first. */
  async #play(without?: StepName): Promise<void> {
    if (!this.#library.claim()) return;
    if (without) this.#library.editor.setAside(without, true);
    await this.updateComplete;
    const [editor, picture] = [this.#editor.value, this.#picture.value];
    editor?.dropVerdict();
    const error = await picture?.play();
    if (!error) return picture?.focusGame();
    editor?.showError(error);
    await editor?.updateComplete;
    reveal(this, '.flight', '.result');
  }

  async #onPanel(panel: HelpEvents['open-panel'], step: StepName): Promise<void> {
    if (panel === 'answer') this.#library.editor.showAnswer(step);
    await nextTask();
    reveal(this, '.aid', '.quiet');
  }

  async #replace(change: () => void): Promise<void> {
    change();
    this.#editor.value?.dropVerdict();
    this.#focusMainButton();
    await this.updateComplete;
    await this.#picture.value?.seeAfresh();
  }

  #setAside(step: StepName, isSetAside: boolean): void {
    this.#library.editor.setAside(step, isSetAside);
    this.#focusMainButton();
  }

  async #changeFiles(change: () => void): Promise<void> {
    change();
    await this.updateComplete;
    await this.#picture.value?.see();
  }

  readonly #go = (step: DraftName): void => {
    this.chosen = { turn: this.#library.state.turn, step };
  };

  async #next(): Promise<void> {
    this.#go(DRAFT_NAMES[DRAFT_NAMES.indexOf(this.#step) + 1] ?? 'studio');
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#title')?.focus();
  }

  /** The button that was pressed may be about to go. */
  #focusMainButton(): void {
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }
}
