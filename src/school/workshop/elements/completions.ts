import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import { MEMBERS } from '../program/members.js';
import { GIVEN_NAMES } from '../program/program.js';

/** Where a learner is writing words of their own. */
const FREE_TEXT = /Comment|String|Definition/;
const MIN_NAME_LENGTH = 2;

function complete(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/(\w+\.)?\w*/);
  if (!typed || FREE_TEXT.test(syntaxTree(context.state).resolveInner(context.pos, -1).name))
    return null;
  const [word = '', owner] = typed.text.split('.').reverse();
  const isAfterDot = context.state.sliceDoc(typed.from - 1, typed.from) === '.';
  if (!owner && (isAfterDot || (word.length < MIN_NAME_LENGTH && !context.explicit))) return null;
  const own = localCompletionSource(context)?.options.map(({ label }) => label) ?? [];
  const names = owner ? (MEMBERS[owner] ?? []) : [...new Set([...own, ...GIVEN_NAMES])];
  // A name that is whole needs no list.
  if (names.includes(word)) return null;
  const labels = names.filter((name) => name.toLowerCase().startsWith(word.toLowerCase()));
  return {
    from: context.pos - word.length,
    options: labels.map((label) => ({ label })),
    filter: false,
  };
}

/** Nothing is chosen until the learner picks it, so Enter still makes a new line. */
export const completions = autocompletion({
  override: [complete],
  selectOnOpen: false,
  icons: false,
});
