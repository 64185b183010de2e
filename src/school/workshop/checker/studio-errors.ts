import { parse } from '../code/syntax.js';
import { lineAt } from '../code/text.js';
import type { Explanation } from '../program/errors.js';
import { errorBeforeRunning } from '../program/load.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { findSyntaxEdit } from './repair/search.js';

/** The studio has no trials, but an edit that makes it readable says more than the engine's error does. */
export async function explainInStudio(
  source: string,
  explanation: Explanation,
  slicer: TimeSlicer,
): Promise<Explanation> {
  const error = !explanation.isFinal && (await errorBeforeRunning(source, [], Infinity));
  if (!error) return explanation;
  // The studio holds every step, so which one is named here makes no difference.
  const subject = { step: 'draw' as const, source, nodes: parse(source), error, otherSources: [] };
  const edit = await findSyntaxEdit(subject, slicer);
  return edit
    ? { ...explanation, message: edit.advice, line: lineAt(source, edit.at.from) }
    : explanation;
}
