import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../ui/element/define.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { button, messageBox } from '../../../ui/widgets/inputs.js';
import { changingText } from '../../../ui/widgets/prose.js';
import { judge } from '../checker/check.js';
import type { Judgment } from '../checker/result.js';
import { functionDeclaredTwice } from '../code/syntax.js';
import { lineAt, rangeOfLine } from '../code/text.js';
import { fileSizesOf } from '../files/sizes.js';
import type { Explanation } from '../program/errors.js';
import { sourceShown } from '../program/prepare.js';
import type { SavedGame } from '../saving/saved-game.js';
import type { Trouble } from '../saving/store.js';
import { sourcesOf } from '../saving/work.js';
import { starterIn, starterOf, type DraftName, type StepName } from '../steps/index.js';
import { CodeEditor } from './code-editor.js';
import { givenByParent, InnerElement } from './inner-element.js';
import { LatestJob } from './latest-job.js';
import { spoken } from './spoken.js';
import { consoleOf, verdictOf, verdictText } from './verdict.js';
import type { Words } from './words.js';

/** Those that a phone's keyboard hides two pages deep. */
const SYMBOLS = [...".,=;(){}'_+-*/%<>!", '&&', '||'];

export interface EditorListener {
  onEdit(): void;
  onCheck(step: StepName, judgment: Judgment): void;
  onPlay(): void;
  onGame(game: Blob | string): void;
  /** Offered after a right verdict, where there is a next step to go to. */
  readonly onNext?: () => void;
}

/** It comes of pasting a recipe beside the function that it should replace, and JavaScript says nothing. */
function warningOfTwice(words: Words, source: string): string {
  const name = source && functionDeclaredTwice(source);
  return name ? words.say('twice', { name }) : '';
}

/** One step's code, with Check, Play it and the verdict. */
export class StepEditor extends InnerElement {
  static override properties = givenByParent('game', 'trouble', 'step', 'heldBack', 'listener');
  declare game: SavedGame;
  declare trouble: Trouble | null;
  declare step: DraftName;
  declare heldBack: readonly StepName[];
  declare listener: EditorListener;

  #editor: CodeEditor | null = null;
  /** The game and the step that the verdict belongs to. */
  #shown = '';
  #checked: { source: string; judgment: Judgment } | null = null;
  readonly #checking = new LatestJob();

