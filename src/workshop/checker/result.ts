import type { Range } from '../program/text.js';

/** The smallest case that shows a fault. */
export interface Example {
  readonly given: string;
  readonly got: string;
  readonly expected: string;
}

export interface Result {
  readonly verdict: 'right' | 'wrong' | 'error';
  /** A name for what is wrong, such as `flap-adds` or `misspelled`. */
  readonly mistake: string | null;
  /** All of it in plain text: the summary, and then any example. */
  readonly message: string;
  /** The line of an error. */
  readonly line: number | null;
  /** The characters of the source that the message is about, if it is about any. */
  readonly place: Range | null;
  /** The message without its example. Backticks mark code. */
  readonly summary: string;
  readonly example: Example | null;
  /** The source with the advice followed, where the advice is a small edit. */
  readonly repaired: string | null;
  /** What the code wrote with `console.log`. */
  readonly logs: readonly string[];
}
