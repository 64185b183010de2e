const QUIET_MS = 500;

/** A player keeps flapping for a moment after an ending. Those presses must not restart the game. */
export class PressGuard {
  #quietAt = 0;

  /** The run has just ended. */
  start(): void {
    this.#quietAt = performance.now() + QUIET_MS;
  }

  /** Each ignored press restarts the wait. */
  shouldIgnorePress(): boolean {
    if (performance.now() >= this.#quietAt) return false;
    this.start();
    return true;
  }
}
