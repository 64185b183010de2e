import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { Range } from '../code/text.js';

const MARK = Decoration.mark({ class: 'underlined' });

export const setUnderline = StateEffect.define<Range | null>();

/** The wavy line under the code that a message is about. It moves with the text. */
export const underline = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.find((each) => each.is(setUnderline));
    if (!effect) return marks.map(changes);
    const range = effect.value as Range | null;
    if (!range || newDoc.length === 0) return Decoration.none;
    // A place where something is missing has no length, so the character before it is marked.
    const from = range.from < range.to ? range.from : Math.max(range.from - 1, 0);
    return Decoration.set(MARK.range(from, Math.max(range.to, from + 1)));
  },
  provide: (field) => EditorView.decorations.from(field),
});
