import type { ReactiveElement } from 'lit';
import type { Box } from '../../core/box.js';
import type { RunSnapshot } from '../../core/run.js';
import type { LanguageController } from '../../ui/element/language.js';
import type { Layer, SettingsController } from '../../ui/element/settings.js';
import { quote } from '../../ui/settings/notices.js';
import { attributeOf, attributeText, type NameOf } from '../../ui/settings/settings.js';
import { say } from '../../ui/settings/words.js';
import type { Language } from '../../ui/words/language.js';
import type { Drawing } from './drawing.js';
import type { FigureLink } from './figure-link.js';
import {
  FIGURE_PLUGIN,
  needingPlugin,
  SHARED_PLUGIN_SETTINGS,
  type FigurePlugin,
} from './figure-plugin.js';
import type { Handle } from './handles.js';
import type { Measures } from './measures.js';
import type { Control, Inspection, Numbers, Status } from './panel.js';
import { isFigure, type Panel, type SharedValues } from './settings.js';
import type { AnyRun, Playback, Stretch } from './time/playback.js';
import type { Surface } from './view/canvas.js';
import { sayToAuthor } from './words.js';

/** What an element gives to its game. */
export interface GameHost<Values> {
  readonly settings: SettingsController<Values>;
  readonly language: LanguageController;
  readonly element: ReactiveElement;
}

/** A game, set up by an element's settings. The abstract members are all that a new game must supply. */
export abstract class Game<
  Snapshot extends RunSnapshot = RunSnapshot,
  Values extends SharedValues = SharedValues,
  Plugin extends FigurePlugin<Snapshot> = FigurePlugin<Snapshot>,
