import { loadEngine } from '../sandbox/engine.js';
import { asFailure } from '../sandbox/failure.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';

/** Runs a learner's code in the background. A new job cancels the one before. */
export class LatestJob {
  /** Whether the page would not let the engine start. */
  isBlocked = false;
  #controller = new AbortController();

  cancel(): void {
    this.#controller.abort();
  }

  async run(job: (slicer: TimeSlicer, signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.isBlocked = !(await loadEngine().catch(() => null));
    try {
      if (!this.isBlocked) await job(new TimeSlicer(signal), signal);
    } catch (error) {
      if (!signal.aborted) asFailure(error);
    }
  }
}
