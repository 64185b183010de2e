import type { Box } from '../../core/box.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { FlightRun } from '../../core/flight-run.js';
import { hasStage } from '../../core/standard/course.js';
import { Game, type GameHost } from '../shell/game.js';
import type { Measures } from '../shell/measures.js';
import type { Control, Numbers, Status } from '../shell/panel.js';
import { isFigure } from '../shell/settings.js';
import { Playback, type Stretch } from '../shell/time/playback.js';
import type { Surface } from '../shell/view/canvas.js';
import { flightControls } from './controls.js';
import { FLIGHT_PLUGIN, PLUGIN_SETTINGS, type FlightPlugin } from './figure-plugin.js';
import { LOOKS } from './looks/index.js';
import { FLIGHT_THINGS, flightMeasures } from './measures.js';
import { FlyerPicture } from './paint/flyer-picture.js';
import { paintFlight, type PaintOptions } from './paint/paint.js';
import type { Look, RuleSet } from './rule-set.js';
import { RULE_SETS } from './rule-sets/index.js';
import { Scoreboard } from './scores/scoreboard.js';
import type { FlightValues } from './settings.js';
import { Setup } from './setup.js';
import { SoundCues } from './sound/cues.js';
import { flightNumbers } from './text/numbers.js';
import { announceFlight, flightStatus } from './text/status.js';

/** A flight, set up by an element's settings, as the shell plays it. */
export class FlightGame extends Game<FlightSnapshot, FlightValues, FlightPlugin> {
  /** Opening it for the first time makes generation 1. */
  readonly run = new FlightRun({}, RULE_SETS, 0);
  readonly playback = new Playback(this.run);
  readonly things = FLIGHT_THINGS;
  readonly swatches = ['ghost1', 'ghost2', 'ghost3'];
  readonly scoreboard = new Scoreboard(this.run, () => this.values);
  readonly cues = new SoundCues(this.run, this.host.element);
  readonly setup = new Setup(this.host.settings);
  readonly picture = new FlyerPicture(() => this.host.element.requestUpdate());
  protected override readonly pluginKey = FLIGHT_PLUGIN;
  protected override readonly pluginSettings = PLUGIN_SETTINGS;

  constructor(host: GameHost<FlightValues>) {
    super(host);
    this.onSettingsChange(true);
  }

  get #look(): Look {
    const { look } = this.values;
    return look ? LOOKS[look] : ((this.run.ruleSet as RuleSet).look ?? LOOKS.plain);
  }

  protected get wholeFrame(): Box {
    const { ruleSet } = this.run;
    return this.#look.frame?.(ruleSet) ?? { x: 0, y: 0, ...ruleSet.field };
  }

  /** A look whose units are not square keeps their shape in a `view`. */
  override get aspect(): number {
    const { aspect } = this.#look;
    const { width, height } = this.wholeFrame;
    return aspect ? (super.aspect * aspect * height) / width : super.aspect;
  }

  override get pictureSeconds(): number | null {
    const { fps } = this.values;
    return fps || this.#look.isStepped
      ? Math.max(this.run.timing.stepSeconds, fps ? 1 / fps : 0)
      : null;
  }

  override get notices(): readonly string[] {
    return [...super.notices, ...this.picture.notices];
  }

  get paintOptions(): PaintOptions {
    return {
      look: this.#look,
      frame: this.frame,
      picture: this.picture.loaded,
      show: this.values.show,
      isPlayable: this.panel !== 'none',
    };
  }

  /** After Take over, the reader's first flap also resumes. */
  get awaitsFlap(): boolean {
    return this.playback.awaitsReader && hasStage(this.run.options, 'flap');
  }

  /** Whether a flap would now begin a flight, as it does with `flap-to-start`. A recorded flight is still started by Start. */
  get flapStarts(): boolean {
    const { run, playback, values } = this;
    if (!values.flapToStart || !hasStage(run.options, 'flap') || this.panel === 'none')
      return false;
    return playback.state === 'ready' ? run.lastInputTick < 0 : playback.state === 'lost';
  }

  get next(): string {
    const canFlap = hasStage(this.run.options, 'flap') && this.panel !== 'none';
    const isOwn = this.playsOwnAgain && canFlap;
    const { state } = this.playback;
    if (state === 'running' || state === 'automatic') return canFlap ? 'flap' : 'pause';
    if ((this.awaitsFlap && canFlap) || this.flapStarts) return 'flap';
    // Reset would drop the reader's tunings, so Start plays again with them.
    const keepsTuning = this.isReaderTuned && !isFigure(this.values);
    if (state === 'lost') return isOwn ? 'own' : keepsTuning ? 'start' : 'reset';
    return state === 'ready' ? 'start' : 'resume';
  }

  get controls(): readonly Control[] {
    return flightControls(this);
  }

  override onFrame(): void {
    this.scoreboard.notePlay();
    const { cues, playback } = this;
    const isLive = cues.isOn && playback.isReaderPlaying && this.panel !== 'none';
    cues.follow(isLive, this.values.playbackRate);
  }

  flap(): void {
    const { run, playback } = this;
    if (this.awaitsFlap) playback.resume();
    if (this.flapStarts || (playback.state === 'automatic' && run.state !== 'running')) {
      // After a loss, or between two rounds of a loop, there is no flight to take over, so the reader gets a new one.
      if (playback.state !== 'ready') this.playOwn();
      run.start();
      if (this.values.flapToStart && run.state === 'running') this.flap();
    } else if (playback.state === 'lost' && run.canFlap) {
      // Where Flap is also Reset, it must pick a new seed.
      this.restart();
    } else if (playback.state !== 'paused' && run.canFlap) {
      if (run.state === 'running') playback.goLive();
      run.flap();
    }
  }

  override onSettingsChange(resetsRun: boolean): void {
    super.onSettingsChange(resetsRun);
    this.scoreboard.load();
  }

  describe(): Status {
    return flightStatus(this, this.shown, this.frame);
  }

  numbers(): Numbers {
    return flightNumbers(this, this.shown);
  }

  announce(change: 'state' | 'score', snapshot: FlightSnapshot): string {
    return announceFlight(this, change, snapshot);
  }

  measures(thing = ''): Measures {
    const { run, values, language } = this;
    const own = { rules: run.ruleSet, course: run.options, values, snapshot: this.shown };
    return this.plugin?.measures(own, thing) ?? flightMeasures(language, own, thing);
  }

  protected open(stretch: Stretch | undefined, keepsPlace: boolean): void {
    // A drag must not change the gap that it is dragging, but each flight of the reader's own is new.
    const keptSeed = keepsPlace && !this.isOwnPlay ? this.run.options.seed : undefined;
    const options = this.setup.nextOptions(stretch !== undefined, keptSeed);
    if (this.plugin) this.plugin.open(options, stretch, keepsPlace);
    else this.playback.open(() => this.run.reset(options), stretch, keepsPlace);
  }

  protected override paintAlone(surface: Surface, blend: number): void {
    paintFlight(surface, this.run, blend, this.paintOptions);
  }
}
