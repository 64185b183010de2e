import type { FlightOptions } from '../../../core/flight-options.js';
import type { Course, FlightSnapshot, FlightWorld } from '../../../core/flight-rules.js';
import { snapshotOf } from '../../../core/flight-snapshot.js';
import { hasStage } from '../../../core/standard/course.js';
import { withKeyRepeat, tickAt } from '../../examples/bugs.js';
import { shownSeconds } from '../../examples/display.js';
import { Track } from '../../examples/track.js';
import type { FlightState } from '../../../games/flight/flight-state.js';
import type { Flown } from '../../../games/flight/measures.js';
import type { FlightValues } from '../../../games/flight/settings.js';
import { autoEnd, Autopilot, rulesFor } from './autopilot.js';
import type { GhostValues } from './settings.js';

/** A second flight on a game's clock. */
export class Ghost {
  readonly #game: FlightState;
  readonly autopilot: Autopilot;
  #track!: Track;
  #course!: Course;
  #values!: FlightValues;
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

  get hasBegun(): boolean {
    return !this.#game.run.isAtStart;
  }

  /** At its game's present tick. */
  get snapshot(): FlightSnapshot {
    const { tick, timing } = this.#game.run;
    return this.#describe(this.#worldAfter(tick * timing.stepSeconds));
  }

  /** The world that is drawn. */
  get shownWorld(): FlightWorld {
    return this.worldShownWith(this.#game.run.currentWorld);
  }

  get shown(): Flown {
    return {
      rules: this.#track.rules,
      course: this.#course,
      values: this.#values,
      snapshot: this.#describe(this.shownWorld),
    };
  }

  /** The world that is drawn when its game is in this one. With `fps` it is that of the last frame, until the game is lost. */
  worldShownWith({ tick, loss }: FlightWorld): FlightWorld {
    const { stepSeconds } = this.#game.run.timing;
    return this.#worldAfter(
      this.fps && !loss ? shownSeconds(tick, this.fps, stepSeconds) : tick * stepSeconds,
    );
  }

  /** Starts again from the game's settings, with the ghost's own on top. */
  open(given: Partial<GhostValues>): void {
    const { run, values: inherited } = this.#game;
    // The name of another rule set gets a notice, since its field and its units differ.
    const own = typeof given.rules === 'string' ? { ...given, rules: inherited.rules } : given;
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
    this.#course = course;
    this.#values = values;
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

  #worldAfter(seconds: number): FlightWorld {
    const track = this.#track;
    if (!this.hasBegun) return track.ready;
    const { tick, timing, showsInputs } = this.#game.run;
    const world = track.worldAt(tickAt(track.rules, seconds));
    // Where its game is shown just after a flap, so is the ghost.
    return showsInputs && seconds === tick * timing.stepSeconds ? track.flapped(world) : world;
  }

  /** A ghost stops when its game is lost. */
  #describe(world: FlightWorld): FlightSnapshot {
    const { state, generation } = this.#game.run;
    return snapshotOf(this.#track.rules, world, state === 'lost' ? 'paused' : state, generation);
  }
}
