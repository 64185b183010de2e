import type { Budget } from '../sandbox/budget.js';
import { loadEngine } from '../sandbox/engine.js';
import { asFailure, Failure } from '../sandbox/failure.js';
import type { Tools } from '../sandbox/inside/tools.js';
import { Sandbox, type SandboxOptions } from '../sandbox/sandbox.js';
import {
  functionsOf,
  MAX_SOURCE_LENGTH,
  STEP_NAMES,
  type Sources,
  type StepName,
} from '../steps.js';
import { answerWithHelpers, programOf, type Program } from './program.js';
import { topLevelNames, undeclaredNames } from './syntax.js';
import { lineCount } from './text.js';

/** A failure, and its line in one step's own source. */
export interface StepError {
  readonly failure: Failure;
  readonly line: number | null;
}

export interface LoadedProgram {
  /** The caller closes it. */
  readonly sandbox: Sandbox;
  readonly program: Program;
  /** What the program was made from, with our answers wherever they stand in. */
  readonly sources: Sources;
  /** The steps that could not load. */
  readonly errors: Readonly<Partial<Record<StepName, StepError>>>;
}

export const missingFunction = (name: string): Failure =>
  new Failure('thrown', 'MissingFunction', name);

/** What can be found wrong with one source without running it. */
export function errorBeforeRunning(
  sandbox: Sandbox,
  source: string,
  functions: readonly string[],
  maxLength = MAX_SOURCE_LENGTH,
): StepError | null {
  if (source.length > maxLength)
    return { failure: new Failure('thrown', 'TooLong', String(maxLength)), line: null };
  try {
    sandbox.compile(source);
  } catch (error) {
    const failure = asFailure(error);
    return { failure, line: Math.min(failure.lines[0]?.line ?? 1, lineCount(source)) };
  }
  if (functions.length === 0) return null;
  const declared = topLevelNames(source);
  const absent = functions.find(
    (name) => !declared.includes(name) && !undeclaredNames(source).includes(name),
  );
  return absent ? { failure: missingFunction(absent), line: 1 } : null;
}

/** Runs in the sandbox. */
export const firstNonFunction = ({ inProgram }: Tools, names: readonly string[]): string | null =>
  names.find((name) => inProgram(`typeof ${name}`) !== 'function') ?? null;

const closeAndThrow =
  (sandbox: Sandbox) =>
  (error: unknown): never => {
    sandbox.close();
    throw error;
  };

/** Loads a program into the sandbox, or says which step stopped it, and why. */
function tryToLoad(
  sandbox: Sandbox,
  program: Program,
  ending = '',
): [StepName | undefined, StepError] | null {
  try {
    sandbox.load(`${program.text}\n;${ending}`);
    const absent = sandbox.call(firstNonFunction, STEP_NAMES.flatMap(functionsOf));
    if (!absent) return null;
    const step = STEP_NAMES.find((name) => functionsOf(name).includes(absent));
    return [step, { failure: missingFunction(absent), line: 1 }];
  } catch (error) {
    const failure = asFailure(error);
    const places = failure.lines.flatMap(({ line }) => program.placeOf(line) ?? []);
    // The outermost line is the top-level statement that was being run.
    const step = places.at(-1)?.step as StepName | undefined;
    return [step, { failure, line: places.find((place) => place.step === step)?.line ?? null }];
  }
}

/**
 * Loads all of a learner's steps that can load. Our answer stands in for one that cannot, beside
 * that step's helpers if those can. `ending` is code of ours to load after the program.
 */
export async function loadProgram(
  given: Sources,
  options: SandboxOptions,
  budget: Budget,
  ending = '',
): Promise<LoadedProgram> {
  const sources: Partial<Record<StepName, string>> = { ...given };
  const errors: Partial<Record<StepName, StepError>> = {};
  const ownSteps = (): StepName[] => STEP_NAMES.filter((step) => sources[step] !== undefined);
  const standIn = (step: StepName, error: StepError): void => {
    const keepsHelpers = !errors[step] && error.failure.name !== 'TooLong';
    sources[step] = keepsHelpers ? answerWithHelpers(step, sources[step] ?? '') : undefined;
    errors[step] ??= error;
  };

  for (;;) {
    await budget.pause();
    const sandbox = new Sandbox(await loadEngine(), options);
    await budget.pause().catch(closeAndThrow(sandbox));
    for (const step of ownSteps()) {
      const error = sandbox.isBroken
        ? null
        : errorBeforeRunning(sandbox, sources[step] ?? '', functionsOf(step));
      if (error) standIn(step, error);
    }
    if (sandbox.isBroken) continue;
    const program = programOf(sources);
    const stopped = tryToLoad(sandbox, program, ending);
    if (!stopped) return { sandbox, program, sources, errors };
    sandbox.close();
    const [blamed, error] = stopped;
    const step = blamed ?? (await firstThatFails(ownSteps(), sources, options, budget));
    if (!step || sources[step] === undefined) throw error.failure;
    standIn(step, error);
  }
}

/** For a failure that names no line: adds the steps one at a time, until the program stops loading. */
async function firstThatFails(
  steps: readonly StepName[],
  sources: Sources,
  options: SandboxOptions,
  budget: Budget,
): Promise<StepName | undefined> {
  const added: Partial<Record<StepName, string>> = {};
  for (const step of steps.slice(0, -1)) {
    await budget.pause();
    added[step] = sources[step];
    const [sandbox, program] = [new Sandbox(await loadEngine(), options), programOf(added)];
    const stopped = tryToLoad(sandbox, program);
    sandbox.close();
    if (stopped) return step;
  }
  return steps.at(-1);
}
