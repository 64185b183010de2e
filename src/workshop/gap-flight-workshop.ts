import { html, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { BaseElement } from '../element/base-element.js';
import { declareSettings } from '../element/settings.js';
import type { GapFlight } from '../flight/gap-flight.js';
import { windowOf } from '../element/guest.js';
import { notices } from '../element/notices.js';
import { SlotController } from '../element/slots.js';
import { theme } from '../element/theme.styles.js';
import { whileConnected } from '../element/while-connected.js';
import { inputStyles } from '../widgets/inputs.styles.js';
import type { Result } from './checker/result.js';
import { sourceShown } from './program/prepare.js';
import { rangeOfLine } from './program/text.js';
import { nextTask } from './sandbox/budget.js';
import { libraryFor, onLibraryChange, type Library } from './saving/library.js';
import { isOurs } from './saving/work.js';
import { WORKSHOP_SETTINGS, type Answers, type WorkshopValues } from './settings.js';
import { STEP_NAMES, type DraftName, type StepName } from './steps.js';
import type { Aid } from './ui/aids.js';
import { code } from './ui/code.styles.js';
import { Editor } from './ui/editor.js';
import { fileButtonStyles } from './ui/file-button.js';
import { FileShelf } from './ui/file-shelf.js';
import { footer } from './ui/footer.styles.js';
import { GameMenu } from './ui/game-menu.js';
import { pictureStyles } from './ui/picture.styles.js';
import { Runner } from './ui/runner.js';
import { workshopTemplate } from './ui/template.js';
import { workshop } from './ui/workshop.styles.js';
import { say } from './words.js';

export interface CheckDetail {
  readonly step: StepName;
  readonly result: Result;
}

const GAME_EVENTS = ['state', 'score', 'flap', 'update'];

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

  /** The step that the learner has turned to, where there are tabs. */
  #chosen: DraftName | null = null;
  /** Which game and step the editor and the results belong to. */
  #shown = { game: '', step: 'draw' as DraftName };
  #aid: Aid | null = null;
  #version: string | null = null;
  #justReplaced = false;
  #editor: Editor | null = null;
  readonly #editorBox = createRef<HTMLElement>();
  readonly #slots = new SlotController(this);
  readonly #runner = new Runner(this);
  readonly #shelf = new FileShelf(this, () => this.#see());
  readonly #menu = new GameMenu(this, () => this.#library);

  constructor() {
    super(WORKSHOP_SETTINGS);
    whileConnected(this, (signal) => this.#openEditor(signal), 'hostUpdated');
  }

  get #library(): Library {
    return libraryFor(this.project);
  }

  get #flight(): GapFlight | null {
    return this.renderRoot?.querySelector('gap-flight:defined');
  }

  /** An article may have ten workshops, and rendering them all in one task would hold up the page. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await nextTask();
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const { project, step: only } = this;
    const saved = this.#library.current;
    const game = `${project}#${saved.id}`;
    if (game !== this.#shown.game) this.#chosen = null;
    const isToDo = (name: StepName): boolean =>
      !saved.draft(name).isRight && !isOurs(name, saved.draft(name));
    const step = only ?? (this.#chosen ??= STEP_NAMES.find(isToDo) ?? 'studio');
    if (game === this.#shown.game && step === this.#shown.step) return;
    this.#shown = { game, step };
    this.#aid = this.#version = null;
    this.#justReplaced = false;
    this.#runner.clear();
    this.#shelf.clear();
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    const library = this.#library;
    const game = library.current;
    const { step } = this.#shown;
    return html`${notices(problems)}${workshopTemplate({
      step,
      isWhole: values.step === null,
      answers: values.answers,
      hasFooter: values.footer,
      instruction: this.#slots.render(),
      hasInstruction: this.#slots.isFilled(''),
      library,
      game,
      menu: this.#menu,
      shelf: this.#shelf,
      runner: this.#runner,
      flight: this.#flight,
      aid: this.#aid,
      version: this.#version,
      justReplaced: this.#justReplaced,
      editor: this.#editorBox,
      go: (to) => this.#go(to),
      next: (to) => void this.#next(to),
      type: (symbol) => this.#editor?.type(symbol),
      check: () => void this.#check(),
      play: () => void this.#play(),
      see: () => this.#see(),
      showAid: (aid) => void this.#showAid(aid),
      showVersion: (source) => {
        this.#version = source;
        this.requestUpdate();
      },
      replace: (source) => this.#replace(() => game.replace(step, source)),
      useAnswer: () => this.#replace(() => game.useAnswer(step as StepName)),
      setAside: (name, isSetAside) => {
        game.setAside(name, isSetAside);
        this.#focusMainButton();
      },
      focusEditor: () => void this.updateComplete.then(() => this.#editor?.focus()),
    })}`;
  }

  protected override updated(): void {
    const { game, step } = this.#shown;
    const label = say('editor', { title: say(`title.${step}`) });
    this.#editor?.show(`${game} ${step}`, label, sourceShown(this.#library.current, step));
  }

  #openEditor(signal: AbortSignal): void {
    this.#editor = new Editor(this.#editorBox.value as HTMLElement, {
      onEdit: (source, isReplacement) => {
        const [game, { step }] = [this.#library.current, this.#shown];
        // A studio with no text at all would show the steps' program again.
        game[isReplacement ? 'replace' : 'edit'](step, source || (step === 'studio' ? '\n' : ''));
        this.#runner.seeSoon(game, step);
      },
      onSubmit: () => void (this.#shown.step === 'studio' ? this.#play() : this.#check()),
    });
    signal.addEventListener('abort', () => this.#editor?.destroy());
    onLibraryChange(windowOf(this), () => this.requestUpdate(), signal);
    for (const type of GAME_EVENTS)
      this.renderRoot.addEventListener(`gap-flight-${type}`, this.#onGameEvent, { signal });
  }

  /** The page must not get the events of the games in here. */
  readonly #onGameEvent = (event: Event): void => {
    const flight = this.#flight;
    if (!flight || event.target !== flight) return;
    event.stopPropagation();
    const { session, preview } = this.#runner;
    session?.follow(flight);
    // Only these two show numbers that change.
    if (session || preview?.scenario.partsAt !== undefined) this.requestUpdate();
  };

  async #check(): Promise<void> {
    const step = this.#shown.step as StepName;
    const game = this.#library.current;
    await this.#runner.check(game, step, (result) => {
      const isCurrent = this.#runner.checked?.source === game.draft(step).source;
      this.#editor?.mark(isCurrent ? result.place : null);
      const detail: CheckDetail = { step, result };
      this.dispatchEvent(
        new CustomEvent('gap-flight-check', { detail, bubbles: true, composed: true }),
      );
    });
    await this.updateComplete;
    // The picture's legend is the last to get its height.
    await nextTask();
    this.#reveal('.result', '.flight', '.result [data-verdict] p');
  }

  #see(): void {
    void this.#runner.see(this.#library.current, this.#shown.step);
  }

  async #play(): Promise<void> {
    const game = this.#library.current;
    await this.#runner.play(game, this.#shown.step);
    const error = this.#runner.studioError;
    this.#editor?.mark(error?.line ? rangeOfLine(game.draft('studio').source, error.line) : null);
    await this.updateComplete;
    await this.#flight?.updateComplete;
    if (this.#runner.session && !error && this.#flight) this.#flight.focus();
    else this.#reveal('.flight', '.result');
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

  #go(step: DraftName): void {
    this.#chosen = step;
    this.requestUpdate();
  }

  async #next(step: DraftName): Promise<void> {
    this.#go(step);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#title')?.focus();
  }

  async #showAid(aid: Aid | null): Promise<void> {
    this.#aid = aid;
    this.#version = null;
    if (aid === 'answer') this.#library.current.showAnswer(this.#shown.step as StepName);
    this.requestUpdate();
    await this.updateComplete;
    this.#reveal('.aid', '.quiet');
  }

  #replace(change: () => void): void {
    this.#runner.dropVerdict();
    this.#justReplaced = true;
    if (this.#aid === 'versions') this.#aid = null;
    change();
    this.#see();
    this.#focusMainButton();
  }

  /** The button that was pressed may be about to go. */
  #focusMainButton(): void {
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }
}
