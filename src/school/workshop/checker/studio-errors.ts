import { parse } from '../code/syntax.js';
import { applyChanges, lineAt } from '../code/text.js';
import type { Explanation } from '../program/errors.js';
import { errorBeforeRunning } from '../program/load.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { adviceOf } from './repair/edit.js';
import { SYNTAX_FINDERS } from './repair/search.js';

const MAX_TRIES = 150;

/** The studio has no trials, but an edit that makes it readable says more than the engine's error does. */
export async function explainInStudio(
  source: string,
  explanation: Explanation,
  slicer: TimeSlicer,
): Promise<Explanation> {
  const errorIn = (text: string): ReturnType<typeof errorBeforeRunning> =>
    errorBeforeRunning(text, [], Infinity);
  const error = /^(unreadable|unclosed)/.test(explanation.mistake) && (await errorIn(source));
  if (!error) return explanation;
  // These finders do not look at the step.
  const subject = { step: 'draw' as const, source, nodes: parse(source), error, sharedNames: [] };
  const edits = SYNTAX_FINDERS.flatMap((finder) => [...finder(subject)]);
  for (const edit of edits
    .filter(({ slip }) => !/^(not-code|missing-operator)/.test(slip))
    .slice(0, MAX_TRIES)) {
    await slicer.pause();
    if (!(await errorIn(applyChanges(source, edit.changes))))
      return { ...explanation, message: adviceOf(edit), line: lineAt(source, edit.at.from) };
  }
  return explanation;
}
