import { CONSTANTS, type Constants } from '../../../article/examples/plain-game.js';
import { errorBeforeRunning, loadProgram, missingFunction } from '../program/load.js';
import type { LoadedProgram, StepError } from '../program/load.js';
import { lineCount } from '../code/text.js';
import { asFailure, Failure } from '../sandbox/failure.js';
import type { LearnerCode } from '../sandbox/game.js';
import { withGuards } from '../sandbox/guards.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { forbidSideEffects } from '../sandbox/inside/side-effects.js';
import type { Tools } from '../sandbox/inside/tools.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { functionsOf, STEP_NAMES, STEPS, type Sources, type StepName } from '../steps/index.js';
import type { Case, Mismatch, Trial } from '../steps/trial.js';
import { phrase, type Remark } from '../steps/words.js';

/** The most work that one source may do in all of its trials. Ours do less than 100. */
const MAX_TRIALS_WORK = 1000;

/** One input of one trial. */
export interface Test {
  readonly trial: Trial;
  readonly input: unknown;
}

export type Outcome =
  | { readonly verdict: 'right'; readonly remark: Remark | null }
  /** `failed` is the first test that did not go well. */
  | { readonly verdict: 'wrong'; readonly mismatch: Mismatch; readonly failed: Test }
  | { readonly verdict: 'error'; readonly error: StepError };

export interface Notes {
  readonly logs: readonly string[];
  /** Properties that were used and did not exist, such as "bird.x". */
  readonly missing: readonly string[];
}

/** Loaded after the learner's program. Our functions hide theirs, and their helpers stay in view. */
const harnessFor = (step: StepName): string => `(() => {
  ${STEP_NAMES.map((name) => STEPS[name].answer).join('\n')}
  $tools.ours = { ${STEP_NAMES.flatMap(functionsOf)} };
  { let ${functionsOf(step)}; $tools.inHarness = (code) => eval(code); }
})()`;

/** Runs in the sandbox. Returns the value of each name, with `true` for a function. */
function define(
  tools: Tools,
  { source, names }: { source: string; names: string[] },
): Record<string, unknown> {
  const make = tools.inHarness<() => LearnerCode>(`() => {${source}\n;return { ${names} }; }`);
  tools.globals ??= new Set(Object.keys(globalThis));
  tools.newCode = () => {
    // A variable that was never declared must not last from one case to the next.
    for (const name in globalThis)
      if (!tools.globals?.has(name)) Reflect.deleteProperty(globalThis, name);
    tools.surroundings.reset(1);
    const code = make();
    tools.media.finishLoading();
    return tools.wrap?.(code) ?? code;
  };
  return Object.fromEntries(
    Object.entries(tools.newCode()).map(([name, value]) => [
      name,
      typeof value === 'function' || Number(value),
    ]),
  );
}

const takeNotes = ({ logs, missing }: Tools): Notes => ({
  logs: logs.splice(0),
  missing: [...missing],
});

/** A learner may give a constant another value, as long as it still means the same. */
function ownConstants(values: Record<string, unknown>): Constants | null {
  const changed = Object.entries(CONSTANTS).flatMap(([name, ours]) => {
    const ratio = Number(values[name]) / ours;
    return ratio !== 1 && ratio > 0.1 && ratio < 10 ? [[name, values[name]]] : [];
  });
  return changed.length > 0 ? { ...CONSTANTS, ...Object.fromEntries(changed) } : null;
}

/** Runs versions of one step through its trials, in one sandbox that holds the learner's other steps. */
export class TrialRunner {
  readonly loaded: LoadedProgram;
  readonly #step: StepName;
  readonly #files: FileSizes;
  readonly #slicer: TimeSlicer;
  readonly #trials: readonly Trial[];
  /** Every test, with the one that most lately caught something first. */
  readonly #tests: Test[];
  /** The count of work at which the source that is being tried is too slow. */
  #lastWork = Infinity;

  static async open(
    step: StepName,
    sources: Sources,
    files: FileSizes,
    slicer: TimeSlicer,
  ): Promise<TrialRunner> {
    return new TrialRunner(
      await loadProgram(sources, { files, ending: harnessFor(step) }, slicer),
      step,
      files,
      slicer,
    );
  }

