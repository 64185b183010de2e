import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Runs a long job in slices, one in each task, so that the page never freezes. */
export class BackgroundController<Result> implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #key: string | null = null;
  #timer: number | undefined;
  /** Null until the present job is done. */
  result: Result | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** Begins a job, unless the one for this key is already under way or done. */
  run(key: string, begin: () => Iterator<undefined, Result>): void {
    if (key === this.#key) return;
    this.cancel();
    this.#key = key;
    const job = begin();
    const slice = (): void => {
      const { done, value } = job.next();
      if (!done) this.#timer = window.setTimeout(slice);
      else {
        this.result = value;
        this.#host.requestUpdate();
      }
    };
    this.#timer = window.setTimeout(slice);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#key = null;
    this.result = null;
  }

  /** Removal cancels the job, and an update lets the host start it again. */
  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
