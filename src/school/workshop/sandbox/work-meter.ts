/** The most work that one call may do. A right answer needs 2 at most. */
export const MAX_CALL_WORK = 30;
/** Crossing into the sandbox and back is work too, and so is each character that is carried. */
const WORK_PER_CALL = 0.05;
const WORK_PER_QUESTION = 0.01;
const WORK_PER_CHARACTER = 0.0004;
/** For the few built-in calls whose work is not counted. No device needs this long for MAX_CALL_WORK. */
const MAX_CALL_MS = 10_000;

/**
 * Counts a sandbox's work, which is the same on every device. The unit is 10,000 of the engine's
 * calls and jumps, which take about a millisecond on a fast computer.
 */
export class WorkMeter {
  total = 0;
  maxCallWork = MAX_CALL_WORK;
  /** Why the latest call was stopped, if it was. */
  stoppedAs: 'endless' | 'timeout' | null = null;
  #callWork = 0;
  #deadline = 0;

  startCall(): void {
    this.stoppedAs = null;
    this.#callWork = 0;
    this.#deadline = Date.now() + MAX_CALL_MS;
    this.total += WORK_PER_CALL;
  }

  countText({ length }: string): void {
    this.total += length * WORK_PER_CHARACTER;
  }

  /** For a question that the sandbox has put to the page, such as the width of a text. */
  countQuestion(): void {
    this.#callWork += WORK_PER_QUESTION;
    this.total += WORK_PER_QUESTION;
  }

  /** The engine calls this after each unit of work. */
  shouldStop(): boolean {
    this.total += 1;
    if (++this.#callWork > this.maxCallWork) this.stoppedAs ??= 'endless';
    if (Date.now() > this.#deadline) this.stoppedAs ??= 'timeout';
    return this.stoppedAs !== null;
  }
}
