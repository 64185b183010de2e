/** Work goes on for this long before the page gets a turn. */
const SLICE_MS = 15;

/** A new task. Unlike a timer's, it is not delayed in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets the page run during a long job. The clock decides only when, and never what the job finds. */
export class TimeSlicer {
  readonly #signal: AbortSignal | undefined;
  #sliceStart = performance.now();

  /** `signal` ends the job early, once its result is no longer wanted. */
  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Call it between pieces of work. */
  async pause(): Promise<void> {
    if (performance.now() - this.#sliceStart >= SLICE_MS) {
      await nextTask();
      this.#sliceStart = performance.now();
    }
    this.#signal?.throwIfAborted();
  }
}
