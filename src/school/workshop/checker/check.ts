import { topLevelNames } from '../code/syntax.js';
import { GIVEN_FILE_SIZES } from '../files/given.js';
import { sentences } from '../messages/message.js';
import { explainError, explainMissing } from '../program/errors.js';
import { asFailure } from '../sandbox/failure.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';
import { STEP_NAMES, type Sources, type StepName } from '../steps/index.js';
import { phrase as stepPhrase, type Remark } from '../steps/words.js';
import {
  adviseOnError,
  adviseOnMismatch,
  explainInStep,
  ownPropertiesOf,
  type Verdict,
} from './advice.js';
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

/** The phrases of errors that no small edit can put right. */
const CANNOT_BE_EDITED = /^(language\.|error\.lacking|refused\.too-long)/;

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

    const answer = { step, source, missing: notes.missing };
    const search = (): Promise<Repair | null> => {
      const sharedNames = STEP_NAMES.flatMap((name) =>
        name === step ? [] : topLevelNames(runner.loaded.program.sources[name] ?? ''),
      );
      const maxWork = isQuick ? QUICK_REPAIR_WORK : REPAIR_WORK;
      const ownProperties = ownPropertiesOf(answer);
      return findRepair({ step, runner, maxWork, sharedNames, ownProperties }, source, outcome);
    };
    if (outcome.verdict === 'wrong') {
      const { mismatch } = outcome;
      const isNamed = mismatch.mistake && mismatch.mistake !== 'not-a-number';
      return {
        ...adviseOnMismatch(answer, mismatch, isQuick && isNamed ? null : await search()),
        logs,
      };
    }
    const explanation = explainInStep(answer, outcome.error);
    const { name } = explanation.message;
    const needsNoSearch =
      CANNOT_BE_EDITED.test(name) || (isQuick && outcome.error.failure.kind !== 'thrown');
    const found = needsNoSearch ? null : await search();
    // The step's own way forward is better than any edit but that of a name.
    const repair =
      name.startsWith('way-forward.') &&
      explanation.mistake === 'unknown-name' &&
      !/owner|misspelled/.test(found?.edit.slip ?? '')
        ? null
        : found;
    return { ...adviseOnError(source, explanation, repair), logs };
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
