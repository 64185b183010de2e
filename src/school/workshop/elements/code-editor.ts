import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Range } from '../code/text.js';
import { looksLikeGame } from '../game-file/read.js';
import type { Typing } from '../saving/editor.js';
import { MAX_STUDIO_LENGTH } from '../steps/index.js';
import { setUnderline, underline } from './underline.js';
import { completions } from './completions.js';

export interface EditorClient {
  onEdit(source: string, how: Typing): void;
  /** For text that was refused, because no step can be so long. */
  onTooLong(): void;
  onSubmit(): void;
  /** For a file that is dropped on it, or a whole game that is pasted. */
  onGame(game: Blob | string): void;
}

const REPLACEMENT_LENGTH = 30;

/** Left to itself, Chrome keeps the replaced text's color in a style attribute, which a strict CSP reports. */
function replaceSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: 'input.type',
    scrollIntoView: true,
  });
  return true;
}

/**
 * CodeMirror, with no more than a beginner needs. Tab is left alone, so it leaves the editor. An article
 * may have ten, so each is plain text until it nears the screen or is needed.
 */
export class CodeEditor {
  readonly #parent: Element;
  readonly #client: EditorClient;
  readonly #standIn: HTMLElement;
  readonly #nearness: IntersectionObserver;
  #opened: EditorView | null = null;
  #shown = { identity: '', label: '', source: '' };
  #isShowing = false;
  /** The state of each text that has been shown, with its undo history. */
  readonly #states = new Map<string, EditorState>();

  constructor(parent: Element, client: EditorClient) {
    this.#parent = parent;
    this.#client = client;
    this.#standIn = parent.appendChild(parent.ownerDocument.createElement('pre'));
    this.#standIn.tabIndex = 0;
    this.#standIn.addEventListener('focus', () => this.focus());
    this.#nearness = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#open(),
      { rootMargin: '50%' },
    );
    this.#nearness.observe(parent);
  }

  /** Another `identity` is another text, with an undo history of its own. */
  show(identity: string, label: string, source: string): void {
    const [view, before] = [this.#opened, this.#shown];
    this.#shown = { identity, label, source };
    this.#isShowing = true;
    if (!view) this.#standIn.textContent = source;
    else {
      if (identity !== before.identity) {
        this.#states.set(before.identity, view.state);
        view.setState(this.#states.get(identity) ?? this.#stateFor(source));
      }
      if (!view.state.doc.eq(view.state.toText(source)))
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
      // Any update reads the label again.
      else if (label !== before.label) view.dispatch({});
    }
    this.#isShowing = false;
  }

  /** Underlines a stretch of the text and scrolls to it, or with null underlines none. */
  mark(range: Range | null): void {
    const view = this.#open();
    const marked = range && range.to <= view.state.doc.length ? range : null;
    view.dispatch({ effects: setUnderline.of(marked) });
    if (marked)
      view.scrollDOM.scrollTop =
        view.lineBlockAt(marked.from).top - view.scrollDOM.clientHeight / 3;
  }

  unmark(): void {
    if (this.#opened?.state.field(underline).size)
      this.#opened.dispatch({ effects: setUnderline.of(null) });
  }

  type(text: string): void {
    const view = this.#open();
    // A phone's keyboard may still be composing a word, and would replace it with the next one.
    // Only a change of focus makes it finish.
    if (view.compositionStarted) view.contentDOM.blur();
    view.focus();
    view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.type' });
  }

  focus(): void {
    this.#open().focus();
  }

  goTo(position: number): void {
    const view = this.#open();
    view.dispatch({
      selection: { anchor: Math.min(position, view.state.doc.length) },
      scrollIntoView: true,
    });
    view.focus();
  }

  destroy(): void {
    this.#nearness.disconnect();
    this.#standIn.remove();
    this.#opened?.destroy();
  }

  #open(): EditorView {
    this.#nearness.disconnect();
    this.#standIn.remove();
    return (this.#opened ??= new EditorView({
      parent: this.#parent,
      root: this.#parent.getRootNode() as ShadowRoot,
      state: this.#stateFor(this.#shown.source),
    }));
  }

  /** Gives whether it was a file or a game, which must not become code. */
  #takeGame(data: DataTransfer | null, file?: File): boolean {
    const text = data?.getData('text/plain') ?? '';
    const game = file ?? (looksLikeGame(text) && text);
    if (game) this.#client.onGame(game);
    return Boolean(game);
  }

  #stateFor(doc: string): EditorState {
    const submit = (): boolean => {
      this.#client.onSubmit();
      return true;
    };
    return EditorState.create({
      doc,
      extensions: [
        javascriptLanguage,
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        completions,
        underline,
        indentOnInput(),
        bracketMatching(),
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorState.changeFilter.of(({ newDoc, startState }) => {
          const fits = newDoc.length <= Math.max(MAX_STUDIO_LENGTH, startState.doc.length);
          if (!fits && !this.#isShowing) this.#client.onTooLong();
          return fits || this.#isShowing;
        }),
        EditorView.domEventHandlers({
          beforeinput: replaceSelection,
          paste: ({ clipboardData }) => this.#takeGame(clipboardData),
          drop: ({ dataTransfer }) => this.#takeGame(dataTransfer, dataTransfer?.files[0]),
        }),
        EditorView.contentAttributes.of(() => ({
          'aria-label': this.#shown.label,
          'aria-describedby': 'task',
          tabindex: '0',
        })),
        EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
          if (!docChanged || this.#isShowing) return;
          let deleted = 0;
          changes.iterChangedRanges((from, to) => (deleted += to - from));
          this.#client.onEdit(state.doc.toString(), {
            isReplacement: deleted > REPLACEMENT_LENGTH,
            isPasted: transactions.some(
              (each) => each.isUserEvent('input.paste') || each.isUserEvent('input.drop'),
            ),
          });
        }),
      ],
    });
  }
}
