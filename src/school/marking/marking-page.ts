import { html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { theme } from '../../ui/element/theme.styles.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { button, messageBox } from '../../ui/widgets/inputs.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import {
  codeStyles,
  download,
  fileButton,
  fileButtonStyles,
  pictureStyles,
  type DraftName,
} from '../workshop/for-marking.js';
import { ClassList } from './class-list.js';
import { csvOf } from './csv.js';
import { droppedFiles } from './dropped.js';
import { foundFile } from './gather.js';
import { grid } from './grid.js';
import type { HandIn } from './hand-in.js';
import { handoutForm } from './handout-form.js';
import { marking } from './marking.styles.js';
import { sheetView } from './sheet/view.js';
import { whatToTeach, whoIsStuck } from './summary.js';
import { MistakeViewer, PupilViewer, type Viewer } from './viewer.js';
import { say } from './words.js';

/** All of dist/marking.html. It is not for other pages, since it takes every file that is dropped on its own. */
export class MarkingPage extends LitElement {
  static override styles = [
    theme,
    inputStyles,
    codeStyles,
    pictureStyles,
    fileButtonStyles,
    marking,
  ];

  readonly #update = (): void => this.requestUpdate();
  readonly #list = new ClassList(this.#update);
  #viewer: Viewer | null = null;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      // A browser would otherwise open a dropped file as a page, and so run a pupil's code.
      window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
      window.addEventListener('drop', this.#onDrop, { signal });
    });
  }

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  protected override render(): TemplateResult {
    const list = this.#list;
    const { handIns, unread, progress, refusal } = list;
    const hasRows = handIns.length + unread.length > 0;
    const add = (files: File[]): void => list.add(files.map((file) => foundFile(file)));
    return html`
      <div class="intake" ?data-empty=${!hasRows}>
        <p>${say(hasRows ? 'drop.more' : 'drop')}</p>
        <div class="buttons">
          ${fileButton(say('choose.files'), add, { many: 'files' })}
          ${fileButton(say('choose.folder'), add, { many: 'folder' })}
          ${hasRows ? button(say('csv'), () => download('marks.csv', 'text/csv', csvOf(list)), !progress) : null}
          ${hasRows || list.sheet ? button(say('clear'), this.#clear, !progress) : null}
        </div>
      </div>
      <div class="progress">
        <p role="status" aria-busy=${Boolean(progress?.all)}>${this.#status()}</p>
        ${progress && html`<progress aria-hidden="true" max=${progress.all || 1} value=${progress.done}></progress>`}
      </div>
      <div role="alert">${messageBox(refusal, true)}</div>
      ${list.sheet && !progress ? sheetView(list.sheet, list, this.#update) : null}
      ${handIns.length > 0 && !progress ? guard([list.relations], () => this.#answers(handIns)) : null}
      ${hasRows ? guard([handIns, unread, list.relations], () => grid(list, this.#openPupil)) : null}
      ${handoutForm(this.renderRoot)}
      <dialog aria-labelledby="title" @close=${() => this.#open(null)}>
        <header>
          <h2 id="title"><bdi>${this.#viewer?.title}</bdi></h2>
          ${button(say('close'), () => this.#dialog?.close())}
        </header>
        ${keyed(this.#viewer, this.#viewer?.render())}
      </dialog>
    `;
  }

  protected override updated(): void {
    if (this.#viewer && !this.#dialog?.open) this.#dialog?.showModal();
  }

  #answers(handIns: readonly HandIn[]): TemplateResult {
    return html`<div class="answers">
      ${whoIsStuck(handIns, ({ handIn, step }) => this.#openPupil(handIn, step))}
      ${whatToTeach(handIns, (mistake) => this.#open(new MistakeViewer(mistake)))}
    </div>`;
  }

  #status(): string {
    const { handIns, unread, progress } = this.#list;
    if (progress) return progress.all ? say('progress', progress) : say('reading');
    if (handIns.length + unread.length === 0) return '';
    const rest = unread.length > 0 ? say('finished.unread', { count: unread.length }) : '';
    const replaced = this.#list.hasReplaced ? say('finished.replaced') : '';
    return [say('finished', { count: handIns.length }), replaced, rest].filter(Boolean).join(' ');
  }

  #open(viewer: Viewer | null): void {
    this.#viewer = viewer;
    if (!viewer) this.#dialog?.close();
    this.requestUpdate();
  }

  readonly #openPupil = (handIn: HandIn, step: DraftName): void => {
    const remove = (): void => {
      this.#open(null);
      this.#list.remove(handIn);
    };
    this.#open(new PupilViewer(handIn, step, this.#update, remove));
  };

  readonly #clear = (): void => {
    this.#list.clear();
    // The button that had focus goes with the rows.
    this.renderRoot.querySelector<HTMLElement>('.intake [type=file]')?.focus();
  };

  readonly #onDrop = (event: DragEvent): void => {
    event.preventDefault();
    if (event.dataTransfer) this.#list.add(droppedFiles(event.dataTransfer.items));
  };
}
