import { parse, topLevelNames } from '../code/syntax.js';
import { lineAt, rangeOfLine } from '../code/text.js';
import { GIVEN_FILE_SIZES } from '../files/given.js';
import { messageNamed, sentences, type Message } from '../messages/message.js';
import { explainError, explainMissing, type Explanation } from '../program/errors.js';
import { isTooLong } from '../program/load.js';
import { phrase as programPhrase } from '../program/words.js';
import { asFailure } from '../sandbox/failure.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';
import { STEP_NAMES, type Sources, type StepName } from '../steps/index.js';
import type { Mismatch } from '../steps/trial.js';
import { phrase as stepPhrase, type Remark } from '../steps/words.js';
import { adviceOf } from './repair/edit.js';
import { findRepair, type Repair } from './repair/search.js';
import { resultOf, type Judgment, type Result } from './result.js';
import { PIPE_STEPS, tryTogether } from './together.js';
import { TrialRunner, type Notes, type Outcome } from './trial-runner.js';
import { phrase } from './words.js';

export interface CheckOptions {
  /** The pictures and sounds that the code may use. By default, those that we give. */
  readonly files?: FileSizes;
  readonly slicer?: TimeSlicer;
  /** Makes no remark, and searches for a repair only briefly, and only if the mistake has no name without one. The verdict is the same. */
  readonly isQuick?: boolean;
}

/** How much of the sandbox's work the search for a repair may use. */
const [REPAIR_WORK, QUICK_REPAIR_WORK] = [1000, 100];

type Verdict = Pick<Judgment, 'verdict' | 'summary'> & Partial<Judgment>;

const repairAdvice = ({ edit, isComplete }: Repair): Message[] =>
  sentences(adviceOf(edit), !isComplete && phrase('thenCheckAgain'));

const repairFields = ({ edit, source }: Repair): Partial<Judgment> => ({
  mistake: edit.slip.split('.')[0],
  place: { from: edit.at.from, to: edit.at.to },
  repaired: source,
});

function wrongVerdict(
  source: string,
  mismatch: Mismatch,
  repair: Repair | null,
  { missing }: Notes,
): Verdict {
  const { mistake, example, detail } = mismatch;
  const symptom =
    mistake === 'not-a-number'
      ? sentences(detail)
      : sentences(!repair && detail, mistake ? stepPhrase(`mistake.${mistake}`) : phrase('wrong'));
  if (repair) {
    const fields = repairFields(repair);
    const line = programPhrase('onLine', { line: lineAt(source, repair.edit.at.from) });
    // "Not a number" is only ever the result of some other mistake.
    const name = mistake === 'not-a-number' ? fields.mistake : (mistake ?? fields.mistake);
    return {
      verdict: 'wrong',
      ...fields,
      mistake: name,
      example,
      summary: [...symptom, line, ...repairAdvice(repair)],
    };
  }
  // A learner may keep a property of their own on the game. If nothing happens, though, it is suspect.
  const nodes = parse(source);
  const path = missing.find((each) => {
    const uses = nodes.filter(
      ({ type, text }) => type === 'MemberExpression' && text.endsWith(each.replace(/^\w+/, '')),
    );
    const isOwn = uses.some(
      ({ parent, from }) => parent?.type === 'AssignmentExpression' && parent.from === from,
    );
    return (
      uses.length > 0 && (!isOwn || mistake === 'changes-nothing' || mistake === 'not-a-number')
    );
  });
  const summary = sentences(
    ...symptom,
    path ? explainMissing(path) : null,
    messageNamed(`advice.${mistake}`),
  );
  return { verdict: 'wrong', mistake, example, summary };
}

async function remarkOnTogether(
  step: StepName,
  sources: Sources,
  runner: TrialRunner,
  files: FileSizes,
  slicer: TimeSlicer,
): Promise<Remark | null> {
  const company = STEP_NAMES.filter((name) => name !== step && sources[name] !== undefined);
  if (!PIPE_STEPS.includes(step) || !company.some((name) => PIPE_STEPS.includes(name))) return null;
  const remark = await tryTogether(runner.loaded.sandbox, slicer);
  // Where another step is wrong by itself, its own check says why.
  for (const other of remark ? company.filter((name) => name !== 'draw') : []) {
    const own = await TrialRunner.open(other, sources, files, slicer);
    const { verdict } = await own.quickCheck(sources[other] ?? '').finally(() => own.close());
    if (verdict !== 'right') return null;
  }
  return remark;
}

