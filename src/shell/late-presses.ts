const QUIET_MS = 500;

/** A player goes on flapping for a moment after an ending, and that must not wipe it. */
export class LatePresses {
  #quietAt = 0;

  /** The run has just ended. */
  expect(): void {
    this.#quietAt = performance.now() + QUIET_MS;
  }

  /** Whether a press now is one of them. Each one puts the quiet off again. */
  includeThis(): boolean {
    if (performance.now() >= this.#quietAt) return false;
    this.expect();
    return true;
  }
}
