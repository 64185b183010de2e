import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { exportGame, type Export } from '../game-file/export.js';
import { readGameFile, textOfFile } from '../game-file/read.js';
import { fileNameFor } from '../game-file/write.js';
import { sentences, type Message } from '../messages/message.js';
import { UnreadableFile } from '../messages/unreadable-file.js';
import { nextTask } from '../sandbox/time-slicer.js';
import type { LibraryState, OpenedFile, Question } from '../saving/library-state.js';
import type { Library } from '../saving/library.js';
import { workOf, type Work } from '../saving/work.js';
import type { StepName } from '../steps/index.js';
import { withCode } from './code.js';
import { download } from './download.js';
import { describeOpening } from './opening.js';
import { reveal } from './reveal.js';
import { spoken } from './spoken.js';
import { phrase, type Words } from './words.js';

interface Host extends ReactiveElement {
  readonly words: Words;
}

interface Options {
  library(): Library;
  /** The steps whose answer a download must not show. */
  heldBack(): readonly StepName[];
  /** An answer removes the question, with the button that had focus. This gives the focus a new place. */
  onAnswered(): void;
}

interface Report {
  readonly gameId: string;
  readonly said: readonly Message[];
  readonly isBad: boolean;
  /** The whole game, where it was to be copied. */
  readonly copied?: { readonly text: string };
}

/** Keeps an element up to date with its project's library, and takes games out of that and into it. */
export class LibraryController implements ReactiveController {
  readonly #host: Host;
  readonly #options: Options;
  #followed: Library | null = null;
  #report: Report | null = null;
  #isExporting = false;
  #shown: Pick<LibraryState, 'turn' | 'question'> | null = null;

  constructor(host: Host, options: Options) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get library(): Library {
    return this.#options.library();
  }

  /** What came of the last download, copy or opening. The next pupil does not see it. */
  get report(): Report | null {
    return this.#report?.gameId === this.library.game.id ? this.#report : null;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#follow(this.#host.isConnected ? this.library : null);
    void this.#keepFocus();
  }

  hostDisconnected(): void {
    this.#follow(null);
  }

  renderReport(): TemplateResult {
    const { report } = this;
    const text = this.#host.words.textOf(...(report?.said ?? []));
    return html`<div class="report">
        <p class="verdict" ?data-bad=${report?.isBad} ?hidden=${!report}>${withCode(text)}</p>
      </div>
      ${spoken(text, report)}`;
  }

  async ask(question: Question): Promise<void> {
    this.library.ask(question);
    await this.#host.updateComplete;
    this.#focusQuestion();
  }

  /** A teacher cannot tell whose a file is without a name. */
  async download(): Promise<void> {
    if (!this.library.claim()) return;
    const { work, host } = this.library.state;
    await (work.name || host ? this.downloadAsItIs() : this.ask({ kind: 'name' }));
  }

  downloadAsItIs(): Promise<void> {
    return this.#export(async (work, { text }) => {
      const file = fileNameFor(work.name);
      download(file, 'text/html', text);
      this.library.markDownloaded(work);
      return { said: phrase('downloaded', { file, menu: phrase('game.more') }) };
    });
  }

  /** For a frame that swallows downloads. */
  copy(): Promise<void> {
    return this.#export(async (_, { text }) => {
      try {
        await navigator.clipboard.writeText(text);
        return { said: phrase('copied'), copied: { text } };
      } catch {
        return { said: phrase('copied.refused'), copied: { text } };
      }
    });
  }

  /** Only the open game's own file is taken without a question. */
  async open(given: Blob | string): Promise<void> {
    try {
      const text = typeof given === 'string' ? given : await textOfFile(given);
      const file = readGameFile(text, (id) => this.library.copyOf(id));
      const isOpenGame = this.library.claim() && file.game.id === this.library.game.id;
      await (isOpenGame ? this.openAs(file) : this.ask({ kind: 'file', file }));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const said = [error.reason, phrase('open.unchanged')];
      await this.#show({ gameId: this.library.game.id, said, isBad: true });
    }
  }

  /** With a name, it is a copy to begin from. Without one, it is the reader's own game. */
  async openAs(file: OpenedFile, name?: string): Promise<void> {
    const { library } = this;
    const isOwn = name === undefined;
    const before = await (isOwn ? library.openOwn(file.game) : library.openCopy(file.game, name));
    const { work } = library.state;
    const opened = { name: this.#host.words.gameName(workOf(file.game)) };
    const said = [
      phrase(isOwn ? 'opened' : 'opened.copy', opened),
      ...describeOpening(file, before, work),
    ];
    await this.#show({ gameId: work.id, said, isBad: false });
  }

  async #export(
    use: (work: Work, exported: Export) => Promise<{ said: Message; copied?: Report['copied'] }>,
  ): Promise<void> {
    const { library } = this;
    if (this.#isExporting || !library.claim()) return;
    this.#isExporting = true;
    const { game } = library;
    library.editor.closeRevisions();
    const exported = await exportGame(
      game,
      this.#options.heldBack(),
      this.#host.words.language,
    ).finally(() => (this.#isExporting = false));
    const { problems, notes } = exported;
    const { said, copied } = await use(workOf(game), exported);
    const all = sentences(...problems, said, ...notes);
    await this.#show({ gameId: game.id, said: all, isBad: problems.length > 0, copied });
  }

  async #show(report: Report): Promise<void> {
    this.#report = report;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    reveal(this.#host, '.report');
  }

  #follow(library: Library | null): void {
    this.#followed?.removeEventListener('change', this.#onChange);
    (this.#followed = library)?.addEventListener('change', this.#onChange);
  }

  #focusQuestion(): void {
    const question = this.#host.renderRoot.querySelector<HTMLElement>('.question');
    (
      question?.querySelector<HTMLElement>('[data-first]') ??
      question ??
      this.#host.renderRoot.querySelector<HTMLElement>('#title')
    )?.focus();
  }

  /** A question hides the editor, and an answer or another game removes a button. Either may have had the focus. */
  async #keepFocus(): Promise<void> {
    const [before, now] = [this.#shown, (this.#shown = this.#followed?.state ?? null)];
    const focused = this.#host.shadowRoot?.activeElement;
    if (!focused || (now?.turn === before?.turn && now?.question === before?.question)) return;
    // The inner elements render after their host.
    await nextTask();
    if (focused.isConnected && !focused.closest('[inert]')) return;
    if (this.library.state.question) this.#focusQuestion();
    else this.#options.onAnswered();
  }

  readonly #onChange = (): void => this.#host.requestUpdate();
}
