import { CONSTANTS, type Constants } from '../../experiments/program.js';
import { errorBeforeRunning, loadProgram, missingFunction } from '../program/load.js';
import type { LoadedProgram, StepError } from '../program/load.js';
import { lineCount } from '../program/text.js';
import type { Budget } from '../sandbox/budget.js';
import { asFailure, type Failure } from '../sandbox/failure.js';
import { withGuards } from '../sandbox/guards.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import type { Tools } from '../sandbox/inside/tools.js';
import { functionsOf, STEP_NAMES, STEPS } from '../steps.js';
import type { LearnerCode, Sources, StepName } from '../steps.js';
import { TRIALS } from './trials/index.js';
import type { Case, Fault, Trial } from './trials/trial.js';
import type { Remark } from './words.js';

export interface CodeError extends StepError {
  /** Whether it was thrown inside one of our functions, which the learner's code had called. */
  readonly isInOurs?: boolean;
}

/** One input of one trial. */
export interface Test {
  readonly trial: Trial;
  readonly input: unknown;
}

export type Outcome =
  | { readonly verdict: 'right'; readonly remark: Remark | null }
  /** `passed` counts the tests that went well, and `failed` is the first that did not. */
  | {
      readonly verdict: 'wrong';
      readonly fault: Fault;
      readonly passed: number;
      readonly failed: Test;
    }
  | { readonly verdict: 'error'; readonly error: CodeError };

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
  tools.globals ??= Object.keys(globalThis);
  tools.newCode = () => {
    // A variable that was never declared must not last from one case to the next.
    for (const name of Object.keys(globalThis))
      if (!tools.globals?.includes(name)) Reflect.deleteProperty(globalThis, name);
    Object.assign(tools.surroundings, { seed: 1, draws: [], stored: {} });
    const code = make();
    tools.media.finishLoading();
    return code;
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
export class Examiner {
  readonly loaded: LoadedProgram;
  readonly #step: StepName;
  readonly #files: FileSizes;
  readonly #budget: Budget;
  readonly #trials: readonly Trial[];
  /** Every test, with the one that most lately caught something first. */
  readonly #tests: Test[];

  static async open(
    step: StepName,
    sources: Sources,
    files: FileSizes,
    budget: Budget,
  ): Promise<Examiner> {
    return new Examiner(
      await loadProgram(sources, { files }, budget, harnessFor(step)),
      step,
      files,
      budget,
    );
  }

  private constructor(loaded: LoadedProgram, step: StepName, files: FileSizes, budget: Budget) {
    this.loaded = loaded;
    this.#step = step;
    this.#files = files;
    this.#budget = budget;
    this.#trials = TRIALS[step](CONSTANTS, files);
    this.#tests = this.#trials.flatMap((trial) => trial.inputs.map((input) => ({ trial, input })));
  }

  /** The verdict on a source, with its mistake or its remark. */
  examine(source: string): Promise<Outcome> {
    return this.#withSource(source, async (values) => {
      const outcome = await this.#runTrials(this.#trials);
      const constants = outcome.verdict === 'wrong' ? ownConstants(values) : null;
      const again =
        constants && (await this.#runTrials(TRIALS[this.#step](constants, this.#files)));
      return again?.verdict === 'right' ? { verdict: 'right', remark: 'own-constants' } : outcome;
    });
  }

  /** Much quicker for a wrong source, since it stops at the first fault. It begins with `first`. */
  screen(source: string, first?: Test): Promise<Outcome> {
    return this.#withSource(source, async () => {
      for (const [passed, failed] of (first ? [first, ...this.#tests] : this.#tests).entries()) {
        const { fault } = await this.#runTest(failed);
        if (!fault) continue;
        if (failed !== first)
          this.#tests.unshift(...this.#tests.splice(this.#tests.indexOf(failed), 1));
        return { verdict: 'wrong', fault, passed, failed };
      }
      return { verdict: 'right', remark: null };
    });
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
      await this.#budget.pause();
      const error = errorBeforeRunning(sandbox, source, []);
      if (error) return { verdict: 'error', error };
      const names = [...functions, ...Object.keys(CONSTANTS)];
      const values = sandbox.call(define, { source: withGuards(source), names });
      const absent = functions.find((name) => values[name] !== true);
      if (absent) return { verdict: 'error', error: { failure: missingFunction(absent), line: 1 } };
      return await run(values);
    } catch (error) {
      return { verdict: 'error', error: this.#locate(asFailure(error), source) };
    }
  }

  #locate(failure: Failure, source: string): CodeError {
    // An endless recursion is stopped as a function begins. The call that repeats is one line further out.
    const own = failure.lines
      .slice(failure.kind === 'recursion' ? 1 : 0)
      .find(({ isInEval, line }) => isInEval && line <= lineCount(source));
    const isInOurs = failure.kind === 'thrown' && own !== undefined && own !== failure.lines[0];
    return { failure, line: own?.line ?? null, isInOurs };
  }

  async #runTest({ trial, input }: Test): Promise<Case<unknown, unknown>> {
    const output = await this.loaded.sandbox.run(trial.probe, input, this.#budget);
    return { input, output, fault: trial.judge(input, output) };
  }

  async #runTrials(trials: readonly Trial[]): Promise<Outcome> {
    let [passed, remark] = [0, null as Remark | null];
    for (const trial of trials) {
      const cases: Case<unknown, unknown>[] = [];
      for (const input of trial.inputs) cases.push(await this.#runTest({ trial, input }));
      passed += cases.filter(({ fault }) => !fault).length;
      const wrong = cases.find(({ fault }) => fault);
      if (wrong?.fault) {
        const mistake = wrong.fault.mistake ?? trial.diagnose?.(cases) ?? null;
        return {
          verdict: 'wrong',
          fault: { ...wrong.fault, mistake },
          passed,
          failed: { trial, input: wrong.input },
        };
      }
      remark ??= trial.remark?.(cases) ?? null;
    }
    return { verdict: 'right', remark };
  }
}
