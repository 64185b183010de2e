/**
 * Decides when one call in the sandbox has run too long. It must run out of time twice, so that
 * one stall of the whole device, however long, cannot make right code look endless.
 */
export class TimeLimit {
  /** Half of the time that a call may take. */
  halfMilliseconds = 45;
  hasStopped = false;
  #deadline = 0;
  #isSecondHalf = false;

  restart(): void {
    this.hasStopped = this.#isSecondHalf = false;
    this.#deadline = Date.now() + this.halfMilliseconds;
  }

  shouldStop(): boolean {
    if (this.hasStopped || Date.now() < this.#deadline) return this.hasStopped;
    this.hasStopped = this.#isSecondHalf;
    this.#isSecondHalf = true;
    this.#deadline = Date.now() + this.halfMilliseconds;
    return this.hasStopped;
  }
}
