/** The most of one frame that a learner's code may take, before its game is slowed. */
const MAX_FRAME_MS = 60;
/** The most play that one frame may catch up on. */
const MAX_FRAME_SECONDS = 0.1;

/** Slows a game whose ticks cost more time than they stand for, so that the page stays alive. It never stops one. */
export class Pace {
  #tickMs = 0;

  /** Does the work of one tick, and notes how long it took. */
  measure<Result>(tick: () => Result): Result {
    const start = performance.now();
    const result = tick();
    this.#tickMs += (performance.now() - start - this.#tickMs) / 4;
    return result;
  }

  /** How much play the next frame may catch up on. It is always at least one tick. */
  frameSeconds(tickSeconds: number): number {
    const ticks = Math.max(Math.floor(MAX_FRAME_MS / this.#tickMs), 1);
    return Math.min(ticks * tickSeconds, MAX_FRAME_SECONDS);
  }
}
