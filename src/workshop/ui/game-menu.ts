import type { ReactiveElement } from 'lit';
import { GIVEN_FILE_SIZES, givenFile } from '../files/given.js';
import { prepareDownload } from '../game-file/prepare-download.js';
import { readGameFile, textOfFile } from '../game-file/read.js';
import { textOf } from '../messages/message.js';
import { UnreadableFile } from '../messages/unreadable-file.js';
import { describeStandIns } from '../program/stand-ins.js';
import { fileNameFor, filesKept, filesUsedBy, writeGameFile } from '../game-file/write.js';
import { prepareWithoutRunning } from '../program/prepare.js';
import type { Library } from '../saving/library.js';
import type { SavedGame } from '../saving/saved-game.js';
import { say, titleText } from './words.js';
import { download } from './download.js';

export const nameOf = ({ name }: { name: string }): string => name.trim() || say('game.unnamed');

/** What the footer does: downloading, opening, copying, and switching between games. */
export class GameMenu {
  isOpen = false;
  /** What came of the last action. */
  message = { text: '', isBad: false };
  /** What the box for copying and pasting holds. */
  text = '';
  /** The game that the learner has asked to delete, and must confirm. */
  deleting: SavedGame | null = null;
  readonly #host: ReactiveElement;
  readonly #library: () => Library;

  constructor(host: ReactiveElement, library: () => Library) {
    this.#host = host;
    this.#library = library;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.askToDelete(null);
  }

  askToDelete(game: SavedGame | null): void {
    this.deleting = game;
    this.#host.requestUpdate();
  }

  delete(game: SavedGame): void {
    this.#library().delete(game);
    this.askToDelete(null);
  }

  switchTo(game: SavedGame): void {
    this.#library().choose(game);
    this.#report([]);
  }

  create(): void {
    this.#library().create();
    this.#report([say('game.created')]);
  }

  async download(): Promise<void> {
    const { text, name, notes } = await this.#export();
    const file = fileNameFor(name);
    download(file, 'text/html', text);
    this.#report([...notes, say('downloaded', { file })]);
  }

  /** For a frame that swallows downloads. */
  async copy(): Promise<void> {
    const { text, notes } = await this.#export();
    this.text = text;
    let said = say('copied');
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      said = say('copied.refused');
    }
    this.#report([...notes, said]);
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector('textarea')?.select();
  }

  async open(file: Blob | string): Promise<void> {
    try {
      const { work, origin, changed } = readGameFile(
        typeof file === 'string' ? file : await textOfFile(file),
      );
      this.#library().create({ work, origin });
      this.text = '';
      const steps = new Intl.ListFormat('en').format(changed?.map((name) => titleText(name)) ?? []);
      const note =
        changed === null ? say('opened.unmarked') : steps && say('opened.changed', { steps });
      this.#report([say('opened', { name: nameOf(work) }), note]);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      this.#report([textOf(error.reason), say('open.unchanged')], true);
    }
  }

  async #export(): Promise<{ text: string; name: string; notes: string[] }> {
    const game = this.#library().current;
    const { work, origin } = game;
    // The work must get out even if the engine cannot start, or the code is too slow to load.
    const { playable, warning } = await prepareDownload(work).catch(() => ({
      playable: prepareWithoutRunning(work),
      warning: [],
    }));
    const given = filesUsedBy(
      playable.program.text,
      Object.keys(GIVEN_FILE_SIZES).map((name) => ({ name })),
    );
    const text = writeGameFile(
      work,
      playable,
      given.map(({ name }) => givenFile(name)),
      origin,
    );
    const kept = filesKept(work);
    const unused = work.files
      .filter((file) => !kept.includes(file))
      .map(({ name }) => say('files.unused', { name }));
    if (JSON.stringify(game.work) === JSON.stringify(work)) game.markDownloaded();
    return {
      text,
      name: work.name,
      notes: [textOf(...warning, ...describeStandIns(playable.standIns)), ...unused],
    };
  }

  #report(sentences: readonly string[], isBad = false): void {
    this.message = { text: sentences.join(' ').trim(), isBad };
    this.#host.requestUpdate();
  }
}
