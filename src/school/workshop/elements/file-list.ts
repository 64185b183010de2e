// The list of a game's pictures and sounds, where a learner adds their own.
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { define } from '../../../ui/element/define.js';
import { messageBox } from '../../../ui/widgets/inputs.js';
import { changingText } from '../../../ui/widgets/prose.js';
import { picturesOf } from '../files/decode.js';
import { GIVEN_FILE_SIZES } from '../files/given.js';
import { importFile, PICTURE_TYPES, SOUND_TYPES } from '../files/import-file.js';
import { fileSizesOf } from '../files/sizes.js';
import { phrase } from '../files/words.js';
import { UnreadableFile } from '../messages/unreadable-file.js';
import { Speaker } from '../play/speaker.js';
import type { OwnFile } from '../saving/record.js';
import { withCode } from './code.js';
import { fileButton } from './file-button.js';
import { InnerElement, reactive } from './inner-element.js';

const THUMBNAIL_SIZE = 88;

async function paintThumbnail(
  canvas: HTMLCanvasElement,
  name: string,
  files: readonly OwnFile[],
): Promise<void> {
  const picture = (await picturesOf(files))(name);
  if (!picture) return;
  const scale = THUMBNAIL_SIZE / Math.max(picture.width, picture.height);
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  Object.assign(canvas, { width, height })
    .getContext('2d')
    ?.drawImage(picture, 0, 0, width, height);
}

export interface FileEvents {
  'add-file': OwnFile;
  'remove-file': string;
}

class GameFiles extends InnerElement<FileEvents> {
  static override properties = reactive('files', 'removedFiles', 'message');
  declare files: readonly OwnFile[];
  declare removedFiles: readonly OwnFile[];
  declare private message?: { text: string; isBad?: boolean };
  #hasRemoved = false;

  /** The button that removed a file is gone, so the focus goes to the one that brings it back. */
  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('removedFiles') || !this.#hasRemoved) return;
    this.#hasRemoved = false;
    this.querySelector<HTMLElement>('.kept button')?.focus();
  }

  protected override render(): TemplateResult {
    const { files, removedFiles } = this;
    const row = ([name, { width }]: [string, { width?: number }]): TemplateResult => {
      const own = files.find((file) => file.name === name);
      const paint = (canvas?: Element): unknown =>
        canvas && paintThumbnail(canvas as HTMLCanvasElement, name, files);
      return html`<li>
        ${
          width
            ? keyed(
                own?.data ?? name,
                html`<canvas aria-hidden="true" width="1" height="1" ${ref(paint)}></canvas>`,
              )
            : html`<button
                type="button"
                aria-label=${this.words.say('files.hear', { name })}
                @click=${() => new Speaker(files).play({ name, volume: 1 })}
              >
                ♪
              </button>`
        }
        <code translate="no" .textContent=${name}></code>
        ${
          own
            ? html`<button
                type="button"
                aria-label=${this.words.say('files.remove.label', { name })}
                @click=${({ detail }: MouseEvent) => detail <= 1 && this.#remove(name)}
              >
                ${this.words.say('files.remove')}
              </button>`
            : fileButton(this.words.say('files.replace'), ([file]) => void this.#add(file, name), {
                accept: width ? PICTURE_TYPES : SOUND_TYPES,
                name: this.words.say('files.replace.label', { name }),
              })
        }
      </li>`;
    };
    return html`
      <p class="note">${withCode(this.words.say('files.help'))}</p>
      <ul class="files">
        ${Object.entries(fileSizesOf({ files })).map(row)}
      </ul>
      ${fileButton(this.words.say('files.add'), ([file]) => void this.#add(file), { accept: `${PICTURE_TYPES},${SOUND_TYPES}` })}
      ${removedFiles.map((file) => this.#removedRow(file))}
      <div role="status">${messageBox(this.message?.text ?? '', this.message?.isBad)}</div>
    `;
  }

  #removedRow(file: OwnFile): TemplateResult {
    const { name } = file;
    const bringBack = (): void => {
      this.message = { text: this.words.say('files.added', { name }) };
      this.emit('add-file', file);
    };
    return html`<p class="kept quiet">
      ${changingText(this.words.say('files.removed', { name }))}
      <button
        type="button"
        aria-label=${this.words.say('files.undo.label', { name })}
        @click=${bringBack}
      >
        ${this.words.say('undo')}
      </button>
    </p>`;
  }

  /** With `replaced`, it takes the place and the name of that given file. */
  async #add(chosen: File, replaced?: string): Promise<void> {
    try {
      const file = await importFile(chosen, this.files);
      const name = replaced ?? file.name;
      if (Object.hasOwn(GIVEN_FILE_SIZES, name) && !GIVEN_FILE_SIZES[name]?.width !== !file.size)
        throw new UnreadableFile(
          phrase(file.size ? 'files.notSound' : 'files.notPicture', { name: chosen.name }),
        );
      this.message = {
        text: this.words.say(replaced ? 'files.replaced' : 'files.added', { name }),
      };
      this.emit('add-file', { ...file, name });
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const text = `${this.words.textOf(error.reason)} ${this.words.say('open.unchanged')}`;
      this.message = { text, isBad: true };
    }
  }

  /** Its button ignores the second click of a double click, which would land on the next file. */
  #remove(name: string): void {
    [this.message, this.#hasRemoved] = [undefined, true];
    this.emit('remove-file', name);
  }
}

define('gap-flight-workshop-files', GameFiles);
