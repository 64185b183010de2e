// Puts a mistake into at most three sentences: one cause, and one thing to do.
import { commentsIn, isSameCode } from '../code/compare.js';
import { isHeadOf } from '../code/syntax.js';
import { applyChanges, lineAt, rangeOfLine } from '../code/text.js';
import { messageNamed, quoted, sentences, type Message } from '../messages/message.js';
import {
  explainMissing,
  unknownNameIn,
  usesOfMissing,
  type Explanation,
} from '../program/errors.js';
import { phrase as programPhrase } from '../program/words.js';
import type { Failure } from '../sandbox/failure.js';
import { STEPS, type StepName } from '../steps/index.js';
import type { Mismatch } from '../steps/trial.js';
import { phrase as stepPhrase, type Mistake } from '../steps/words.js';
import { namesUsedBy } from './repair/roles.js';
import type { Repair } from './repair/search.js';
import type { Judgment } from './result.js';
import { phrase } from './words.js';

export type Verdict = Pick<Judgment, 'verdict' | 'summary'> & Partial<Judgment>;

/** What is being judged. `missing` lists the properties that it used and that did not exist, such as "bird.x". */
export interface Answer {
  readonly step: StepName;
  readonly source: string;
  readonly missing: readonly string[];
}

/** Each of these may be a change of the rules that the learner wants. */
const OTHER_RULES: readonly (Mistake | null)[] = [
  'wrong-gravity',
  'wrong-strength',
  'wrong-speed',
  'wrong-gap',
  'wrong-points',
  'wrong-key',
  'crashes-late',
  'stops-at-border',
  'side-effect',
];

/** Those of the missing properties that the code names, and whether it gives each a value. */
function missingInCode({ source, missing }: Answer): { advice: Message; isSet: boolean }[] {
  return missing.flatMap((path) => {
    const uses = usesOfMissing(source, path);
    const isSet = uses.some((use) => isHeadOf(use, 'AssignmentExpression'));
    return uses[0] ? [{ advice: explainMissing(path, uses[0].text), isSet }] : [];
  });
}

const repairFields = (source: string, { edit }: Repair): Partial<Judgment> => ({
  mistake: edit.mistake,
  place: { from: edit.at.from, to: edit.at.to },
  repaired: edit.changes.length > 0 ? applyChanges(source, edit.changes) : null,
});

/** The sentence after an edit's own advice, where that advice is not all that there is to do. */
function whatElse(source: string, { edit, isComplete }: Repair): Message | null {
  const lines = new Set(edit.alsoAt?.map(({ from }) => lineAt(source, from)));
  lines.delete(lineAt(source, edit.at.from));
  if (lines.size > 0) return phrase('alsoOnLines', { count: lines.size, lines: [...lines] });
  return isComplete || edit.changes.length === 0 ? null : phrase('thenCheckAgain');
}

export function adviseOnMismatch(
  answer: Answer,
  mismatch: Mismatch,
  repair: Repair | null,
): Verdict {
  const { step, source } = answer;
  const { mistake, example, detail } = mismatch;
  const firstThing = messageNamed(`begin.${step}`);
  if (firstThing && isSameCode(source, STEPS[step].starter)) {
    const hasCodeInComment = commentsIn(source).some(({ from, to }) =>
      /[=;]/.test(source.slice(from, to)),
    );
    const summary = hasCodeInComment ? [phrase('inComment')] : [phrase('notWritten'), firstThing];
    return { verdict: 'wrong', mistake, summary };
  }
  const toStudio = OTHER_RULES.includes(mistake) && stepPhrase('toStudio');

  // These two say what happened in their detail.
  const isInDetail = mistake === 'not-a-number' || mistake === 'side-effect';
  const symptom = isInDetail
    ? detail
    : mistake
      ? stepPhrase(`mistake.${mistake}`)
      : phrase('wrong');
  if (repair) {
    const { edit, isComplete } = repair;
    const fields = repairFields(source, repair);
    const advice = [programPhrase('onLine', { line: lineAt(source, edit.at.from) }), edit.advice];
    const last = whatElse(source, repair) ?? (edit.mayBeMeant && toStudio);
    // An edit that is only the first of several may not cure the symptom.
    const isCured = isComplete && mistake !== 'changes-nothing';
    const summary = sentences(isCured && !last && symptom, ...advice, last);
    // "Not a number" is only ever the result of some other mistake.
    const name = mistake === 'not-a-number' ? fields.mistake : (mistake ?? fields.mistake);
    return {
      verdict: 'wrong',
      ...fields,
      mistake: name,
      example: isComplete ? example : null,
      summary,
    };
  }

  // A learner may keep a property of their own on the game. If nothing happens, though, it is suspect.
  const hasNoEffect = mistake === 'changes-nothing' || mistake === 'not-a-number';
  const missing = missingInCode(answer);
  const unknown = missing.find(({ isSet }) => !isSet || hasNoEffect);
  const hasFeature = !hasNoEffect && missing.some(({ isSet }) => isSet);
  const mayKeepCopy = /\breturn +[^\s;]|\b(let|const|var) +\w+ *=/.test(source);
  const advice =
    unknown?.advice ||
    (!isInDetail && detail) ||
    (mistake === 'changes-nothing' && !mayKeepCopy && firstThing) ||
    messageNamed(`advice.${mistake}`);
  return {
    verdict: 'wrong',
    mistake,
    example,
    summary: sentences(symptom, advice, hasFeature ? stepPhrase('toStudio') : toStudio),
  };
}

/** What this step has to say of a name that it is not given, such as `dt` in Flap, or of a kind of error. */
function wayForward(step: StepName, failure: Failure, explanation: Explanation): Message {
  const name = unknownNameIn(failure);
  const own = messageNamed(`way-forward.${step}.${name ?? explanation.mistake}`);
  if (own || !name || explanation.suits?.includes(step) !== false)
    return own ?? explanation.message;
  const names = namesUsedBy(step).map((each) => `\`${each}\``);
  return phrase('unknownInStep', { name: quoted(name), names });
}

export function adviseOnError(
  { step, source }: Answer,
  failure: Failure,
  explanation: Explanation,
  repair: Repair | null,
): Verdict {
  const { mistake, line } = explanation;
  if (!repair) {
    const place = line === null ? null : rangeOfLine(source, line);
    const summary = [wayForward(step, failure, explanation)];
    return { verdict: 'error', mistake, summary, line, place };
  }
  // An edit explains a misspelling by itself, but not why the code had to be stopped.
  const last = whatElse(source, repair);
  const wasStopped = repair.isComplete && !last && failure.kind !== 'thrown';
  return {
    verdict: 'error',
    ...repairFields(source, repair),
    summary: sentences(wasStopped && phrase('stopped'), repair.edit.advice, last),
    line: lineAt(source, repair.edit.at.from),
  };
}
