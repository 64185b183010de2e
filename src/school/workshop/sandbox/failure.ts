import { messageNamed, quoted, type Message } from '../messages/message.js';
import type { WorkMeter } from './work-meter.js';

/** The file name that the engine gives to a learner's code in its stack traces. */
export const LEARNER_FILE = 'learner.js';

/** A line that was running. `isInEval` tells code that was added with `eval` from the loaded program. */
export interface StackLine {
  readonly line: number;
  readonly isInEval: boolean;
}

/**
 * `endless` is one call that did too much work, and `slow` is many that did so together. `timeout`
 * says nothing about the code: the device did not finish it. `long` is a source that is over the limit.
 */
export type FailureKind =
  'long' | 'endless' | 'slow' | 'timeout' | 'memory' | 'recursion' | 'thrown';

/** What went wrong in the sandbox. */
export class Failure extends Error {
  /** The lines of the learner's code that were running, from the innermost call outward. */
  lines: readonly StackLine[] = [];

  constructor(
    readonly kind: FailureKind,
    /** Set where it was the workshop that refused, and not the engine. */
    readonly refusal: Message | null = null,
  ) {
    super(refusal?.name);
  }
}

/** Reads what `refuse` threw in the sandbox. */
function refusalOf({ message, values }: Record<string, unknown>): Message | null {
  const texts = Object.entries(Object(values)).map(([key, value]) => [key, quoted(String(value))]);
  return messageNamed(String(message), Object.fromEntries(texts));
}

/** Makes a Failure of whatever the engine threw. */
export function failureOf(thrown: unknown, stoppedAs: WorkMeter['stoppedAs']): Failure {
  const { name = '', message = String(thrown), stack = '' } = Object(thrown) as Partial<Error>;
  const places = String(stack).matchAll(new RegExp(`(${LEARNER_FILE}|<input>):(\\d+)`, 'g'));
  const lines = [...places].map(([, file, line]) => ({
    line: Number(line),
    isInEval: file !== LEARNER_FILE,
  }));
  // With no memory left for an error, the engine throws null.
  const isOutOfMemory = thrown === null || /out of memory|string too long/.test(message);
  const kind = isOutOfMemory
    ? 'memory'
    : (stoppedAs ?? (/stack overflow/.test(message) ? 'recursion' : 'thrown'));
  const failure = new Failure(kind, name === 'Refusal' ? refusalOf(Object(thrown)) : null);
  return Object.assign(failure, {
    name: String(name),
    message: String(message).slice(0, 200),
    lines,
  });
}

/** For a `catch` that handles only the learner's failures. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}