async function findVerdict(
  step: StepName,
  sources: Sources,
  { files, slicer, isQuick }: Required<CheckOptions>,
): Promise<Verdict> {
  const source = sources[step] ?? '';
  const runner = await TrialRunner.open(step, sources, files, slicer);
  try {
    const error = runner.loaded.errors[step];
    runner.takeNotes();
    const outcome: Outcome = error ? { verdict: 'error', error } : await runner.examine(source);
    const notes = runner.takeNotes();
    const { logs } = notes;
    if (outcome.verdict === 'right') {
      const remark =
        (isQuick ? null : await remarkOnTogether(step, sources, runner, files, slicer)) ??
        outcome.remark;
      const misspelled = notes.missing.find((path) => path.startsWith('ctx.'));
      const summary = sentences(
        remark ? stepPhrase(`remark.${remark}`) : phrase('right'),
        misspelled ? explainMissing(misspelled) : null,
      );
      return { verdict: 'right', summary, logs };
    }

    const sharedNames = STEP_NAMES.flatMap((name) =>
      name === step ? [] : topLevelNames(runner.loaded.program.sources[name] ?? ''),
    );
    const isNamed =
      outcome.verdict === 'wrong'
        ? outcome.mismatch.mistake && outcome.mismatch.mistake !== 'not-a-number'
        : outcome.error.failure.kind !== 'thrown';
    const explanation =
      outcome.verdict === 'error' && explainError(source, outcome.error, notes.missing);
    // Deleting a call that would work in a browser is no repair.
    const isLacking = explanation && explanation.message.name === 'error.lacking';
    const repair =
      (error && isTooLong(error)) || isLacking || (isQuick && isNamed)
        ? null
        : await findRepair(
            { step, runner, maxWork: isQuick ? QUICK_REPAIR_WORK : REPAIR_WORK, sharedNames },
            source,
            outcome,
          );
    if (outcome.verdict === 'wrong')
      return { ...wrongVerdict(source, outcome.mismatch, repair, notes), logs };

    const { mistake, message, line } = explanation as Explanation;
    if (!repair) {
      const place = line === null ? null : rangeOfLine(source, line);
      return { verdict: 'error', mistake, summary: [message], line, place, logs };
    }
    // An edit explains a misspelling by itself, but not why the code had to be stopped.
    const wasStopped = outcome.error.failure.kind !== 'thrown' || mistake === 'too-much-drawing';
    const summary = sentences(wasStopped && phrase('stopped'), ...repairAdvice(repair));
    return {
      verdict: 'error',
      ...repairFields(repair),
      summary,
      line: lineAt(source, repair.edit.at.from),
      logs,
    };
  } finally {
    runner.close();
  }
}

/** Judges a learner's code for one step, by what it does. It may use the helpers and variables of their other steps. */
export async function judge(
  step: StepName,
  sources: Sources,
  { files = GIVEN_FILE_SIZES, slicer = new TimeSlicer(), isQuick = false }: CheckOptions = {},
): Promise<Judgment> {
  const verdict = await findVerdict(step, sources, { files, slicer, isQuick }).catch(
    (error): Verdict => {
      const { mistake, message } = explainError('', { failure: asFailure(error), line: null });
      return { verdict: 'error', mistake, summary: [message] };
    },
  );
  const defaults = { mistake: null, line: null, place: null, repaired: null, example: null };
  return { ...defaults, logs: [], ...verdict };
}

/** The same in English, for an author's script. `others` is the learner's code for other steps. */
export async function check(
  step: StepName,
  source: string,
  others: Sources = {},
  options: CheckOptions = {},
): Promise<Result> {
  if (!STEP_NAMES.includes(step))
    throw new RangeError(`step must be one of ${STEP_NAMES.join(', ')}`);
  if (typeof source !== 'string') throw new TypeError('source must be a string');
  return resultOf(await judge(step, { ...others, [step]: source }, options));
}
