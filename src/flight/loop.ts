import type { FlightRun } from '../core/flight-run.js';
import { CALM } from '../shell/canvas.js';
import type { Autoplay } from '../shell/game.js';

const REST_SECONDS = 1;

/** Plays a stretch of a run, rests a moment, and repeats. */
export class Loop implements Autoplay {
  readonly from: number;
  readonly to: number;
  readonly #run: FlightRun;
  readonly #onChange: () => void;
  /** A server has no media. */
  readonly #calm = globalThis.matchMedia?.(CALM);
  /** What the reader last chose. Until they do, it goes by whether they asked for less motion. */
  #isHeld: boolean | undefined;
  #isSeen = false;
  #restTicks = 0;
  #isActing = false;
  readonly stop: () => void;

  /** The run stands Paused at the loop's first tick. */
  constructor(run: FlightRun, until: number | null, onChange: () => void) {
    const second = Math.round(1 / run.timing.stepSeconds);
    this.from = run.tick;
    this.to = until ?? Math.max(run.flaps.at(-1) ?? 0, run.tick) + second;
    this.#run = run;
    this.#onChange = onChange;
    this.stop = run.watch(({ type }) => {
      // Whoever rewinds or steps the run means to study it.
      if (type !== 'change' || this.#isActing) return;
      this.#restTicks = 0;
      this.setHeld(run.state !== 'running');
    });
  }

  get isHeld(): boolean {
    return this.#isHeld ?? Boolean(this.#calm?.matches);
  }

  get isMoving(): boolean {
    return this.#isSeen && !this.isHeld;
  }

  setHeld(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#keepUp();
    this.#onChange();
  }

  setSeen(isSeen: boolean): void {
    if (isSeen !== this.#isSeen) this.#onChange();
    this.#isSeen = isSeen;
    this.#keepUp();
  }

  advance(ticks: number): void {
    const run = this.#run;
    this.#act(() => {
      if (this.#restTicks > 0) {
        // A lost flyer may still be falling.
        run.advance(ticks);
        this.#restTicks -= ticks;
        if (this.#restTicks <= 0) run.seek(Math.min(this.from, run.reached));
        return;
      }
      run.advance(Math.min(ticks, Math.max(this.to - run.tick, 0)));
      if (run.hasEnded || run.tick >= this.to)
        this.#restTicks = REST_SECONDS / run.timing.stepSeconds;
    });
    this.#keepUp();
  }

  #keepUp(): void {
    const run = this.#run;
    this.#act(() => (this.isMoving && this.#restTicks <= 0 ? run.resume() : run.pause()));
  }

  #act(action: () => void): void {
    const wasActing = this.#isActing;
    this.#isActing = true;
    try {
      action();
    } finally {
      this.#isActing = wasActing;
    }
  }
}