> {
  abstract readonly run: AnyRun<Snapshot>;
  abstract readonly playback: Playback;
  /** The names that a label can point at. The first is its default. */
  abstract readonly things: readonly string[];
  /** The colors of its own, beside those that every game has. */
  abstract readonly swatches: readonly string[];
  /** Whether the reader has left the author's run for one of their own. */
  isOwnPlay = false;
  /** Whether the change that is under way is no act of the reader's, and so is not announced. */
  isQuiet = false;
  /** Whether the reader has opened Options. */
  showsOptions = false;
  /** The inspectors that show it now. */
  readonly inspectors = new Set<Element>();
  protected readonly host: GameHost<Values>;
  protected readonly pluginKey: symbol = FIGURE_PLUGIN;
  protected readonly pluginSettings = SHARED_PLUGIN_SETTINGS;
  #link: FigureLink | null = null;
  #plugin: Plugin | undefined;

  constructor(host: GameHost<Values>) {
    this.host = host;
  }

  /** The name of the button where the reader's next press belongs. */
  abstract get next(): string;
  /** In the order of their buttons. */
  abstract get controls(): readonly Control[];
  /** The part of the world that is shown where there is no `view`. */
  protected abstract get wholeFrame(): Box;
  abstract describe(): Status;
  abstract numbers(): Numbers;
  /** What the live region says when the state or the score changes. */
  abstract announce(change: 'state' | 'score', snapshot: Snapshot): string;
  /** The numbers of the frame that is drawn, by name. Null is one that does not exist now. A thing may have its own. */
  abstract measures(thing?: string): Measures;
  /** Starts the next generation. With no stretch, it has no recorded input. */
  protected abstract open(stretch: Stretch | undefined, keepsPlace: boolean): void;
  /** For a game that is also in the small script, which has no plugin. `blend` is how far the present lies between this tick and the next. */
  protected paintAlone?(surface: Surface, blend: number): void;

  /** For the plugin and the inspector, unless the game has its own kind of each. */
  drawing?(blend: number): Drawing<Snapshot>;
  handles?(): Handle[];
  inspect?(): Inspection;
  /** Called just before time passes. */
  onFrame?(): void;

  get values(): Values {
    return this.host.settings.values;
  }

  get language(): Language {
    return this.host.language.current;
  }

  get panel(): Panel {
    const { controls } = this.values;
    return controls === 'scrub' ? 'none' : controls;
  }

  /** The link that is in force. */
  get link(): FigureLink | null {
    return this.#link;
  }

  /** The reader's own numbers, which lie on top of the markup and of any link. */
  get tuning(): Partial<Values> {
    return this.host.settings.layer('tuning') as Partial<Values>;
  }

  /** The part of the world that is shown. */
  get frame(): Box {
    return this.plugin?.frameIn(this.wholeFrame) ?? this.wholeFrame;
  }

  /** The field's width over its height. */
  get aspect(): number {
    const { width, height } = this.frame;
    return width / height;
  }

  /** The moment that is drawn. All that is said beside the picture is made from it. */
  get shown(): Snapshot {
    return this.plugin?.shown ?? this.run.snapshot;
  }

  /** How long each picture stays, in the game's time, if it does not change at every frame of the display. */
  get pictureSeconds(): number | null {
    return null;
  }

  /** The value of `replay` that repeats this run. */
  get recording(): Values['replay'] {
    return this.run.inputs;
  }

  /** What the author is told, beyond what is wrong with an attribute's text. */
  get notices(): readonly string[] {
    const { element } = this.host;
    const { table } = this.host.settings;
    const needing = (needingPlugin(this.values, this.pluginSettings) as NameOf<Values>[]).map(
      (name) =>
        quote([attributeOf(name), attributeText(table[name].format, this.values[name]) ?? '']),
    );
    if (Reflect.get(element, 'overlay')) needing.push('An overlay');
    return [
      ...(this.#link?.notices ?? []),
      ...(this.isStuck ? [sayToAuthor('stoppedLoop', { tick: this.run.tick })] : []),
      ...(this.plugin?.notices ??
        needing.map((what) => say('missing-script', { what, script: 'gap-flight.js' }))),
    ];
  }

  /** Whether the author's loop has nothing to play. */
  protected get isStuck(): boolean {
    const { isLoop, opensStopped } = this.playback;
    return isLoop && this.values.loop && opensStopped && !this.isReaderTuned;
  }

  /** Whether it is the reader's game, and not the author's figure. */
  get isReaders(): boolean {
    return !isFigure(this.values) || this.isOwnPlay || this.playback.isTakenOver;
  }

  /** Whether playing again means a game of the reader's own, since Reset would give them nothing to play. */
  protected get playsOwnAgain(): boolean {
    const { opensStopped, isTakenOver } = this.playback;
    return (
      isFigure(this.values) && (this.isOwnPlay || opensStopped || (isTakenOver && this.values.loop))
    );
  }

  protected get isReaderTuned(): boolean {
    return Object.keys(this.tuning).length > 0;
  }

  get plugin(): Plugin | undefined {
    return (this.#plugin ??= Reflect.get(globalThis, this.pluginKey)?.(this, this.host.element));
  }

  /** Back to the markup. */
  reset(): void {
    this.follow(null);
  }

  /** A link replaces the earlier link, and drops the reader's numbers. */
  follow(link: FigureLink | null): void {
    this.#link = link;
    this.#setTuning();
    this.#setLinked(link?.settings);
    if (link?.isMoment && this.#scrubTo(link)) return;
    this.onSettingsChange(true);
  }

  #setLinked(settings?: object): void {
    this.host.settings.setLayer('link', settings as Layer<Values> | undefined);
  }

  /** A link to a moment that lies on a figure's slider moves the thumb, so that the reader can still go back from there. */
  #scrubTo({ settings }: FigureLink): boolean {
    const { at: tick, controls, flapped } = this.values;
    if (controls !== 'scrub' || tick === null || flapped) return false;
    const others = Object.entries(settings).filter(([name]) => name !== 'at' && name !== 'until');
    this.#setLinked(Object.fromEntries(others));
    this.onSettingsChange(true);
    const { from, to } = this.playback.loopTicks;
    const isOnSlider = tick >= from && tick <= to;
    if (isOnSlider) this.playback.goTo(tick);
    else this.#setLinked(settings);
    return isOnSlider;
  }

  /** Goes to Ready for a game of the reader's own. */
  playOwn(tuning: Partial<Values> = {}): void {
    this.#setTuning(tuning);
    this.isOwnPlay = true;
    this.restart(true);
  }

  /** Plays the run again with more of the reader's numbers, or with none of them. */
  tune(tuning?: Partial<Values>): void {
    const { table } = this.host.settings;
    const names = tuning && (Object.keys(tuning) as (keyof Values)[]);
    this.#setTuning(tuning);
    if (!names?.length || names.some((name) => table[name].resetsRun)) this.restart(true);
  }

  onSettingsChange(resetsRun: boolean): void {
    // Of all the controls, only the slider changes how time passes.
    const isScrubbed = this.values.controls === 'scrub' && !this.isOwnPlay;
    if (!resetsRun && isScrubbed === this.playback.isScrubbed) return;
    this.isOwnPlay = false;
    this.restart();
  }

  paint(surface: Surface, blend: number): void {
    if (this.plugin) this.plugin.paint(surface, blend);
    else this.paintAlone?.(surface, blend);
  }

  /** A number that is `undefined` goes back to the author's. */
  #setTuning(tuning?: Partial<Values>): void {
    for (const name in tuning)
      if (!this.host.settings.table[name]) throw new RangeError(`${name} is not a setting`);
    const merged = Object.entries({ ...this.tuning, ...tuning });
    const kept = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
    this.host.settings.setLayer('tuning', tuning && (kept as Layer<Values>));
  }

  protected restart(keepsPlace = false): void {
    this.open(this.isOwnPlay ? undefined : this.values, keepsPlace);
  }
}
