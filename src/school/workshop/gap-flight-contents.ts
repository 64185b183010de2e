import { css, html, noChange, type TemplateResult } from 'lit';
import { BaseElement } from '../../ui/element/base-element.js';
import { notices } from '../../ui/element/notices.js';
import { declareSettings } from '../../ui/element/settings.js';
import { theme } from '../../ui/element/theme.styles.js';
import { EXACT_TEXT, NAME } from '../../ui/settings/formats.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import { changingText } from '../../ui/widgets/prose.js';
import { LibraryController } from './library-controller.js';
import { isTouched, standingOf, type Work } from './saving/work.js';
import { DRAFT_NAMES, STEP_NAMES, type DraftName } from './steps/index.js';
import { fileButtonStyles } from './elements/file-button.js';
import { progressNote } from './elements/footer-notes.js';
import { footer } from './elements/footer.styles.js';
import { GameActions } from './elements/game-actions.js';
import { languagePicker, loadPacks } from './elements/language-picker.js';
import { questionOf } from './elements/question.js';
import { reportOf } from './elements/report.js';
import './elements/tabs.js';
import type { Words } from './elements/words.js';
import { workshop } from './elements/workshop.styles.js';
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
  .question {
    clear: both;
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
function whereStopped(work: Work): DraftName {
  const last = DRAFT_NAMES.findLast((step) => isTouched(step, work.drafts[step]));
  if (last === 'studio') return last;
  const from = last ? STEP_NAMES.indexOf(last) : 0;
  return (
    [...STEP_NAMES.slice(from), ...STEP_NAMES].find((step) => !standingOf(work, step)) ?? 'studio'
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

  readonly #games = new LibraryController(this, () =>
    this.renderRoot.querySelector<HTMLElement>('.resume button')?.focus(),
  );
  readonly #actions = new GameActions({
    library: () => this.#games.library,
    words: () => this.words,
    heldBack: () => STEP_NAMES,
    onReport: () => this.requestUpdate(),
  });
  readonly #words = new WordsController(this, () => this.#games.library.language);

  constructor() {
    super(SETTINGS);
  }

  /** @internal Its inner elements read this. */
  get words(): Words {
    return this.#words.words;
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
        ${this.packs === null ? null : languagePicker(this.words, library)}
        ${questionOf(this.words, library, this.#actions) ?? this.#list(library.current.work)}
        ${reportOf(this.words, this.#actions)}
      </div>`;
  }

  protected override updated(): void {
    if (this.packs !== null && this.isConnected)
      loadPacks(this.packs, this.#games.library.language);
  }

  #list(work: Work): TemplateResult {
    const next = whereStopped(work);
    const isNew = !DRAFT_NAMES.some((step) => isTouched(step, work.drafts[step]));
    const name = work.name.trim();
    return html`
      <p id="title">
        <bdi
          .textContent=${name ? this.words.say('owner', { name }) : this.words.say('steps')}
        ></bdi>
      </p>
      <gap-flight-workshop-tabs
        .work=${work}
        .step=${next}
        .onChoose=${this.#goTo}
      ></gap-flight-workshop-tabs>
      <p class="resume onward">
        <button type="button" @click=${() => this.#goTo(next)}>
          ${changingText(this.words.say(isNew ? 'contents.begin' : 'contents.resume', { title: this.words.titleText(next) }))}
        </button>
        ${changingText(progressNote(this.words, work).text)}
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
    const isBegun = isTouched(step, this.#games.library.current.draft(step));
    const target =
      isBegun || !heading ? editor.renderRoot.querySelector<HTMLElement>('#title') : heading;
    if (!target) return;
    // A keyboard and a screen reader must go on from there too.
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ behavior: 'instant' });
  };
}
