import { topLevelNames, undeclaredNames } from '../code/syntax.js';
import { lineCount } from '../code/text.js';
import { syntaxErrorIn } from '../sandbox/context.js';
import { loadEngine } from '../sandbox/engine.js';
import { asFailure, Failure } from '../sandbox/failure.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { phrase } from '../sandbox/words.js';
import { functionsOf, MAX_SOURCE_LENGTH, parametersOf, STEP_NAMES } from '../steps/index.js';
import type { Sources, StepName } from '../steps/index.js';
import { answerWithHelpers, programOf, type Program } from './program.js';
import { openRound, type RoundOptions } from './round.js';

/** A failure, and its line in one step's own source. */
export interface StepError {
  readonly failure: Failure;
  readonly line: number | null;
  /** Whether it was thrown inside one of our functions, which the learner's code had called. */
  readonly isInOurs?: boolean;
}

export interface LoadedProgram {
  /** The caller closes it. */
  readonly sandbox: Sandbox;
  readonly program: Program;
  /** The steps that could not load. */
  readonly errors: Readonly<Partial<Record<StepName, StepError>>>;
}

export const missingFunction = (name: string): StepError => ({
  failure: new Failure(
    'thrown',
    phrase('refused.no-function', { name, parameters: parametersOf(name) ?? '' }),
  ),
  line: 1,
});

/** What can be found wrong with one source without running it. */
export async function errorBeforeRunning(
  source: string,
  functions: readonly string[] = [],
  most = MAX_SOURCE_LENGTH,
): Promise<StepError | null> {
  if (source.length > most)
    return { failure: new Failure('long', phrase('refused.too-long', { most })), line: null };
  const failure = syntaxErrorIn(await loadEngine(), source);
  if (failure) return { failure, line: Math.min(failure.lines[0]?.line ?? 1, lineCount(source)) };
  const absent = functions.find(
    (name) => !topLevelNames(source).includes(name) && !undeclaredNames(source).includes(name),
  );
  return absent ? missingFunction(absent) : null;
}

/** The sandbox of a program that has loaded, or else which step stopped it, and why. */
async function tryToLoad(
  program: Program,
  options: RoundOptions,
): Promise<{ sandbox: Sandbox } | { step?: StepName; error: StepError }> {
  try {
    const functions = STEP_NAMES.flatMap(functionsOf);
    return { sandbox: openRound(await loadEngine(), program.text, { ...options, functions }) };
  } catch (error) {
    const failure = asFailure(error);
    const absent = failure.refusal?.name === 'refused.no-function' && failure.refusal.values.name;
    const owner = STEP_NAMES.find((name) => functionsOf(name).some((each) => each === absent));
    if (owner) return { step: owner, error: { failure, line: 1 } };
    const places = failure.lines.flatMap(({ line }) => program.placeOf(line) ?? []);
    // The outermost line is the top-level statement that was being run.
    const step = places.at(-1)?.step as StepName | undefined;
    const line = places.find((place) => place.step === step)?.line ?? null;
    return { step, error: { failure, line } };
  }
}

/** Loads all of a learner's steps that can load. Our answer stands in for one that cannot, beside that step's helpers if those can. */
export async function loadProgram(
  given: Sources,
  options: RoundOptions,
  slicer: TimeSlicer,
): Promise<LoadedProgram> {
  const sources: Partial<Record<StepName, string>> = { ...given };
  const errors: Partial<Record<StepName, StepError>> = {};
  const standIn = (step: StepName, error: StepError): void => {
    const keepsHelpers = !errors[step] && error.failure.kind !== 'long';
    sources[step] = keepsHelpers ? answerWithHelpers(step, sources[step] ?? '') : undefined;
    errors[step] ??= error;
  };

  for (;;) {
    for (const step of STEP_NAMES) {
      const source = sources[step];
      const error = source !== undefined && (await errorBeforeRunning(source, functionsOf(step)));
      if (error) standIn(step, error);
    }
    await slicer.pause();
    const program = programOf({ ...sources });
    const result = await tryToLoad(program, options);
    if ('sandbox' in result) return { sandbox: result.sandbox, program, errors };
    const step = result.step ?? (await firstThatFails(sources, options, slicer));
    if (!step || sources[step] === undefined) throw result.error.failure;
    standIn(step, result.error);
  }
}

/** For a failure that names no line: adds the steps one at a time, until the program stops loading. */
async function firstThatFails(
  sources: Sources,
  options: RoundOptions,
  slicer: TimeSlicer,
): Promise<StepName | undefined> {
  const steps = STEP_NAMES.filter((step) => sources[step] !== undefined);
  const added: Partial<Record<StepName, string>> = {};
  for (const step of steps.slice(0, -1)) {
    await slicer.pause();
    added[step] = sources[step];
    const result = await tryToLoad(programOf(added), options);
    if (!('sandbox' in result)) return step;
    result.sandbox.close();
  }
  return steps.at(-1);
}
