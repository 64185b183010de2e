// Finds the step and the line to name for a failure in a whole program.
import { rangeOfLine } from '../code/text.js';
import type { Failure } from '../sandbox/failure.js';
import { STEPS, type DraftName } from '../steps/index.js';
import { explainError, loopAt, type Explanation } from './errors.js';
import type { Playable } from './prepare.js';
import type { Place } from './program.js';

export interface Blame {
  /** Null if none of the learner's lines was running. */
  readonly step: DraftName | null;
  readonly error: Explanation;
}

/** The learner's own lines that were running, the likeliest cause first. */
export function suspectsOf({ program, drafts }: Playable, failure: Failure): Place[] {
  const places = failure.lines.flatMap(({ line, isInEval }): Place[] => {
    const place = !isInEval && program.placeOf(line);
    if (!place) return [];
    // Beside our answer, a step's helpers are on other lines than in its draft.
    const { from, to } = rangeOfLine(program.text, line);
    const text = program.text.slice(from, to).trim();
    const lines = drafts[place.step].source.split('\n').map((each) => each.trim());
    const own = lines[place.line - 1] === text ? place.line : lines.indexOf(text) + 1;
    return own > 0 ? [{ step: place.step, line: own }] : [];
  });
  if (failure.kind !== 'endless') return places;

  // An endless loop may be stopped inside any function that it calls.
  const suspicion = ({ step, line }: Place): number => {
    const loop = loopAt(drafts[step].source, line);
    if (!loop) return 0;
    if (drafts[step].status === 'right' || STEPS.loop.answer.includes(loop.text)) return 1;
    return loop.type === 'ForStatement' ? 2 : 3;
  };
  return places.sort((a, b) => suspicion(b) - suspicion(a));
}

export function blameOf(
  playable: Playable,
  failure: Failure,
  place = suspectsOf(playable, failure)[0],
): Blame {
  const source = place ? playable.drafts[place.step].source : '';
  const error = explainError(source, { failure, line: place?.line ?? null });
  return { step: place?.step ?? null, error };
}
