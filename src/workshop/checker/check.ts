import { GIVEN_FILE_SIZES } from '../files/given.js';
import { parse, topLevelNames } from '../program/syntax.js';
import { lineAt, rangeOfLine } from '../program/text.js';
import { Budget } from '../sandbox/budget.js';
import { loadEngine } from '../sandbox/engine.js';
import { asFailure } from '../sandbox/failure.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { STEP_NAMES, type Sources, type StepName } from '../steps.js';
import { explainError, explainMissing } from './errors.js';
import { Examiner, type Notes, type Outcome } from './examiner.js';
import { findRepair, RESERVED_MS, type Repair } from './repair/search.js';
import { explainSlip } from './repair/words.js';
import type { Result } from './result.js';
import { PIPE_STEPS, tryTogether } from './together.js';
import type { Fault } from './trials/trial.js';
import { adviceFor, say, type Remark } from './words.js';

export interface CheckOptions {
  /** The pictures and sounds that the code may use. By default, those that we give. */
  readonly files?: FileSizes;
  readonly budget?: Budget;
  /** Searches for a repair only briefly, and only if the mistake has no name without one. The verdict is the same. */
  readonly isQuick?: boolean;
}

const QUICK_REPAIR_MS = RESERVED_MS + 150;

type Verdict = Pick<Result, 'verdict' | 'summary'> & Partial<Result>;

const sentences = (...texts: (string | false | null | undefined)[]): string =>
  texts.filter(Boolean).join(' ');

const adviceOf = ({ edit, isComplete }: Repair): string =>
  sentences(explainSlip(edit.slip, edit.values), !isComplete && say('thenCheckAgain'));

const repairFields = ({ edit, source }: Repair): Partial<Result> => ({
  mistake: edit.slip.split('.')[0],
  place: { from: edit.at.from, to: edit.at.to },
  repaired: source,
});

function wrongVerdict(
  source: string,
  fault: Fault,
  repair: Repair | null,
  { missing }: Notes,
): Verdict {
  const { mistake, example, detail } = fault;
  const symptom =
    mistake === 'not-a-number'
      ? detail
      : sentences(!repair && detail, say(mistake ? `mistake.${mistake}` : 'wrong'));
  if (repair) {
    const fields = repairFields(repair);
    const advice = say('onLine', {
      line: lineAt(source, repair.edit.at.from),
      summary: adviceOf(repair),
    });
    // "Not a number" is only ever the result of some other mistake.
    const name = mistake === 'not-a-number' ? fields.mistake : (mistake ?? fields.mistake);
    return {
      verdict: 'wrong',
      ...fields,
      mistake: name,
      example,
      summary: sentences(symptom, advice),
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
  const summary = sentences(symptom, path && explainMissing(path), mistake && adviceFor(mistake));
  return { verdict: 'wrong', mistake, example, summary };
}

async function remarkOnTogether(
  step: StepName,
  sources: Sources,
  examiner: Examiner,
  files: FileSizes,
  budget: Budget,
): Promise<Remark | null> {
  const company = STEP_NAMES.filter((name) => name !== step && sources[name] !== undefined);
  if (!PIPE_STEPS.includes(step) || !company.some((name) => PIPE_STEPS.includes(name))) return null;
  const remark = await tryTogether(examiner.loaded.sandbox, budget);
  // Where another step is wrong by itself, its own check says why.
  for (const other of remark ? company.filter((name) => name !== 'draw') : []) {
    const own = await Examiner.open(other, sources, files, budget);
    const { verdict } = await own.screen(sources[other] ?? '').finally(() => own.close());
    if (verdict !== 'right') return null;
  }
  return remark;
}

async function judge(
  step: StepName,
  sources: Sources,
  { files, budget, isQuick }: Required<CheckOptions>,
): Promise<Verdict> {
  const source = sources[step] ?? '';
  const examiner = await Examiner.open(step, sources, files, budget);
  try {
    const error = examiner.loaded.errors[step];
    examiner.takeNotes();
    const outcome: Outcome = error ? { verdict: 'error', error } : await examiner.examine(source);
    const notes = examiner.takeNotes();
    const { logs } = notes;
    if (outcome.verdict === 'right') {
      const remark =
        (await remarkOnTogether(step, sources, examiner, files, budget)) ?? outcome.remark;
      const misspelled = notes.missing.find((path) => path.startsWith('ctx.'));
      const summary = sentences(
        say(remark ? `remark.${remark}` : 'right'),
        misspelled && explainMissing(misspelled),
      );
      return { verdict: 'right', summary, logs };
    }

    const sharedNames = STEP_NAMES.flatMap((name) =>
      name === step ? [] : topLevelNames(examiner.loaded.sources[name] ?? ''),
    );
    const isTooLong = error?.failure.name === 'TooLong';
    const isNamed =
      outcome.verdict === 'wrong'
        ? outcome.fault.mistake && outcome.fault.mistake !== 'not-a-number'
        : outcome.error.failure.kind !== 'thrown';
    const repair =
      isTooLong || (isQuick && isNamed)
        ? null
        : await findRepair(
            { step, examiner, budget: isQuick ? new Budget(QUICK_REPAIR_MS) : budget, sharedNames },
            source,
            outcome,
          );
    if (outcome.verdict === 'wrong')
      return { ...wrongVerdict(source, outcome.fault, repair, notes), logs };

    const { mistake, message, line } = explainError(source, outcome.error, notes.missing);
    if (!repair) {
      const place = line === null ? null : rangeOfLine(source, line);
      return { verdict: 'error', mistake, summary: message, line, place, logs };
    }
    // An edit explains a misspelling by itself, but not why the code had to be stopped.
    const wasStopped = outcome.error.failure.kind !== 'thrown' || mistake === 'too-much-drawing';
    const summary = sentences(wasStopped && say('stopped'), adviceOf(repair));
    return {
      verdict: 'error',
      ...repairFields(repair),
      summary,
      line: lineAt(source, repair.edit.at.from),
      logs,
    };
  } finally {
    examiner.close();
  }
}

/**
 * Judges a learner's code for one step, by what it does. `others` is their code for other steps,
 * whose helpers and variables it may use.
 */
export async function check(
  step: StepName,
  source: string,
  others: Sources = {},
  { files = GIVEN_FILE_SIZES, budget, isQuick = false }: CheckOptions = {},
): Promise<Result> {
  if (!STEP_NAMES.includes(step))
    throw new RangeError(`step must be one of ${STEP_NAMES.join(', ')}`);
  if (typeof source !== 'string') throw new TypeError('source must be a string');
  // Starting the engine is no part of the learner's time.
  await loadEngine();
  const verdict = await judge(
    step,
    { ...others, [step]: source },
    { files, budget: budget ?? new Budget(), isQuick },
  ).catch((error): Verdict => {
    const { mistake, message } = explainError(source, { failure: asFailure(error), line: null });
    return { verdict: 'error', mistake, summary: message };
  });
  const { summary, example = null, line = null } = verdict;
  const text = example
    ? `${summary} ${say('example', { ...example })}`
    : line
      ? say('onLine', { line, summary })
      : summary;
  const defaults = { mistake: null, place: null, repaired: null, logs: [] };
  return { ...defaults, ...verdict, line, example, message: text.replaceAll('`', '') };
}
