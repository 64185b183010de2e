import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

export interface EditorClient {
  onEdit(source: string): void;
  onSubmit(): void;
}

/** CodeMirror, with no more than a beginner needs. Tab is left alone, so it leaves the editor. */
export class Editor {
  readonly #client: EditorClient;
  readonly #view: EditorView;
  #label = '';

  constructor(parent: Element, root: ShadowRoot, client: EditorClient) {
    this.#client = client;
    this.#view = new EditorView({ parent, root });
  }

  /** Another label is another text, with a history of its own. */
  show(label: string, source: string): void {
    const view = this.#view;
    if (label !== this.#label) view.setState(this.#stateFor(label, source));
    else if (!view.state.doc.eq(view.state.toText(source)))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    this.#label = label;
  }

  /** Underlines a line, or with null none. */
  mark(line: number | null, message: string): void {
    const { state } = this.#view;
    const marked = line === null || line > state.doc.lines ? [] : [state.doc.line(line)];
    const diagnostics = marked.map(({ from, to, text }) => ({
      from: from + Math.max(text.search(/\S/), 0),
      to,
      severity: 'error' as const,
      message,
    }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  type(text: string): void {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { userEvent: 'input.type' });
    this.focus();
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
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.#client.onEdit(state.doc.toString());
        }),
      ],
    });
  }
}
