// A change of comments or layout changes neither whose code it is nor its verdict.
import { codeOf, isSameCode } from '../code/compare.js';
import { STEPS, type DraftName } from '../steps/index.js';
import { NOBODY, OURS, type Game, type Revision } from './record.js';

/** Each key press compares with every revision, and none should be parsed twice. */
const codes = new WeakMap<Revision, string>();

function codeIn(revision: Revision): string {
  if (!codes.has(revision)) codes.set(revision, codeOf(revision.source));
  return codes.get(revision) as string;
}

/** The studio is not marked, so it is never parsed for this. */
export const isUnwritten = (name: DraftName, source: string): boolean =>
  source.trim() === '' || (name !== 'studio' && isSameCode(source, STEPS[name].starter));

/** Code that a step has held before is by the author that it had then. */
export function authorOf(game: Game, name: DraftName, source: string, isPasted = false): string {
  if (isUnwritten(name, source)) return NOBODY;
  if (name === 'studio') return game.id;
  const { revisions, hasSeenAnswer } = game.steps[name];
  const code = codeOf(source);
  const earlier =
    revisions.find((each) => each.source === source) ??
    revisions.find((each) => codeIn(each) === code);
  const isAnswer = isPasted && hasSeenAnswer && code === codeOf(STEPS[name].answer);
  return earlier?.author ?? (isAnswer ? OURS : game.id);
}

/** Whether the last verdict on a revision's code was that it is right. */
export function isJudgedRight(revision: Revision, revisions: readonly Revision[]): boolean {
  const hasSameCode = (other: Revision): boolean =>
    other.source === revision.source || codeIn(other) === codeIn(revision);
  const judged = revisions.find((each) => each.isRight !== undefined && hasSameCode(each));
  return judged?.isRight ?? false;
}
