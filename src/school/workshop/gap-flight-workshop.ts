import { html, noChange, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { windowOf } from '../../ui/element/guest.js';
import { notice, notices } from '../../ui/element/notices.js';
import { declareSettings } from '../../ui/element/settings.js';
import { SlotController } from '../../ui/element/slots.js';
import { theme } from '../../ui/element/theme.styles.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { NEW_PIPE } from '../../article/examples/plain-game.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import { changingText } from '../../ui/widgets/prose.js';
import { connectedWorkshops, heldBackSteps } from './answers.js';
import { resultOf, type Judgment, type Result } from './checker/result.js';
import { LibraryController } from './library-controller.js';
import { nextTask } from './sandbox/time-slicer.js';
import type { Library } from './saving/library.js';
import { standingOf } from './saving/work.js';
import { WORKSHOP_SETTINGS, type Answers, type WorkshopValues } from './settings.js';
import { DRAFT_NAMES, STEP_NAMES, type DraftName, type StepName } from './steps/index.js';
import { phrase as stepPhrase } from './steps/words.js';
import { withCode } from './elements/code.js';
import { code } from './elements/code.styles.js';
import { fileButtonStyles } from './elements/file-button.js';
import './elements/footer.js';
import { footer } from './elements/footer.styles.js';
import { GameActions } from './elements/game-actions.js';
import './elements/help.js';
import type { HelpListener } from './elements/help.js';
import './elements/picture.js';
import type { StepPicture } from './elements/picture.js';
import { pictureStyles } from './elements/picture.styles.js';
import { questionOf } from './elements/question.js';
import { reportOf } from './elements/report.js';
import './elements/step-editor.js';
import type { EditorListener, StepEditor } from './elements/step-editor.js';
import './elements/tabs.js';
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

  /** The step that the learner has turned to in a game, where there are tabs. */
  #chosen: { game: string; step: DraftName } | null = null;
  readonly #slots = new SlotController(this);
  readonly #actions = new GameActions({
    library: () => this.#library,
    words: () => this.words,
    heldBack: () => this.#heldBack,
    onReport: () => void this.#showReport(),
  });
  readonly #games = new LibraryController(this, () => this.#editor.focusCode());
  readonly #words = new WordsController(this, () => this.#games.library.language);

  constructor() {
    super(WORKSHOP_SETTINGS);
    whileConnected(this, (signal) => {
      connectedWorkshops.add(this);
      signal.addEventListener('abort', () => connectedWorkshops.delete(this));
    });
  }

  /** @internal Its inner elements read this. */
  get words(): Words {
    return this.#words.words;
  }

  get #heldBack(): StepName[] {
    return heldBackSteps(this, this.#library.current.work);
  }

  get #library(): Library {
    return this.#games.library;
  }

  /** With tabs, a game opens at its first step that is not finished. */
  get #step(): DraftName {
    const game = this.#library.current;
    if (this.#chosen?.game !== game.id) {
      const { work } = game;
      const step = STEP_NAMES.find((name) => !standingOf(work, name)) ?? 'studio';
      this.#chosen = { game: game.id, step };
    }
    return this.step ?? this.#chosen.step;
  }

  get #editor(): StepEditor {
    return this.renderRoot.querySelector('gap-flight-workshop-editor') as StepEditor;
  }

  get #picture(): StepPicture {
    return this.renderRoot.querySelector('gap-flight-workshop-picture') as StepPicture;
  }

  /** An article may have ten workshops, and rendering them all in one task would hold up the page. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await nextTask();
    await super.scheduleUpdate();
  }

  protected override render(): TemplateResult | typeof noChange {
    // A server has no games to show.
    if (!this.isConnected) return noChange;
    const [library, step] = [this.#library, this.#step];
    const { work } = library.current;
    const isWhole = this.step === null;
    const standing = standingOf(work, step);
    const question = questionOf(this.words, library, this.#actions);
    const instruction = this.#slots.render();
    const task = html`<p>
      ${withCode(this.words.textOf(stepPhrase(`task.${step}`, { pipe: NEW_PIPE })))}
    </p>`;
    return html`
      ${notices(this.settings.read.problems)} ${this.#words.notices.map(notice)}
      ${isWhole ? instruction : null}
      <div
        class="card"
        part="card"
        role="group"
        aria-labelledby="title"
        lang=${this.words.language.tag}
        dir=${this.words.language.direction}
        @keydown=${this.#onKeyDown}
      >
        ${isWhole ? html`<gap-flight-workshop-tabs .work=${work} .step=${step} .onChoose=${this.#go}></gap-flight-workshop-tabs>` : null}
        <p id="title" tabindex="-1">
          ${changingText(this.#heading(step))}
          <bdi
            class="owner-name"
            .textContent=${work.name.trim() ? this.words.say('owner', { name: work.name.trim() }) : ''}
          ></bdi>
          <span
            class="done"
            ?hidden=${!standing}
            .textContent=${standing ? this.words.say(standing) : ''}
          ></span>
        </p>
        <div id="task">
          ${isWhole ? null : instruction}
          ${isWhole || !this.#slots.isFilled('') ? keyed(step, task) : null}
        </div>
        <div class="desk" ?data-asking=${question !== null}>
          ${this.#panes(library, step)} ${question}
        </div>
        ${this.footer ? html`<gap-flight-workshop-footer .library=${library} .actions=${this.#actions} .onAsk=${this.#focusQuestion}></gap-flight-workshop-footer>` : null}
        ${reportOf(this.words, this.#actions)}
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

  #panes(library: Library, step: DraftName): TemplateResult {
    const game = library.current;
    const heldBack = this.#heldBack;
    const offersAnswer = step !== 'studio' && !heldBack.includes(step);
    const following = this.step ? undefined : DRAFT_NAMES[DRAFT_NAMES.indexOf(step) + 1];
    const editorListener: EditorListener = {
      onEdit: () => this.#picture.seeSoon(),
      onCheck: (checked, judgment) => void this.#afterCheck(checked, judgment),
      onPlay: () => void this.#play(),
      onGame: (file) => void this.#actions.open(file),
      onNext: following && (() => void this.#next(following)),
    };
    const playWithout = (name: StepName): void => {
      game.setAside(name, true);
      void this.#play();
    };
    // The help and the picture begin afresh for each game and step. The editor stays, with its undo history.
    const key = `${this.project} ${game.id} ${step}`;
    return html`<div class="panes" ?inert=${library.question !== null}>
      <div class="writing">
        <gap-flight-workshop-editor
          .game=${game}
          .trouble=${library.trouble}
          .step=${step}
          .heldBack=${heldBack}
          .listener=${editorListener}
        ></gap-flight-workshop-editor>
        ${keyed(key, html`<gap-flight-workshop-help .game=${game} .step=${step} .offersAnswer=${offersAnswer} .listener=${this.#helpListener}></gap-flight-workshop-help>`)}
      </div>
      <div class="flight" part="picture">
        ${keyed(key, html`<gap-flight-workshop-picture .game=${game} .step=${step} .onSetAside=${playWithout}></gap-flight-workshop-picture>`)}
      </div>
    </div>`;
  }

  readonly #focusQuestion = async (): Promise<void> => {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.question')?.focus();
  };

  /** The browser would save the page, which holds none of the work. */
  #onKeyDown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    if (!event.repeat && !this.#library.question) void this.#actions.download();
  }

  async #showReport(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.#reveal('.report');
  }

  readonly #helpListener: HelpListener = {
    onReplace: () => {
      this.#editor.dropVerdict();
      void this.#picture.seeAfresh();
      this.#focusMainButton();
    },
    onSetAside: () => this.#focusMainButton(),
    onFilesChange: () => void this.#picture.see(),
    onOpen: () => this.#reveal('.aid', '.quiet'),
  };

  async #afterCheck(step: StepName, judgment: Judgment): Promise<void> {
    const picture = this.#picture;
    const detail: CheckDetail = { step, result: resultOf(judgment) };
    this.dispatchEvent(
      new CustomEvent('gap-flight-check', { detail, bubbles: true, composed: true }),
    );
    await (judgment.verdict === 'wrong' ? picture.seeMistake() : picture.seeAfresh());
    // The picture's legend is the last to get its height.
    await nextTask();
    this.#reveal('.result', '.flight', '.result [data-verdict] p');
  }

  async #play(): Promise<void> {
    const [editor, picture] = [this.#editor, this.#picture];
    this.#library.current.markUsed();
    editor.dropVerdict();
    const error = await picture.play();
    if (!error) return picture.focusGame();
    editor.showError(error);
    await editor.updateComplete;
    this.#reveal('.flight', '.result');
  }

  /** Where they cannot all be in view, the last wins. */
  #reveal(...selectors: string[]): void {
    // The learner may have scrolled away while their code ran.
    const { top, bottom } = this.getBoundingClientRect();
    if (bottom < 0 || top > windowOf(this).innerHeight) return;
    for (const selector of selectors)
      this.renderRoot
        .querySelector(selector)
        ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  readonly #go = (step: DraftName): void => {
    this.#chosen = { game: this.#library.current.id, step };
    this.requestUpdate();
  };

  async #next(step: DraftName): Promise<void> {
    this.#go(step);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#title')?.focus();
  }

  /** The button that was pressed may be about to go. */
  #focusMainButton(): void {
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }
}
