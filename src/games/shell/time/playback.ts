import type { LoggedRun } from '../../../core/logged-run.js';
import type { Ending, Progress, RunSnapshot, RunState } from '../../../core/run.js';
import { REDUCED_MOTION } from '../view/canvas.js';

/** Any run. `Omit` keeps only the public members, and the private ones differ between kinds of run. */
export type AnyRun<Snapshot extends RunSnapshot = RunSnapshot> = Omit<
  LoggedRun<Progress, unknown, Ending, Snapshot>,
  'pilot'
>;

/** `automatic` is a figure that plays by itself. It needs no focus, and takes none. */
export type PlaybackState = RunState | 'automatic';

/** Which part of a run is shown. */
export interface Stretch {
  readonly at: number | null;
  readonly until: number | null;
  readonly loop: boolean;
  /** Whether the tick `at` is shown after its inputs. */
  readonly flapped?: boolean;
  readonly controls: string;
}

/**
 * Decides how time passes. A run is live, or a replay that pauses at `until`, or a loop that plays
 * from `at` to `until`, rests for a second and repeats. The reader's input makes any of them live.
 * A stretch with a slider and no `loop` is a loop that waits to be played, and stops at its end.
 */
export class Playback {
  readonly #run: AnyRun;
  #mode: 'live' | 'replay' | 'loop' = 'live';
  #stretch: Stretch | undefined;
  #from = 0;
  #until: number | null = null;
  /** The tick that the reader has gone to. A change of their numbers keeps it. */
  #chosenTick: number | null = null;
  /** Until the reader chooses, a loop is paused if they have asked for less motion. */
  #isLoopPaused: boolean | undefined;
  #restTicks = 0;
  #isVisible = false;
  #isHeld = false;
  #awaitsReader = false;
  /** Whether it was given inputs to play, by the markup or by `plan`. */
  #hasRecording = false;
  /** Whether the reader has taken over since it was opened. */
  isTakenOver = false;
  /** Whether the markup opens it where play has stopped. */
  opensStopped = false;
  /** A server has no media queries. */
  readonly #reducedMotion = globalThis.matchMedia?.(REDUCED_MOTION);

  constructor(run: AnyRun) {
    this.#run = run;
  }

  get isLoop(): boolean {
    return this.#mode === 'loop';
  }

  get isScrubbed(): boolean {
    return this.#stretch?.controls === 'scrub';
  }

  get hasChosenTick(): boolean {
    return this.#chosenTick !== null;
  }

