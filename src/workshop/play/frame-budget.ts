/** What one tick may cost, of the 10 ms that it stands for. */
const TICK_MS = 8;
/** How far behind a flight may fall before it is stopped. */
const MAX_DEBT_MS = 100;
/** What one stall of the whole device counts for, however long it was. */
const STALL_MS = 60;

/** Notices a game that costs more time than it has, in its own code or on the real canvas. */
export class FrameBudget {
  #debt = 0;

  get isOverdrawn(): boolean {
    return this.#debt > MAX_DEBT_MS;
  }

  /** Does some work, and counts its time. Each tick brings its own allowance. */
  spend<Result>(work: () => Result, isTick = false): Result {
    const start = performance.now();
    const result = work();
    const spent = performance.now() - start;
    const counted = this.#debt < STALL_MS / 2 ? Math.min(spent, STALL_MS) : spent;
    this.#debt = Math.max(this.#debt + counted - (isTick ? TICK_MS : 0), 0);
    return result;
  }

  reset(): void {
    this.#debt = 0;
  }
}
