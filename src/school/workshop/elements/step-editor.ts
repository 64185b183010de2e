import { html, type PropertyValues, type TemplateResult } from 'lit';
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
import { programOfSteps } from '../program/prepare.js';
import type { Typing } from '../saving/editor.js';
import { sourcesOf, type Work } from '../saving/work.js';
import { MAX_STUDIO_LENGTH, starterIn, starterOf } from '../steps/index.js';
import type { DraftName, StepName } from '../steps/index.js';
import { CodeEditor } from './code-editor.js';
import { InnerElement, reactive } from './inner-element.js';
import { LatestJob } from './latest-job.js';
import { spoken } from './spoken.js';
import { consoleOf, verdictOf, verdictText } from './verdict.js';
import type { Words } from './words.js';

/** Those that a phone's keyboard hides two pages deep. */
const SYMBOLS = [...".,=;(){}'_+-*/%<>!", '&&', '||'];

/** How long the typing must have stopped before the studio is worked out again. */
const TYPING_MS = 180;

export interface Checked {
  readonly source: string;
  readonly judgment: Judgment;
}

export interface EditorEvents {
  edit: Typing & { readonly source: string };
  check: null;
  play: null;
  next: null;
  'open-game': Blob | string;
}

/** It comes of pasting a recipe beside the function that it should replace, and JavaScript says nothing. */
function warningOfTwice(words: Words, source: string): string {
  const name = source && functionDeclaredTwice(source);
  return name ? words.say('twice', { name }) : '';
}

/** One step's code, with Check, Play it and the verdict. */
export class StepEditor extends InnerElement<EditorEvents> {
  static override properties = reactive(
    ...['work', 'step', 'identity', 'heldBack', 'trouble', 'hasNext'],
    ...['checked', 'settled', 'isBlocked', 'wasTooLong'],
  );
  declare work: Work;
  declare step: DraftName;
  /** It is another for each game and step. */
  declare identity: string;
  declare heldBack: readonly StepName[];
  /** Why the work is not saved, if it is not. */
  declare trouble: string;
  /** Whether there is a step to go on to, after a right verdict. */
  declare hasNext: boolean;

  declare private checked?: Checked;
  /** For the studio, the work as it was when the typing last stopped. Parsing it at each key would be slow. */
  declare private settled?: Work;
  /** Whether the page would not let the engine start. */
  declare private isBlocked?: boolean;
  declare private wasTooLong?: boolean;

  #editor: CodeEditor | null = null;
  #settling: number | undefined;
  /** What the studio holds until it is edited. */
  #program = '';
  readonly #checking = new LatestJob();

  constructor() {
    super();
    whileConnected(this, (signal) => this.#openEditor(signal), 'hostUpdated');
  }

  get #source(): string {
    return this.work.drafts[this.step].source;
  }

  focusCode(): void {
    this.#editor?.focus();
  }

  /** For code that has been replaced, of which the last check says nothing. */
  dropVerdict(): void {
    this.#checking.cancel();
    this.checked = undefined;
  }

