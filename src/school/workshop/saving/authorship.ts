// A change of comments or layout changes neither whose code it is nor its verdict.
import { codeOf, isSameCode } from '../code/compare.js';
import { STEPS, type DraftName, type StepName } from '../steps/index.js';
import { NOBODY, type Game, type Revision } from './record.js';

/** Each key press compares with every revision, and none should be parsed twice. */
const codes = new WeakMap<Revision, string>();

function codeIn(revision: Revision): string {
  if (!codes.has(revision)) codes.set(revision, codeOf(revision.source));
  return codes.get(revision) as string;
}

/** The studio is not marked, so it is never parsed for this. */
export const isUnwritten = (name: DraftName, source: string): boolean =>
  source.trim() === '' || (name !== 'studio' && isSameCode(source, STEPS[name].starter));

/** Whether some text is just the step's code as it stands, but for its comments and layout. */
export function isSameAsNewest({ steps }: Game, name: DraftName, source: string): boolean {
  const [newest] = steps[name].revisions;
  if (name === 'studio') return false;
  return newest ? codeIn(newest) === codeOf(source) : isUnwritten(name, source);
}

/** Code that a step has held before is by the author that it had then. */
export function authorOf(game: Game, name: DraftName, source: string): string {
  if (isUnwritten(name, source)) return NOBODY;
  if (name === 'studio') return game.id;
  const code = codeOf(source);
  return game.steps[name].revisions.find((each) => codeIn(each) === code)?.author ?? game.id;
}

/** Whether some text holds our answer, which the learner has seen, and which no revision has held. */
export function bringsAnswer({ steps }: Game, step: StepName, source: string): boolean {
  const { revisions, hasSeenAnswer } = steps[step];
  const holdsAnswer = (code: string): boolean => code.includes(codeOf(STEPS[step].answer));
  return hasSeenAnswer && holdsAnswer(codeOf(source)) && !revisions.map(codeIn).some(holdsAnswer);
}

/** Whether the last verdict on a revision's code was that it is right. */
export function isJudgedRight(revision: Revision, revisions: readonly Revision[]): boolean {
  const hasSameCode = (other: Revision): boolean =>
    other.source === revision.source || codeIn(other) === codeIn(revision);
  const judged = revisions.find((each) => each.isRight !== undefined && hasSameCode(each));
  return judged?.isRight ?? false;
}
