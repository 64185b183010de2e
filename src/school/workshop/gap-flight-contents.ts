import { css, html, noChange, type TemplateResult } from 'lit';
import { BaseElement } from '../../ui/element/base-element.js';
import { notices } from '../../ui/element/notices.js';
import { declareSettings } from '../../ui/element/settings.js';
import { theme } from '../../ui/element/theme.styles.js';
import { EXACT_TEXT, NAME } from '../../ui/settings/formats.js';
import { button } from '../../ui/widgets/inputs.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import { changingText } from '../../ui/widgets/prose.js';
import { libraryFor } from './libraries.js';
import { isFinished, isWritten, type Work } from './saving/work.js';
import { DRAFT_NAMES, STEP_NAMES, type DraftName } from './steps/index.js';
import { fileButtonStyles } from './elements/file-button.js';
import { progressNote } from './elements/footer-notes.js';
import { footer } from './elements/footer.styles.js';
import { languagePicker, loadPacks } from './elements/language-picker.js';
import { LibraryController } from './elements/library-controller.js';
import { questionOf } from './elements/question.js';
import { tabsOf } from './elements/tabs.js';
import type { Words } from './elements/words.js';
import { workshop } from './elements/workshop.styles.js';
import { nextTask } from './sandbox/time-slicer.js';
import { WordsController } from './words-controller.js';

const SETTINGS = {
  project: { format: NAME, initial: '' },
  packs: { format: EXACT_TEXT, initial: null },
};

const styles = css`
  .language {
    float: right;
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 8px;
  }
  .language select {
    padding-inline: 0.5em;
  }
  #title {
    min-height: 44px;
    align-items: center;
  }
  .tabs,
  .question,
  .pack-trouble .verdict {
    clear: both;
  }
  .pack-trouble .verdict {
    margin-bottom: 8px;
  }
  .resume button:disabled {
    visibility: hidden;
  }
  .resume {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    margin: 0;
  }
  .resume button {
    padding-inline: 1.2em;
  }
`;

/** The last step that was begun, or the one after it if that is finished. */
function whereStopped({ drafts }: Work): DraftName {
  const last = DRAFT_NAMES.findLast((step) => isWritten(drafts[step]));
  if (last === 'studio') return last;
  const from = last ? STEP_NAMES.indexOf(last) : 0;
  return (
    [...STEP_NAMES.slice(from), ...STEP_NAMES].find((step) => !isFinished(drafts[step])) ?? 'studio'
  );
}

/**
 * The steps of an article that has a workshop for each, with the learner's progress and the way back to where they stopped.
 *
 * @tag gap-flight-contents
 * @slot fallback - Shown only until the element is defined.
 * @csspart card - The frame around it all.
 * @csspart notice - A message about a bad attribute.
 */
export class GapFlightContents extends BaseElement<{ project: string; packs: string | null }> {
  static override styles = [theme, inputStyles, workshop, fileButtonStyles, footer, styles];
  static override properties = { failedPack: { state: true } };
  static {
    declareSettings(this, SETTINGS);
  }

  /**
   * The project of the workshops that it lists.
   * @attr project
   */
  declare project: string;
  /**
   * The folder of the language packs, such as `lang/`. With it, each pupil can pick their language.
   * @attr packs
   */
  declare packs: string | null;

  /** The code of the language whose packs did not come. */
  declare private failedPack?: string;

  /** The packs that were last asked for. */
  #wanted = '';
  readonly #games = new LibraryController(this, {
    library: () => libraryFor(this.project),
    heldBack: () => STEP_NAMES,
    onAnswered: () => this.renderRoot.querySelector<HTMLElement>('.resume button')?.focus(),
  });
  readonly #words = new WordsController(this, () => this.#games.library.state.language);

  constructor() {
    super(SETTINGS);
  }

  /** @internal */
  get words(): Words {
    return this.#words.words;
  }

  /** Loading the workshop's script is work enough for one task. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await nextTask();
    await super.scheduleUpdate();
  }

  protected override render(): TemplateResult | typeof noChange {
    // A server has no games to show.
    if (!this.isConnected) return noChange;
    const { library } = this.#games;
    return html`${notices(this.settings.read.problems)}
      <div
        class="card"
        part="card"
        lang=${this.words.language.tag}
        dir=${this.words.language.direction}
      >
        ${this.packs === null ? null : languagePicker(this.words, library)} ${this.#packTrouble()}
        ${questionOf(this.words, this.#games) ?? this.#list()} ${this.#games.renderReport()}
      </div>`;
  }

  protected override updated(): void {
    if (this.packs === null || !this.isConnected) return;
    const wanted = `${this.packs} ${this.#games.library.state.language}`;
    if (wanted !== this.#wanted) void this.#loadPacks();
    this.#wanted = wanted;
  }

  readonly #loadPacks = async (): Promise<void> => {
    const { language } = this.#games.library.state;
    this.failedPack = (await loadPacks(this.packs ?? '', language)) ? undefined : language;
  };

  #packTrouble(): TemplateResult {
    const { words, failedPack } = this;
    const hasFailed = failedPack === this.#games.library.state.language;
    return html`<div class="pack-trouble" role="status">
      ${hasFailed ? html`<p class="verdict" data-bad>${words.say('language.failed')} ${button(words.say('retry'), this.#loadPacks)}</p>` : null}
    </div>`;
  }

  #list(): TemplateResult {
    const { words } = this;
    const { state } = this.#games.library;
    const { work, question } = state;
    const next = whereStopped(work);
    const isNew = !DRAFT_NAMES.some((step) => isWritten(work.drafts[step]));
    return html`
      <p id="title" tabindex="-1">
        <bdi
          .textContent=${work.name ? words.say('owner', { name: work.name }) : words.say('steps')}
        ></bdi>
      </p>
      ${tabsOf(words, work, next, this.#goTo)}
      <p class="resume onward">
        <button type="button" ?disabled=${question !== null} @click=${() => this.#goTo(next)}>
          ${changingText(words.say(isNew ? 'contents.begin' : 'contents.resume', { title: words.titleText(next) }))}
        </button>
        ${changingText(words.textOf(...progressNote(state)))}
      </p>
    `;
  }

  /** Goes to the editor of a step that is begun, and otherwise to the heading above it, since there is text to read first. */
  readonly #goTo = (step: DraftName): void => {
    const root = this.getRootNode() as Document;
    const editor = [...root.querySelectorAll('gap-flight-workshop')].find(
      (each) => each.project === this.project && each.step === step,
    );
    if (!editor) return;
    const heading = [...root.querySelectorAll<HTMLElement>('h1, h2, h3')].findLast(
      (each) => each.compareDocumentPosition(editor) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const isBegun = isWritten(this.#games.library.state.work.drafts[step]);
    const target =
      isBegun || !heading ? editor.renderRoot.querySelector<HTMLElement>('#title') : heading;
    if (!target) return;
    // A keyboard and a screen reader must go on from there too.
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ behavior: 'instant' });
  };
}
