import type { RunEvent, RunSnapshot, Timing } from '../../core/run.js';
import { BaseElement } from '../../ui/element/base-element.js';
import type { Settings } from '../../ui/settings/settings.js';
import type { ListenerMethod } from './events.js';
import type { Game } from './game.js';
import type { Measures } from './measures.js';
import type { Inspection } from './panel.js';
import type { ControlsName, SharedValues } from './settings.js';
import type { Playback } from './time/playback.js';

/** What a script can set, read and do on every game, apart from what concerns the page. */
export abstract class RunElement<
  Snapshot extends RunSnapshot,
  Values extends SharedValues,
  Played extends Game<Snapshot, Values>,
> extends BaseElement<Values> {
  /**
   * The part of the field that is shown: x, y, width and height.
   * @attr view
   */
  declare view: readonly number[] | null;
  /**
   * Opens the game Paused at this tick.
   * @attr at
   */
  declare at: number | null;
  /**
   * A replay stops at this tick.
   * @attr until
   */
  declare until: number | null;
  /**
   * Plays by itself, again and again.
   * @attr loop
   */
  declare loop: boolean;
  /**
   * What stands under the field.
   * @attr controls
   */
  declare controls: ControlsName;
  /**
   * Applies the links of the reading text as the reader scrolls to them.
   * @attr follow
   */
  declare follow: boolean;
  /**
   * From 0.1 to 1. Slow motion takes the same steps, further apart.
   * @attr playback-rate
   */
  declare playbackRate: number;

  declare addEventListener: ListenerMethod<Snapshot, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<Snapshot, EventListenerOptions>;

  protected abstract get game(): Played;

  /** Plain data that later steps never change. */
  get snapshot(): Snapshot {
    return this.game.run.snapshot;
  }

  /** The snapshot of the frame that is drawn. With `fps`, it may be some ticks behind `snapshot`. */
  get shown(): Snapshot {
    return this.game.shown;
  }

  /** The tick of each point, up to the furthest tick reached. */
  get points(): number[] {
    return this.game.run.points;
  }

  /** The furthest tick that `seek` can go to. */
  get reached(): number {
    return this.game.run.reached;
  }

  get timing(): Timing {
    return this.game.run.timing;
  }

  /** The value of `replay` that repeats this run. */
  get recording(): Values['replay'] {
    return this.game.recording;
  }

  /** The reader's own numbers, from `tune` or from a drag. */
  get tuning(): Partial<Values> {
    return this.game.tuning;
  }

  /** @internal All that an author can set on it. */
  get settingsTable(): Settings<Values> {
    return this.settings.table;
  }

  /** @internal */
  get settingsValues(): Values {
    return this.settings.values;
  }

  /** @internal */
  get playback(): Playback {
    return this.game.playback;
  }

  /** @internal Whether the reader can play it. */
  get isPlayable(): boolean {
    return this.game.panel !== 'none';
  }

  /** @internal The names that a label can point at. */
  get things(): readonly string[] {
    return this.game.things;
  }

  /** @internal For the inspector. */
  get inspection(): Inspection | undefined {
    return this.game.inspect?.();
  }

  /** @internal An inspector says when it begins to show this game, and when it stops. */
  setInspector(inspector: Element, isShowing: boolean): void {
    this.game.inspectors[isShowing ? 'add' : 'delete'](inspector);
    this.requestUpdate();
  }

  /** The values of the frame that is drawn, by the names of live values. With `ghost1`, they are that ghost's. */
  measures(thing?: string): Measures {
    return this.game.measures(thing);
  }

  start(): void {
    this.game.run.start();
  }

  pause(): void {
    this.game.playback.pause();
    this.requestUpdate();
  }

  resume(): void {
    this.game.playback.resume();
    this.requestUpdate();
  }

  reset(): void {
    this.game.reset();
  }

  /** Plays the run again with a reader's numbers on top of the markup, or with none to drop them all. */
  tune(tuning?: Partial<Values>): void {
    this.game.tune(tuning);
  }

  /** Advances from Ready, Running or Paused, and leaves the game Paused. */
  step(ticks = 1): void {
    this.game.playback.step(ticks);
  }

  /** Goes to a tick already reached, as it was before that tick's inputs. */
  seek(tick: number): void {
    this.game.playback.seek(tick);
  }

  /** While Paused, replaces the inputs from this tick on. Play then pauses at `until`, if it is given. */
  plan(inputs?: Exclude<Values['replay'], 'auto'>, { until }: { until?: number } = {}): void {
    this.game.playback.plan(inputs as readonly unknown[] | undefined, until);
  }

  /** The snapshots of the ticks reached from `from` to `to`. */
  trace(from: number, to: number): Snapshot[] {
    return this.game.run.trace(from, to);
  }

  /** Calls the listener after each change of the run. Returns the function that stops it. */
  subscribe(listener: (event: RunEvent<Snapshot>) => void): () => void {
    return this.game.run.subscribe(listener);
  }
}
