import type { FlightOptions } from '../../core/flight-options.js';
import type { FlightRun } from '../../core/flight-run.js';
import { hasStage } from '../../core/standard/course.js';
import { Playback, type PlaybackState } from '../shell/time/playback.js';
import { REDUCED_MOTION } from '../shell/view/canvas.js';

/** Which part of a flight is shown. */
export interface Stretch {
  readonly at: number | null;
  readonly until: number | null;
  readonly loop: boolean;
}

/**
 * A flight is live, or a replay that pauses at `until`, or a loop that plays from `at` to `until`,
 * rests for a second and repeats. A flap makes any of them live.
 */
export class FlightPlayback extends Playback<FlightRun> {
  #mode: 'live' | 'replay' | 'loop' = 'live';
  #from = 0;
  #until: number | null = null;
  /** Until the reader chooses, a loop is paused if they have asked for less motion. */
  #isLoopPaused: boolean | undefined;
  #restTicks = 0;
  #isVisible = false;
  #isHeld = false;
  #isTakenOver = false;
  /** Whether the markup opens it at a loss. */
  opensLost = false;
  /** A server has no media queries. */
  readonly #reducedMotion = globalThis.matchMedia?.(REDUCED_MOTION);

  get isLoop(): boolean {
    return this.#mode === 'loop';
  }

  /** A loop with no `until` ends a second after its last flap. */
  get loopTicks(): { from: number; to: number } {
    const from = this.#from;
    return { from, to: this.#until ?? Math.max(this.run.flaps.at(-1) ?? 0, from) + this.#second };
  }

  override get state(): PlaybackState {
    if (!this.isLoop) return this.run.state;
    return (this.#isLoopPaused ?? this.#reducedMotion?.matches) ? 'paused' : 'automatic';
  }

  override get isMoving(): boolean {
    if (this.#isHeld) return false;
    return this.isLoop ? this.#isVisible && this.state === 'automatic' : this.run.moving;
  }

  /** After Take over, the reader's first flap also resumes. */
  get awaitsFlap(): boolean {
    const { run } = this;
    return (
      this.#isTakenOver &&
      run.state === 'paused' &&
      hasStage(run.options, 'flap') &&
      run.flaps.every((tick) => tick < run.tick)
    );
  }

  get #second(): number {
    return Math.round(1 / this.run.timing.stepSeconds);
  }

  /**
   * Starts the next generation. With no stretch, it is Ready for a live flight. With `keepsPlace`, as
   * when a reader tunes it, a loop goes on from the same tick, and stays paused if it was.
   */
  open(options: FlightOptions, stretch?: Stretch, keepsPlace = false): void {
    const { run } = this;
    const { at = null, until = null, loop } = stretch ?? {};
    const keptTick = keepsPlace && this.isLoop && loop ? run.tick : null;
    this.#mode = loop ? 'loop' : until === null ? 'live' : 'replay';
    this.#from = at ?? 0;
    this.#until = until;
    if (keptTick === null) this.#isLoopPaused = undefined;
    this.#restTicks = 0;
    this.#isTakenOver = false;
    run.reset(options);
    if (at !== null || loop) run.goTo(this.#from);
    if (stretch && !keepsPlace) this.opensLost = run.hasEnded;
    if (keptTick !== null) {
      // The reader's numbers may lose the flight before `at`, and then the loop shows how.
      if (run.hasEnded) this.#from = 0;
      run.goTo(keptTick);
    }
    this.#syncLoop();
  }

  /** No time passes while it is held, which is for as long as its flaps are being worked out. */
  hold(isHeld: boolean): void {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.#syncLoop();
    if (isHeld || this.isLoop || this.run.state !== 'running') return;
    // Frames are asked for only at a change of state.
    this.run.pause();
    this.run.resume();
  }

  override setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#syncLoop();
  }

  override advance(ticks: number): void {
    const { run } = this;
    if (this.#isHeld) return;
    if (this.isLoop) return this.#advanceLoop(ticks);
    const left = this.#mode === 'replay' ? (this.#until ?? 0) - run.tick : 0;
    run.advance(left > 0 ? Math.min(ticks, left) : ticks);
    if (left > 0 && run.tick === this.#until) run.pause({ inspecting: true });
  }

  override pause(): void {
    this.#isLoopPaused = true;
    this.run.pause();
  }

  override resume(): void {
    this.#isLoopPaused = false;
    this.#isTakenOver = false;
    if (this.isLoop) this.#syncLoop();
    else this.run.resume();
  }

  override step(ticks: number): void {
    this.#stopToInspect();
    this.run.step(ticks);
  }

  seek(tick: number): void {
    this.#stopToInspect();
    this.run.seek(tick);
  }

  flap(): void {
    if (this.awaitsFlap) this.resume();
    if (this.state !== 'paused' && this.run.canFlap) {
      if (this.run.state === 'running') this.#mode = 'live';
      this.run.flap();
    }
  }

  plan(flaps?: readonly number[], until: number | null = null): void {
    if (this.run.state === 'paused') {
      this.#mode = until === null ? 'live' : 'replay';
      this.#until = until;
      this.#isTakenOver = until === null && !flaps?.length;
    }
    this.run.plan(flaps);
  }

  #stopToInspect(): void {
    this.#isLoopPaused = true;
    this.#restTicks = 0;
  }

  #advanceLoop(ticks: number): void {
    const { run } = this;
    const { from, to } = this.loopTicks;
    if (this.#restTicks > 0) {
      // A lost flyer may still be falling.
      run.advance(ticks);
      this.#restTicks -= ticks;
      if (this.#restTicks <= 0) run.seek(Math.min(from, run.reached));
    } else {
      run.advance(Math.min(ticks, Math.max(to - run.tick, 0)));
      if (run.hasEnded || run.tick >= to) this.#restTicks = this.#second;
    }
    this.#syncLoop();
  }

  /** A loop's run is Running only while it moves and is not resting. */
  #syncLoop(): void {
    if (!this.isLoop) return;
    if (this.isMoving && this.#restTicks <= 0) this.run.resume();
    else this.run.pause();
  }
}
