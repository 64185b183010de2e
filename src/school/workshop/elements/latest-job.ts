import { loadEngine } from '../sandbox/engine.js';
import { asFailure } from '../sandbox/failure.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';

/** Runs a learner's code in the background. A new job cancels the one before. */
export class LatestJob {
  #controller = new AbortController();

  cancel(): void {
    this.#controller.abort();
  }

  /** Gives whether the page would let the engine start. */
  async run(job: (slicer: TimeSlicer, signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    if (!(await loadEngine().catch(() => null))) return false;
    try {
      await job(new TimeSlicer(signal), signal);
    } catch (error) {
      if (!signal.aborted) asFailure(error);
    }
    return true;
  }
}
