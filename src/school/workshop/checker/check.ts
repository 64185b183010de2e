import { parse } from '../code/syntax.js';
import { GIVEN_FILE_SIZES } from '../files/given.js';
import { sentences } from '../messages/message.js';
import { explainError, explainMissing } from '../program/errors.js';
import { asFailure } from '../sandbox/failure.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';
import { STEP_NAMES, type Sources, type StepName } from '../steps/index.js';
import { phrase as stepPhrase, type Remark } from '../steps/words.js';
import { adviseOnError, adviseOnMismatch, type Verdict } from './advice.js';
import { findRepair, type Repair } from './repair/search.js';
import { resultOf, type Judgment, type Result } from './result.js';
import { PIPE_STEPS, tryTogether } from './together.js';
import { TrialRunner, type Outcome } from './trial-runner.js';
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
    if (!(await own.isRight(sources[other] ?? '').finally(() => own.close()))) return null;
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

    const answer = { step, source, missing: notes.missing };
    const search = (): Promise<Repair | null> => {
      const otherSources = STEP_NAMES.flatMap((name) =>
        name === step ? [] : (runner.loaded.program.sources[name] ?? []),
      );
      const error = outcome.verdict === 'error' ? outcome.error : null;
      const subject = { step, source, nodes: parse(source), error, otherSources };
      const maxWork = isQuick ? QUICK_REPAIR_WORK : REPAIR_WORK;
      return findRepair(subject, outcome, { runner, slicer, maxWork });
    };
    if (outcome.verdict === 'wrong') {
      const { mismatch } = outcome;
      const isNamed = mismatch.mistake && mismatch.mistake !== 'not-a-number';
      return {
        ...adviseOnMismatch(answer, mismatch, isQuick && isNamed ? null : await search()),
        logs,
      };
    }
    const { failure } = outcome.error;
    const explanation = explainError(source, outcome.error, notes.missing);
    // A step that is right by itself, and cannot load beside the others, would pass with any edit.
    const needsNoSearch =
      explanation.isFinal ||
      (isQuick && failure.kind !== 'thrown') ||
      (error && (await runner.isRight(source)));
    const repair = needsNoSearch ? null : await search();
    return { ...adviseOnError(answer, failure, explanation, repair), logs };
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