  /** Gives nothing if another check has taken its place, or the learner has gone to another step. */
  async check(step: StepName): Promise<Checked | undefined> {
    const { work } = this;
    const { source } = work.drafts[step];
    let checked: Checked | undefined;
    this.isBlocked = !(await this.#checking.run(async (slicer, signal) => {
      const sources = { ...sourcesOf(work.drafts), [step]: source };
      const judgment = await judge(step, sources, { files: fileSizesOf(work), slicer });
      signal.throwIfAborted();
      this.#showVerdict((checked = { source, judgment }));
    }));
    return checked;
  }

  /** Shows why the studio's program could not load. */
  showError({ mistake, message, line }: Explanation): void {
    const source = this.#source;
    const place = line ? rangeOfLine(source, line) : null;
    const rest = { example: null, repaired: null, logs: [] };
    const judgment: Judgment = {
      verdict: 'error',
      mistake,
      summary: [message],
      line,
      place,
      ...rest,
    };
    this.#showVerdict({ source, judgment });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('identity')) {
      this.dropVerdict();
      this.wasTooLong = false;
      this.#settle();
    } else if (this.step === 'studio' && changed.has('work')) {
      clearTimeout(this.#settling);
      this.#settling = window.setTimeout(this.#settle, TYPING_MS);
    }
    const isHeldBackAnew =
      changed.has('heldBack') && String(changed.get('heldBack')) !== String(this.heldBack);
    if (this.settled && (changed.has('settled') || isHeldBackAnew))
      this.#program = programOfSteps(this.settled, this.heldBack);
  }

  protected override render(): TemplateResult {
    const isStudio = this.step === 'studio';
    return html`
      <div
        class="editor"
        part="editor"
        translate="no"
        dir="ltr"
        data-control
        @focusin=${this.#settle}
      ></div>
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
        ${isStudio ? null : button(this.words.say('play'), () => this.emit('play'))}
      </div>
      ${this.#result()} ${consoleOf(this.words, this.checked?.judgment.logs ?? [], false)}
    `;
  }

  protected override updated(changed: PropertyValues): void {
    // Just after a key, the editor is ahead of `work`, and must not be put back to it.
    if (['work', 'identity', 'words', 'heldBack', 'settled'].some((name) => changed.has(name)))
      this.#showCode();
    if (!this.checked) this.#editor?.unmark();
  }

  /** The stored text stays our English one until it is typed in, so a change of language is no edit. */
  #showCode(): void {
    const { words, step } = this;
    const label = words.say('editor', { title: words.titleText(step) });
    const starter = (): string =>
      step === 'studio' ? this.#program : starterIn(words.language, step);
    const source = this.#source === starterOf(step) ? starter() : this.#source;
    this.#editor?.show(this.identity, label, source);
  }

  readonly #settle = (): void => {
    clearTimeout(this.#settling);
    this.settled = this.step === 'studio' ? this.work : undefined;
  };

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
    const { words, step, checked } = this;
    const source = this.#source;
    const isRight = checked?.judgment.verdict === 'right';
    // A wrong verdict stays while the learner fixes their code. Any other is for that code alone.
    const isOutdated = (isRight || step === 'studio') && checked?.source !== source;
    const shown = isOutdated ? undefined : checked?.judgment;
    const warnings = [
      this.trouble,
      this.isBlocked ? words.say('error.engine') : '',
      this.wasTooLong ? words.say('tooLong', { most: MAX_STUDIO_LENGTH }) : '',
      warningOfTwice(words, this.settled?.drafts.studio.source ?? ''),
    ];
    const place = checked?.source === source && shown?.place;
    return html`
      <div class="result">
        ${warnings.map((text) => messageBox(text, true))}
        ${keyed(shown, shown && verdictOf(words, shown))}
        ${place ? html`<p class="quiet">${button(words.say('verdict.goTo', { line: lineAt(source, place.from) }), () => this.#editor?.goTo(place.from))}</p>` : null}
      </div>
      ${spoken(warnings.join(' ').trim())} ${spoken(shown ? verdictText(words, shown) : '', shown)}
      ${this.hasNext && isRight && !isOutdated ? html`<p class="onward">${button(this.words.say('next'), () => this.emit('next'))}</p>` : null}
    `;
  }

  #openEditor(signal: AbortSignal): void {
    this.#editor = new CodeEditor(this.querySelector('.editor') as HTMLElement, {
      onEdit: (source, how) => {
        this.wasTooLong = false;
        // A studio with no text at all would show the steps' program again.
        this.emit('edit', { source: source || (this.step === 'studio' ? '\n' : ''), ...how });
      },
      onTooLong: () => (this.wasTooLong = true),
      onSubmit: this.#submit,
      onGame: (game) => this.emit('open-game', game),
    });
    signal.addEventListener('abort', () => {
      this.#checking.cancel();
      this.#editor?.destroy();
    });
    this.#showCode();
  }

  /** The studio is not checked, so there Play it is the main button. */
  readonly #submit = (): void => this.emit(this.step === 'studio' ? 'play' : 'check');

  #showVerdict(checked: Checked): void {
    this.checked = checked;
    this.#editor?.mark(checked.source === this.#source ? checked.judgment.place : null);
  }
}

define('gap-flight-workshop-editor', StepEditor);
