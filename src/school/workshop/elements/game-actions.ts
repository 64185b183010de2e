import { exportGame, type Export } from '../game-file/export.js';
import { readGameFile, textOfFile } from '../game-file/read.js';
import { fileNameFor } from '../game-file/write.js';
import { sentences, type Message } from '../messages/message.js';
import { UnreadableFile } from '../messages/unreadable-file.js';
import { HostedLibrary } from '../platform/hosted-library.js';
import type { Library } from '../saving/library.js';
import { stepsNotTaken } from '../saving/merge.js';
import { titleOf, type StepName } from '../steps/index.js';
import { download } from './download.js';
import { phrase, type Words } from './words.js';

export const menuName = (library: Library): Message =>
  phrase(library instanceof HostedLibrary ? 'game.more.hosted' : 'game.more');

export interface Report {
  readonly sentences: readonly Message[];
  readonly isBad: boolean;
  /** The whole game, where it was to be copied. */
  readonly text?: string;
}

interface Context {
  library(): Library;
  words(): Words;
  heldBack(): readonly StepName[];
  onReport(): void;
}

/** Downloading, copying and opening a game, from the footer, the editor or the keyboard. */
export class GameActions {
  readonly #context: Context;
  #last: { gameId: string; report: Report } | null = null;

  constructor(context: Context) {
    this.#context = context;
  }

  /** What came of the last action. The next pupil does not see it. */
  get report(): Report | null {
    return this.#last?.gameId === this.#context.library().current.id ? this.#last.report : null;
  }

  async download(): Promise<void> {
    const library = this.#context.library();
    const game = library.current;
    const work = game.share();
    const exported = await exportGame(
      work,
      this.#context.heldBack(),
      this.#context.words().language,
    );
    const file = fileNameFor(work.name);
    download(file, 'text/html', exported.text);
    game.markDownloaded(work);
    this.#setReport(
      game.id,
      reportOf(exported, phrase('downloaded', { file, menu: menuName(library) })),
    );
  }

  /** For a frame that swallows downloads. */
  async copy(): Promise<void> {
    const game = this.#context.library().current;
    const exported = await exportGame(
      game.share(),
      this.#context.heldBack(),
      this.#context.words().language,
    );
    let said = phrase('copied');
    try {
      await navigator.clipboard.writeText(exported.text);
    } catch {
      said = phrase('copied.refused');
    }
    this.#setReport(game.id, { ...reportOf(exported, said), text: exported.text });
  }

  async open(file: Blob | string): Promise<void> {
    const library = this.#context.library();
    try {
      const { work, changed } = readGameFile(
        typeof file === 'string' ? file : await textOfFile(file),
      );
      await library.open(work);
      const { id, state } = library.current;
      const { trouble } = library;
      const kept = stepsNotTaken(state, work);
      const said = sentences(
        phrase('opened', { name: this.#context.words().gameName(work) }),
        trouble && phrase(`store.${trouble}`),
        kept.length > 0 && phrase('opened.kept', { steps: kept.map(titleOf) }),
        changed === null && phrase('opened.unmarked'),
        !!changed?.length && phrase('opened.changed', { steps: changed.map(titleOf) }),
      );
      this.#setReport(id, { sentences: said, isBad: trouble !== null });
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const said = [error.reason, phrase('open.unchanged')];
      this.#setReport(library.current.id, { sentences: said, isBad: true });
    }
  }

  #setReport(gameId: string, report: Report): void {
    this.#last = { gameId, report };
    this.#context.onReport();
  }
}

const reportOf = ({ problems, notes }: Export, said: Message): Report => ({
  sentences: [...problems, said, ...notes],
  isBad: problems.length > 0,
});
