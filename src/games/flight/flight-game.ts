import type { Box, FlightSnapshot } from '../../core/flight-rules.js';
import { FlightRun } from '../../core/flight-run.js';
import { hasStage } from '../../core/standard/course.js';
import type { Tuning } from '../../core/standard/tuning.js';
import { say } from '../../ui/settings/words.js';
import type { Control, Game, GameHost, Numbers, Panel, Status } from '../shell/game.js';
import type { Surface } from '../shell/view/canvas.js';
import type { Language } from '../../ui/words/language.js';
import { flightControls } from './controls.js';
import type { FigureLink } from './figure-link.js';
import {
  FIGURE_PLUGIN,
  needsPlugin,
  type FigurePlugin,
  type PluginHolder,
} from './figure-plugin.js';
import { LOOKS } from './looks/index.js';
import { FlyerPicture } from './paint/flyer-picture.js';
import { paintFlight } from './paint/paint.js';
import { FlightPlayback } from './playback.js';
import type { Look, RuleSet } from './rule-set.js';
import { RULE_SETS } from './rule-sets/index.js';
import { Scoreboard } from './scores/scoreboard.js';
import { isFigure, type FlightValues } from './settings.js';
import { Setup } from './setup.js';
import { SoundCues } from './sound/cues.js';
import { flightNumbers } from './text/numbers.js';
import { announceFlight, flightStatus } from './text/status.js';
import { sayToAuthor } from './words.js';

/** A flight, set up by an element's settings, as the shell plays it. */
export class FlightGame implements Game<FlightSnapshot> {
  /** Opening it for the first time makes generation 1. */
  readonly run = new FlightRun({}, RULE_SETS, 0);
  readonly playback = new FlightPlayback(this.run);
  readonly scoreboard = new Scoreboard(this.run, () => this.values);
  readonly cues = new SoundCues(this.run);
  readonly setup: Setup;
  readonly picture: FlyerPicture;
  readonly #host: GameHost<FlightValues>;
  #attached: FigurePlugin | undefined;

  constructor(host: GameHost<FlightValues>) {
    this.#host = host;
    this.setup = new Setup(host.settings);
    this.picture = new FlyerPicture(() => host.element.requestUpdate());
    this.onSettingsChange(true);
  }

  get values(): FlightValues {
    return this.#host.settings.values;
  }

  get language(): Language {
    return this.#host.language.current;
  }

  get #look(): Look {
    const { look } = this.values;
    return look ? LOOKS[look] : ((this.run.ruleSet as RuleSet).look ?? LOOKS.plain);
  }

  get #frame(): Box {
    const { ruleSet } = this.run;
    const [x = 0, y = 0, width = 0, height = 0] = this.values.view ?? [];
    return width
      ? { x, y, width, height }
      : (this.#look.frame?.(ruleSet) ?? { x, y, ...ruleSet.field });
  }

  get #plugin(): FigurePlugin | undefined {
    return (this.#attached ??= (globalThis as PluginHolder)[FIGURE_PLUGIN]?.(
      this,
      this.#host.element,
    ));
  }

  get #isTuned(): boolean {
    return Object.keys(this.setup.tuning).length > 0;
  }

  /** The moment that is drawn, which with `fps` is the display's last frame. */
  get shown(): FlightSnapshot {
    return this.#plugin?.shown ?? this.run.snapshot;
  }

  get aspect(): number {
    const { width, height } = this.#frame;
    return (!this.values.view && this.#look.aspect) || width / height;
  }

  get legend(): unknown {
    return this.#plugin?.legend;
  }

  get panel(): Panel {
    return this.values.controls;
  }

  get notices(): readonly string[] {
    const isStuck = this.playback.isLoop && this.playback.opensLost && !this.#isTuned;
    return [
      ...(this.setup.link?.notices ?? []),
      ...(isStuck ? [sayToAuthor('lostLoop', { tick: this.run.lossTick ?? 0 })] : []),
      ...this.picture.notices,
      ...(!this.#plugin && (needsPlugin(this.values) || Reflect.get(this.#host.element, 'overlay'))
        ? [say('missing-script', { tag: 'gap-flight', script: 'gap-flight.js' })]
        : []),
    ];
  }

  get next(): string {
    const canFlap = hasStage(this.run.options, 'flap') && this.panel !== 'none';
    const isOwn =
      (this.setup.isOwnFlight || this.playback.opensLost) && canFlap && isFigure(this.values);
    const { state } = this.playback;
    if (state === 'running' || state === 'automatic') return canFlap ? 'flap' : 'pause';
    if (this.playback.awaitsFlap && canFlap) return 'flap';
    // Reset would drop the reader's tunings, so Start plays again with them.
    const keepsTuning = this.#isTuned && !isFigure(this.values);
    if (state === 'lost') return isOwn ? 'own' : keepsTuning ? 'start' : 'reset';
    return state === 'ready' ? 'start' : 'resume';
  }

  get controls(): readonly Control[] {
    return flightControls(this);
  }

  onFrame(): void {
    this.scoreboard.notePlay();
    const { cues, playback, run } = this;
    // A recorded flap that lies ahead makes it a replay.
    const isLive = cues.isOn && playback.state === 'running' && (run.flaps.at(-1) ?? 0) <= run.tick;
    cues.follow(isLive && this.panel !== 'none', this.values.playbackRate);
  }

  flap(): void {
    const { run, playback } = this;
    if (playback.state === 'automatic' && run.state !== 'running') {
      // Between two rounds of a loop there is no flight to take over, so the reader gets a new one.
      this.flyOwn();
      run.start();
    } else if (playback.state === 'lost' && run.canFlap) {
      // Where Flap is also Reset, it must pick a new seed.
      this.#restart();
    } else {
      playback.flap();
    }
  }

  /** Back to the markup. */
  reset(): void {
    this.follow(null);
  }

  follow(link: FigureLink | null): void {
    this.setup.setLink(link);
    this.onSettingsChange(true);
  }

  flyOwn(tuning: Partial<Tuning> = {}): void {
    this.setup.isOwnFlight = true;
    this.tune(tuning);
  }

  tune(tuning?: Partial<Tuning>): void {
    this.setup.tune(tuning);
    this.#restart(true);
  }

  onSettingsChange(resetsRun: boolean): void {
    if (resetsRun) {
      this.setup.isOwnFlight = false;
      this.#restart();
    }
    this.scoreboard.load();
  }

  describe(): Status {
    const status = flightStatus(this, this.shown, this.#frame);
    return { ...status, picture: Reflect.get(this.#host.element, 'description') || status.picture };
  }

  numbers(): Numbers {
    return flightNumbers(this, this.shown);
  }

  announce(change: 'state' | 'score', snapshot: FlightSnapshot): string {
    const isSilent = this.playback.isLoop || this.panel === 'none';
    return isSilent ? '' : announceFlight(this, change, snapshot);
  }

  paint(surface: Surface, blend: number): void {
    const options = {
      look: this.#look,
      frame: this.#frame,
      picture: this.picture.loaded,
      show: this.values.show,
    };
    if (this.#plugin) this.#plugin.paint(surface, blend, options);
    else paintFlight(surface, this.run, blend, options);
  }

  #restart(keepsPlace = false): void {
    const { setup } = this;
    (this.#plugin ?? this.playback).open(
      setup.nextOptions(),
      setup.isOwnFlight ? undefined : this.values,
      keepsPlace,
    );
  }
}
