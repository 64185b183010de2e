/** The file name that the engine gives to a learner's code in its stack traces. */
export const LEARNER_FILE = 'learner.js';

/** A line that was running. `isInEval` tells code that was added with `eval` from the loaded program. */
export interface StackLine {
  readonly line: number;
  readonly isInEval: boolean;
}

/** What went wrong in the sandbox. */
export class Failure extends Error {
  constructor(
    /** `endless` is one call that took too long, and `slow` is many that did so together. */
    readonly kind: 'endless' | 'slow' | 'memory' | 'recursion' | 'thrown',
    name = '',
    message = '',
    /** The lines of the learner's code that were running, from the innermost call outward. */
    readonly lines: readonly StackLine[] = [],
  ) {
    super(message);
    this.name = name;
  }
}

/** Makes a Failure of whatever the engine threw. `wasStopped` says that we interrupted it. */
export function failureOf(thrown: unknown, wasStopped: boolean): Failure {
  const { name = '', message = String(thrown), stack = '' } = Object(thrown) as Partial<Error>;
  const places = String(stack).matchAll(new RegExp(`(${LEARNER_FILE}|<input>):(\\d+)`, 'g'));
  const lines = [...places].map(([, file, line]) => ({
    line: Number(line),
    isInEval: file !== LEARNER_FILE,
  }));
  const failure = (kind: Failure['kind']): Failure =>
    new Failure(kind, String(name), String(message).slice(0, 200), lines);
  // With no memory left for an error, the engine throws null.
  if (thrown === null || /out of memory|string too long/.test(message)) return failure('memory');
  if (wasStopped) return failure('endless');
  return failure(/stack overflow/.test(message) ? 'recursion' : 'thrown');
}

/** For a `catch` that handles only the learner's failures. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}
