import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Range } from '../program/text.js';

export interface EditorClient {
  /** `isReplacement` says that a long stretch was deleted at once, as by pasting over it. */
  onEdit(source: string, isReplacement: boolean): void;
  onSubmit(): void;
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

/** CodeMirror, with no more than a beginner needs. Tab is left alone, so it leaves the editor. */
export class Editor {
  readonly #client: EditorClient;
  readonly #view: EditorView;
  #identity = '';
  #isShowing = false;

  constructor(parent: Element, root: ShadowRoot, client: EditorClient) {
    this.#client = client;
    this.#view = new EditorView({ parent, root });
  }

  /** Another `identity` is another text, with an undo history of its own. */
  show(identity: string, label: string, source: string): void {
    const view = this.#view;
    this.#isShowing = true;
    if (identity !== this.#identity) view.setState(this.#stateFor(label, source));
    else if (!view.state.doc.eq(view.state.toText(source)))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    this.#isShowing = false;
    this.#identity = identity;
  }

  /** Underlines a stretch of the text, or with null none. */
  mark(range: Range | null, message = ''): void {
    const { state } = this.#view;
    const ranges = range && range.to <= state.doc.length ? [range] : [];
    const diagnostics = ranges.map((each) => ({ ...each, severity: 'error' as const, message }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  type(text: string): void {
    const view = this.#view;
    // A phone's keyboard may still be composing a word, and would replace it with the next one.
    // Only a change of focus makes it finish.
    if (view.compositionStarted) view.contentDOM.blur();
    view.focus();
    view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.type' });
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #stateFor(label: string, doc: string): EditorState {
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
        indentOnInput(),
        bracketMatching(),
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.domEventHandlers({ beforeinput: replaceSelection }),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, changes, state }) => {
          if (!docChanged || this.#isShowing) return;
          let deleted = 0;
          changes.iterChangedRanges((from, to) => (deleted += to - from));
          this.#client.onEdit(state.doc.toString(), deleted > REPLACEMENT_LENGTH);
        }),
      ],
    });
  }
}