  constructor() {
    super();
    whileConnected(this, (signal) => this.#openEditor(signal), 'hostUpdated');
  }

  focusCode(): void {
    this.#editor?.focus();
  }

  /** For code that has been replaced, of which the last check says nothing. */
  dropVerdict(): void {
    this.#checking.cancel();
    this.#checked = null;
    this.requestUpdate();
  }

  /** Shows why the studio's program could not load. */
  showError({ mistake, message, line }: Explanation): void {
    const { source } = this.game.draft(this.step);
    const place = line ? rangeOfLine(source, line) : null;
    const rest = { example: null, repaired: null, logs: [] };
    this.#show(source, { verdict: 'error', mistake, summary: [message], line, place, ...rest });
  }

  protected override willUpdate(): void {
    const shown = `${this.game.id} ${this.step}`;
    if (shown !== this.#shown) this.dropVerdict();
    this.#shown = shown;
  }

  protected override render(): TemplateResult {
    const isStudio = this.step === 'studio';
    return html`
      <div class="editor" part="editor" translate="no" dir="ltr" data-control></div>
      ${this.#symbols()}
      <div class="actions">
        <button
          type="button"
          class="primary"
          aria-keyshortcuts="Control+Enter"
          @click=${this.#submit}
        >
          ${changingText(this.words.say(isStudio ? 'play' : 'check'))}
        </button>
        ${isStudio ? null : button(this.words.say('play'), this.listener.onPlay)}
      </div>
      ${this.#result()} ${consoleOf(this.words, this.#checked?.judgment.logs ?? [], false)}
    `;
  }

  protected override updated(): void {
    const label = this.words.say('editor', { title: this.words.titleText(this.step) });
    const source = sourceShown(this.game.work, this.step, this.heldBack);
    // The stored text stays our English one until it is typed in, so a change of language is no edit.
    const isStarter = this.step !== 'studio' && source === starterOf(this.step);
    this.#editor?.show(
      this.#shown,
      label,
      isStarter ? starterIn(this.words.language, this.step as StepName) : source,
    );
    if (!this.#checked) this.#editor?.unmark();
  }

  /** A press must not take focus, or the phone's keyboard would close. A real keyboard has no use for them. */
  #symbols(): TemplateResult {
    const key = (symbol: string): TemplateResult =>
      html`<button type="button" tabindex="-1" @click=${() => this.#editor?.type(symbol)}>
        ${symbol}
      </button>`;
    return html`<div
      class="symbols"
      role="group"
      aria-label=${this.words.say('symbols')}
      translate="no"
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${SYMBOLS.map(key)}
    </div>`;
  }

  #result(): TemplateResult {
    const { game, step, listener } = this;
    const { source } = game.draft(step);
    const judgment = this.#checked?.judgment;
    const isRight = judgment?.verdict === 'right';
    // A wrong verdict stays while the learner fixes their code. Any other is for that code alone.
    const isOutdated = (isRight || step === 'studio') && this.#checked?.source !== source;
    const { words } = this;
    const shown = isOutdated ? undefined : judgment;
    const warnings = [
      this.trouble ? words.say(`store.${this.trouble}`) : '',
      this.#checking.isBlocked ? words.say('error.engine') : '',
      warningOfTwice(words, step === 'studio' ? source : ''),
    ];
    const place = this.#checked?.source === source && shown?.place;
    return html`
      <div class="result">
        ${warnings.map((text) => messageBox(text, true))}
        ${keyed(shown, shown && verdictOf(words, shown))}
        ${place ? html`<p class="quiet">${button(words.say('verdict.goTo', { line: lineAt(source, place.from) }), () => this.#editor?.goTo(place.from))}</p>` : null}
      </div>
      ${spoken(warnings.join(' ').trim())} ${spoken(shown ? verdictText(words, shown) : '', shown)}
      ${listener.onNext && isRight && !isOutdated ? html`<p class="onward">${button(this.words.say('next'), listener.onNext)}</p>` : null}
    `;
  }

  #openEditor(signal: AbortSignal): void {
    this.#editor = new CodeEditor(this.querySelector('.editor') as HTMLElement, {
      onEdit: (source, isReplacement) => {
        const { game, step } = this;
        // A studio with no text at all would show the steps' program again.
        game[isReplacement ? 'replace' : 'edit'](step, source || (step === 'studio' ? '\n' : ''));
        this.listener.onEdit();
      },
      onSubmit: this.#submit,
      onGame: (game) => this.listener.onGame(game),
    });
    signal.addEventListener('abort', () => {
      this.#checking.cancel();
      this.#editor?.destroy();
    });
    this.updated();
  }

  /** The studio is not checked, so there Play it is the main button. */
  readonly #submit = (): void => {
    if (this.step === 'studio') this.listener.onPlay();
    else void this.#check(this.game, this.step);
  };

  async #check(game: SavedGame, step: StepName): Promise<void> {
    const { work } = game;
    const { source } = work.drafts[step];
    await this.#checking.run(async (slicer, signal) => {
      const sources = { ...sourcesOf(work.drafts), [step]: source };
      const judgment = await judge(step, sources, { files: fileSizesOf(work), slicer });
      signal.throwIfAborted();
      game.recordCheck(step, source, judgment.verdict === 'right');
      this.#show(source, judgment);
      this.listener.onCheck(step, judgment);
    });
    this.requestUpdate();
  }

  #show(source: string, judgment: Judgment): void {
    this.#checked = { source, judgment };
    this.#editor?.mark(source === this.game.draft(this.step).source ? judgment.place : null);
    this.requestUpdate();
  }
}

define('gap-flight-workshop-editor', StepEditor);
