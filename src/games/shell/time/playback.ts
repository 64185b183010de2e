import type { Ending, Progress, Run, RunSnapshot, RunState } from '../../../core/run.js';

/** Any run. `Omit` keeps only the public members, and the private ones differ between kinds of run. */
export type AnyRun<Snapshot extends RunSnapshot = RunSnapshot> = Omit<
  Run<Progress, Ending, Snapshot>,
  never
>;

/** `automatic` is a figure that plays by itself. It needs no focus, and takes none. */
export type PlaybackState = RunState | 'automatic';

/** Decides how time passes in a run. This one simply plays it. */
export class Playback<Played extends AnyRun = AnyRun> {
  constructor(protected readonly run: Played) {}

  get state(): PlaybackState {
    return this.run.state;
  }

  /** Whether it needs frames. */
  get isMoving(): boolean {
    return this.run.moving;
  }

  /** Tells it whether the field is in view in a visible page. */
  setVisible?(isVisible: boolean): void;

  advance(ticks: number): void {
    this.run.advance(ticks);
  }

  step(ticks: number): void {
    this.run.step(ticks);
  }

  pause(): void {
    this.run.pause();
  }

  resume(): void {
    this.run.resume();
  }
}
