import type { FlightOptions } from '../../core/flight-options.js';
import type { Course, FlightSnapshot, FlightWorld } from '../../core/flight-rules.js';
import { snapshotOf } from '../../core/flight-snapshot.js';
import { hasStage } from '../../core/standard/course.js';
import { withKeyRepeat, tickAt } from '../examples/bugs.js';
import { Track } from '../examples/track.js';
import type { FlightState } from '../../games/flight/flight-state.js';
import { autoEnd, Autopilot, rulesFor } from './autopilot.js';
import type { GhostValues } from './settings.js';

/** A second flight on a game's clock. */
export class Ghost {
  readonly #game: FlightState;
  readonly autopilot: Autopilot;
  #track!: Track;
  #hasOwnReplay = false;
  fps: number | null = null;

  constructor(game: FlightState, onChange: () => void) {
    this.#game = game;
    this.autopilot = new Autopilot(onChange);
  }

  get track(): Track {
    return this.#track;
  }

  get hasPairs(): boolean {
    return hasStage(this.#game.run.options, 'pairs');
  }

  get world(): FlightWorld {
    const { run } = this.#game;
    const track = this.#track;
    if (run.state === 'ready') return track.ready;
    return track.worldAt(tickAt(track.rules, run.tick * run.timing.stepSeconds));
  }

  /** A ghost stops when its game is lost. */
  get snapshot(): FlightSnapshot {
    const { state, generation } = this.#game.run;
    return snapshotOf(
      this.#track.rules,
      this.world,
      state === 'lost' ? 'paused' : state,
      generation,
    );
  }

  /** Starts again from the game's settings, with the ghost's own on top. */
  open(own: Partial<GhostValues>): void {
    const { run, values: inherited } = this.#game;
    const values = { ...inherited, ...own } as typeof inherited;
    const rules = rulesFor(values);
    const course = { ...run.options, ...own } as FlightOptions & Course;
    const end = values.until ?? autoEnd(run.ruleSet, values.at ?? 0);
    if (own.replay !== 'auto') this.autopilot.cancel();
    const presses =
      own.replay === 'auto'
        ? this.autopilot.pressesFor(values, course, tickAt(rules, end * run.timing.stepSeconds))
        : (own.replay ?? []);
    this.fps = values.fps;
    this.#hasOwnReplay = Boolean(own.replay);
    this.#track = new Track(rules, course, withKeyRepeat(rules, presses));
  }

  /** `presses` are the game's ticks. The ghost gets them at the same moments. */
  follow(presses: readonly number[]): void {
    if (this.#hasOwnReplay) return;
    const { rules } = this.#track;
    const { stepSeconds } = this.#game.run.timing;
    this.#track.setFlaps(
      withKeyRepeat(
        rules,
        presses.map((tick) => tickAt(rules, tick * stepSeconds)),
      ),
    );
  }
}
