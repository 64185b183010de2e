// Puts a mistake into at most three sentences: one cause, and one thing to do.
import { commentsIn, isSameCode } from '../code/compare.js';
import { parse } from '../code/syntax.js';
import { lineAt, rangeOfLine } from '../code/text.js';
import { messageNamed, sentences } from '../messages/message.js';
import {
  explainError,
  explainMissing,
  unknownNameIn,
  type Explanation,
} from '../program/errors.js';
import type { StepError } from '../program/load.js';
import { phrase as programPhrase } from '../program/words.js';
import { STEPS, type StepName } from '../steps/index.js';
import type { Mismatch } from '../steps/trial.js';
import { phrase as stepPhrase, type Mistake } from '../steps/words.js';
import { adviceOf } from './repair/edit.js';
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
];

/** Those of the missing properties that the code names, and whether it gives each a value. */
function missingInCode({ source, missing }: Answer): { path: string; isSet: boolean }[] {
  return missing.flatMap((path) => {
    const uses = parse(source).filter(
      ({ type, text }) => type === 'MemberExpression' && text.endsWith(path.replace(/^\w+/, '')),
    );
    const isSet = uses.some(
      ({ parent, from }) => parent?.type === 'AssignmentExpression' && parent.from === from,
    );
    return uses.length > 0 ? [{ path, isSet }] : [];
  });
}

/** The properties that the learner keeps on our objects, such as ".lives". */
export const ownPropertiesOf = (answer: Answer): string[] =>
  missingInCode(answer).flatMap(({ path, isSet }) => (isSet ? [path.replace(/^\w+/, '')] : []));

const repairFields = ({ edit, source }: Repair): Partial<Judgment> => ({
  mistake: edit.slip.split('.')[0],
  place: { from: edit.at.from, to: edit.at.to },
  repaired: source,
});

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
    const fields = repairFields(repair);
    const advice = [
      programPhrase('onLine', { line: lineAt(source, repair.edit.at.from) }),
      adviceOf(repair.edit),
    ];
    // An edit that is only the first of several may not cure the symptom.
    const summary = repair.isComplete
      ? sentences(
          mistake !== 'changes-nothing' && symptom,
          ...advice,
          /^wrong-value/.test(repair.edit.slip) && toStudio,
        )
      : [...advice, phrase('thenCheckAgain')];
    // "Not a number" is only ever the result of some other mistake.
    const name = mistake === 'not-a-number' ? fields.mistake : (mistake ?? fields.mistake);
    return {
      verdict: 'wrong',
      ...fields,
      mistake: name,
      example: repair.isComplete ? example : null,
      summary,
    };
  }

  // A learner may keep a property of their own on the game. If nothing happens, though, it is suspect.
  const hasNoEffect = mistake === 'changes-nothing' || mistake === 'not-a-number';
  const unknown = missingInCode(answer).find(({ isSet }) => !isSet || hasNoEffect);
  const hasFeature = !hasNoEffect && ownPropertiesOf(answer).length > 0;
  const mayKeepCopy = /\breturn +[^\s;]|\b(let|const|var) +\w+ *=/.test(source);
  const advice =
    (unknown && explainMissing(unknown.path)) ||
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

/** A step may have its own way forward for a name that it is not given, such as `dt` in Flap, or for a kind of error. */
export function explainInStep({ step, source, missing }: Answer, error: StepError): Explanation {
  const explanation = explainError(source, error, missing);
  const message = messageNamed(
    `way-forward.${step}.${unknownNameIn(error.failure) ?? explanation.mistake}`,
  );
  return message ? { ...explanation, message } : explanation;
}

export function adviseOnError(
  source: string,
  { mistake, message, line }: Explanation,
  repair: Repair | null,
): Verdict {
  if (!repair) {
    const place = line === null ? null : rangeOfLine(source, line);
    return { verdict: 'error', mistake, summary: [message], line, place };
  }
  // An edit explains a misspelling by itself, but not why the code had to be stopped.
  const wasStopped = /^(endless|too-|out-of)/.test(mistake);
  const advice = adviceOf(repair.edit);
  return {
    verdict: 'error',
    ...repairFields(repair),
    summary: repair.isComplete
      ? sentences(wasStopped && phrase('stopped'), advice)
      : [advice, phrase('thenCheckAgain')],
    line: lineAt(source, repair.edit.at.from),
  };
}
