/** Half of the time that a call may take. */
const HALF_MS = 45;

/**
 * Decides when one call in the sandbox has run too long. It must run out of time twice, so that
 * one stall of the whole device, however long, cannot make right code look endless.
 */
export class TimeLimit {
  /** The engine polls once in 10,000 operations. Unlike time, that count hardly grows on a slow device. */
  maxPolls = Infinity;
  hasStopped = false;
  #polls = 0;
  #deadline = 0;
  #isSecondHalf = false;

  restart(): void {
    this.hasStopped = this.#isSecondHalf = false;
    this.#polls = 0;
    this.#deadline = Date.now() + HALF_MS;
  }

  shouldStop(): boolean {
    this.hasStopped ||= ++this.#polls > this.maxPolls;
    if (this.hasStopped || Date.now() < this.#deadline) return this.hasStopped;
    this.hasStopped = this.#isSecondHalf;
    this.#isSecondHalf = true;
    this.#deadline = Date.now() + HALF_MS;
    return this.hasStopped;
  }
}