  private constructor(loaded: LoadedProgram, step: StepName, files: FileSizes, slicer: TimeSlicer) {
    this.loaded = loaded;
    this.#step = step;
    this.#files = files;
    this.#slicer = slicer;
    const { trials, functions, changes } = STEPS[step];
    if (changes) loaded.sandbox.call(forbidSideEffects, { functions, changes });
    this.#trials = trials(CONSTANTS, files);
    this.#tests = this.#trials.flatMap((trial) => trial.inputs.map((input) => ({ trial, input })));
  }

  /** The verdict on a source, with its mistake or its remark. */
  examine(source: string): Promise<Outcome> {
    return this.#withSource(source, async (values) => {
      const outcome = await this.#runTrials(this.#trials);
      const constants = outcome.verdict === 'wrong' ? ownConstants(values) : null;
      const again =
        constants && (await this.#runTrials(STEPS[this.#step].trials(constants, this.#files)));
      return again?.verdict === 'right' ? { verdict: 'right', remark: 'own-constants' } : outcome;
    });
  }

  /** Much quicker for a wrong source, since it stops at the first mismatch. It begins with `first`. */
  async isRight(source: string, first?: Test): Promise<boolean> {
    const { verdict } = await this.#withSource(source, async () => {
      for (const failed of first ? [first, ...this.#tests] : this.#tests) {
        const { mismatch } = await this.#runTest(failed);
        if (!mismatch) continue;
        if (failed !== first)
          this.#tests.unshift(...this.#tests.splice(this.#tests.indexOf(failed), 1));
        return { verdict: 'wrong', mismatch, failed };
      }
      return { verdict: 'right', remark: null };
    });
    return verdict === 'right';
  }

  /** What has been logged since the last call, and every property that has been missed. */
  takeNotes(): Notes {
    const { sandbox } = this.loaded;
    return sandbox.isBroken ? { logs: [], missing: [] } : sandbox.call(takeNotes, null);
  }

  close(): void {
    this.loaded.sandbox.close();
  }

  async #withSource(
    source: string,
    run: (values: Record<string, unknown>) => Promise<Outcome>,
  ): Promise<Outcome> {
    const { sandbox } = this.loaded;
    const functions = functionsOf(this.#step);
    try {
      await this.#slicer.pause();
      const error = await errorBeforeRunning(source);
      if (error) return { verdict: 'error', error };
      const names = [...functions, ...Object.keys(CONSTANTS)];
      const values = sandbox.call(define, { source: withGuards(source), names });
      const absent = functions.find((name) => values[name] !== true);
      if (absent) return { verdict: 'error', error: missingFunction(absent) };
      this.#lastWork = sandbox.meter.total + MAX_TRIALS_WORK;
      return await run(values);
    } catch (error) {
      return { verdict: 'error', error: this.#locate(asFailure(error), source) };
    }
  }

  #locate(failure: Failure, source: string): StepError {
    const own = failure.lines.find(({ isInEval, line }) => isInEval && line <= lineCount(source));
    const isInOurs = failure.kind === 'thrown' && own !== undefined && own !== failure.lines[0];
    return { failure, line: own?.line ?? null, isInOurs };
  }

  async #runTest({ trial, input }: Test): Promise<Case<unknown, unknown>> {
    const { sandbox } = this.loaded;
    let output: unknown;
    try {
      output = await sandbox.run(trial.probe, input, this.#slicer);
    } catch (error) {
      if (asFailure(error).name !== 'SideEffect') throw error;
      const detail = phrase('sideEffect', { name: asFailure(error).message });
      return { input, output, mismatch: { mistake: 'side-effect', example: null, detail } };
    }
    if (sandbox.meter.total > this.#lastWork) throw new Failure('slow');
    return { input, output, mismatch: trial.judge(input, output) };
  }

  async #runTrials(trials: readonly Trial[]): Promise<Outcome> {
    let remark: Remark | null = null;
    for (const trial of trials) {
      const cases: Case<unknown, unknown>[] = [];
      for (const input of trial.inputs) cases.push(await this.#runTest({ trial, input }));
      // A case with a side effect has no output to diagnose.
      const wrong =
        cases.find(({ mismatch }) => mismatch?.mistake === 'side-effect') ??
        cases.find(({ mismatch }) => mismatch);
      if (wrong?.mismatch) {
        const mistake = wrong.mismatch.mistake ?? trial.diagnose?.(cases) ?? null;
        return {
          verdict: 'wrong',
          mismatch: { ...wrong.mismatch, mistake },
          failed: { trial, input: wrong.input },
        };
      }
      remark ??= trial.remark?.(cases) ?? null;
    }
    return { verdict: 'right', remark };
  }
}
