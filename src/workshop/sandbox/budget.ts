import { Failure } from './failure.js';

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

/** The time that one press may use, for everything that it causes. Time spent waiting is not counted. */
export class Budget {
  readonly #limit: number;
  readonly #signal: AbortSignal | undefined;
  #spentBefore = 0;
  #sliceStart = performance.now();

  /** `signal` ends the work early, once its result is no longer wanted. */
  constructor(milliseconds = 1800, signal?: AbortSignal) {
    this.#limit = milliseconds;
    this.#signal = signal;
  }

  get left(): number {
    return this.#limit - this.#spentBefore - (performance.now() - this.#sliceStart);
  }

  /** Call it between pieces of work. It lets the page run, and throws when the time is used up. */
  async pause(): Promise<void> {
    const slice = performance.now() - this.#sliceStart;
    if (slice >= SLICE_MS) {
      await nextTask();
      this.#spentBefore += slice;
      this.#sliceStart = performance.now();
    }
    this.#signal?.throwIfAborted();
    if (this.left <= 0) throw new Failure('slow');
  }
}