  /** Whether it plays by itself, again and again. */
  get repeats(): boolean {
    return this.isLoop && Boolean(this.#stretch?.loop);
  }

  /** A loop with no `until` ends a second after its last input. */
  get loopTicks(): { from: number; to: number } {
    const from = this.#from;
    return { from, to: this.#until ?? Math.max(this.#run.lastInputTick, from) + this.#second };
  }

  get state(): PlaybackState {
    if (!this.isLoop) return this.#run.state;
    return (this.#isLoopPaused ?? this.#reducedMotion?.matches) ? 'paused' : 'automatic';
  }

  /** Whether it needs frames. */
  get isMoving(): boolean {
    if (this.#isHeld) return false;
    return this.isLoop ? this.#isVisible && this.state === 'automatic' : this.#run.moving;
  }

  /** Whether it is paused after Take over, with no input ahead. */
  get awaitsReader(): boolean {
    const run = this.#run;
    return this.#awaitsReader && run.state === 'paused' && run.lastInputTick < run.tick;
  }

  /** Whether the reader's own game is running: not a replay, a rescue, a pilot's game, or ticks that they have rewound over. */
  get isReaderPlaying(): boolean {
    const run = this.#run;
    if (this.state !== 'running' || this.#mode !== 'live' || Reflect.get(run, 'pilot'))
      return false;
    return (this.isTakenOver || !this.#hasRecording) && run.tick === run.reached;
  }

  get #second(): number {
    return Math.round(1 / this.#run.timing.stepSeconds);
  }

  /**
   * Starts the next generation, by calling `reset`. With no stretch, it is Ready for live play. With `keepsPlace`, as
   * when a reader tunes it, a loop goes on from the same tick, and stays paused if it was.
   */
  open(reset: () => void, stretch?: Stretch, keepsPlace = false): void {
    const run = this.#run;
    const { at = null, until = null, loop } = stretch ?? {};
    if (!keepsPlace || at !== this.#stretch?.at) this.#chosenTick = null;
    const keptTick = this.#chosenTick ?? (keepsPlace && this.repeats && loop ? run.tick : null);
    this.#stretch = stretch;
    this.#mode = loop || this.isScrubbed ? 'loop' : until === null ? 'live' : 'replay';
    this.#from = at ?? 0;
    this.#until = until;
    if (keptTick === null) this.#isLoopPaused = loop ? undefined : true;
    this.#restTicks = 0;
    this.#awaitsReader = this.isTakenOver = false;
    reset();
    this.#hasRecording = run.lastInputTick >= 0;
    if (at !== null || this.isLoop) run.goTo(this.#from);
    if (stretch && !keepsPlace) this.opensStopped = run.hasStopped;
    // The reader's numbers may lose the game before `at`, and then the loop shows how.
    if (keepsPlace && run.hasStopped) this.#from = 0;
    if (this.isScrubbed) this.#until = run.lookAhead(this.loopTicks.to);
    if (keptTick !== null) run.goTo(keptTick);
    this.#showFlap();
    this.#syncLoop();
  }

  /** No time passes while it is held, which is for as long as its inputs are being worked out. */
  hold(isHeld: boolean): void {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.#syncLoop();
    if (isHeld || this.isLoop || this.#run.state !== 'running') return;
    // Frames are asked for only at a change of state.
    this.#run.pause();
    this.#run.resume();
  }

  /** Tells it whether the field is in view in a visible page. */
  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#syncLoop();
  }

  advance(ticks: number): void {
    const run = this.#run;
    if (this.#isHeld) return;
    if (this.isLoop) return this.#advanceLoop(ticks);
    const left = this.#mode === 'replay' ? (this.#until ?? 0) - run.tick : 0;
    run.advance(left > 0 ? Math.min(ticks, left) : ticks);
    if (left > 0 && run.tick === this.#until) run.pause({ inspecting: true });
  }

  pause(): void {
    this.#isLoopPaused = true;
    this.#run.pause();
  }

  resume(): void {
    this.#isLoopPaused = false;
    this.#awaitsReader = false;
    this.#chosenTick = null;
    const { from, to } = this.loopTicks;
    if (this.isLoop && !this.repeats && this.#run.tick >= to) this.#run.goTo(from);
    if (this.isLoop) this.#syncLoop();
    else this.#run.resume();
  }

  step(ticks: number): void {
    this.#stopToInspect();
    this.#run.step(ticks);
  }

  seek(tick: number): void {
    this.#stopToInspect();
    this.#run.seek(tick);
    this.#showFlap();
  }

  /** Goes to any tick, or as near to it as play leads. */
  goTo(tick: number): void {
    this.#stopToInspect();
    this.#chosenTick = tick;
    this.#run.goTo(tick);
    this.#showFlap();
  }

  /** Call this before an input of the reader's. */
  goLive(): void {
    this.#mode = 'live';
    this.isTakenOver = true;
  }

  plan(inputs?: readonly unknown[], until: number | null = null): void {
    if (this.#run.state === 'paused') {
      this.#mode = until === null ? 'live' : 'replay';
      this.#until = until;
      this.#hasRecording = Boolean(inputs?.length);
      this.#awaitsReader = this.isTakenOver = until === null && !inputs?.length;
    }
    this.#run.plan(inputs);
  }

  #stopToInspect(): void {
    this.#isLoopPaused = true;
    this.#chosenTick = null;
    this.#restTicks = 0;
  }

  #showFlap(): void {
    const { flapped, at } = this.#stretch ?? {};
    if (flapped && this.#run.tick === at) this.#run.showInputs();
  }

  #advanceLoop(ticks: number): void {
    const run = this.#run;
    const { from, to } = this.loopTicks;
    if (this.#restTicks > 0) {
      // A lost flyer may still be falling.
      run.advance(ticks);
      this.#restTicks -= ticks;
      if (this.#restTicks <= 0) run.seek(Math.min(from, run.reached));
    } else {
      run.advance(Math.min(ticks, Math.max(to - run.tick, 0)));
      const isOver = run.hasStopped || run.tick >= to;
      if (this.repeats) this.#restTicks = isOver ? this.#second : 0;
      else if (isOver) this.goTo(run.tick);
      else this.#chosenTick = run.tick;
    }
    this.#syncLoop();
  }

  /** A loop's run is Running only while it moves and is not resting. */
  #syncLoop(): void {
    if (!this.isLoop) return;
    if (this.isMoving && this.#restTicks <= 0) this.#run.resume();
    else this.#run.pause();
  }
}
