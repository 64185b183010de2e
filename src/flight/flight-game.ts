import type { FlightSnapshot } from '../core/flight-rules.js';
import type { FlightRun } from '../core/flight-run.js';
import { hasStage } from '../core/standard/course.js';
import { say } from '../settings/words.js';
import type { Surface } from '../shell/canvas.js';
import type { Control, Game, Numbers, Panel, Status } from '../shell/game.js';
import type { LanguageController } from '../shell/language.js';
import type { SettingsController } from '../shell/settings-controller.js';
import type { Language } from '../words/language.js';
import { flightControls } from './controls.js';
import { Figure } from './figure.js';
import { FlyerPicture } from './flyer-picture.js';
import { LOOKS } from './looks/index.js';
import type { Loop } from './loop.js';
import { frameOf, paintFlight } from './paint.js';
import { flightNumbers } from './readout.js';
import type { Look, RuleSet } from './rule-set.js';
import { Scoreboard } from './scoreboard.js';
import { isFigure, type FlightValues } from './settings.js';
import { announceFlight, flightStatus } from './status.js';

/** A flight, set up by an element's settings, as the shell plays it. */
export class FlightGame implements Game<FlightSnapshot> {
  readonly figure: Figure;
  readonly run: FlightRun;
  readonly scoreboard: Scoreboard;
  readonly picture: FlyerPicture;
  readonly #settings: SettingsController<FlightValues>;
  readonly #language: LanguageController;

  /** `onChange` is for what the run does not tell of, such as a picture that has loaded. */
  constructor(
    settings: SettingsController<FlightValues>,
    language: LanguageController,
    onChange: () => void,
  ) {
    this.#language = language;
    this.#settings = settings;
    this.figure = new Figure(settings, onChange);
    this.run = this.figure.run;
    this.scoreboard = new Scoreboard(this.run, () => this.#values);
    this.picture = new FlyerPicture(onChange);
  }

  get #values(): FlightValues {
    return this.#settings.read.values;
  }

  get #look(): Look {
    const { look } = this.#values;
    return look ? LOOKS[look] : ((this.run.ruleSet as RuleSet).look ?? LOOKS.plain);
  }

  get language(): Language {
    return this.#language.current;
  }

  get aspect(): number {
    const { width, height } = frameOf(this.#look, this.run.ruleSet);
    return this.#look.aspect ?? width / height;
  }

  get panel(): Panel {
    return this.#values.controls;
  }

  get autoplay(): Loop | null {
    return this.figure.loop;
  }

  get notices(): readonly string[] {
    const { linkNotices, loop, opensLost } = this.figure;
    const stuck = loop && opensLost ? [say('loop.lost', { tick: this.run.lossTick ?? 0 })] : [];
    return [...linkNotices, ...stuck, ...this.picture.notices];
  }

  get next(): string {
    const { run, autoplay, figure } = this;
    const canFlap = hasStage(run.options, 'flap') && this.panel !== 'none';
    if (autoplay?.isHeld) return 'resume';
    if (autoplay) return canFlap ? 'flap' : 'pause';
    const again =
      (figure.isOwn || figure.opensLost) && canFlap && isFigure(this.#values) ? 'own' : 'reset';
    return { ready: 'start', running: canFlap ? 'flap' : 'pause', paused: 'resume', lost: again }[
      run.state
    ];
  }

  get controls(): readonly Control[] {
    return flightControls(this, this.#values);
  }

  flap(): void {
    if (this.autoplay?.isHeld === false && this.run.state !== 'running') {
      // Between two rounds of a loop there is no flight to take over, so the reader gets a new one.
      this.figure.flyOwn();
      return this.run.start();
    }
    // Where Flap is Reset, it may pick a new seed, as the run's own Reset would not.
    if (this.run.state === 'lost' && this.run.canFlap) this.figure.restart();
    else this.run.flap();
  }

  advance(ticks: number): void {
    if (this.run.state === 'running') this.scoreboard.notePlay();
    this.figure.advance(ticks);
  }

  reset(): void {
    this.figure.reset();
  }

  reopen(): void {
    this.figure.reopen();
  }

  describe(snapshot: FlightSnapshot): Status {
    return flightStatus(this, snapshot);
  }

  numbers(snapshot: FlightSnapshot): Numbers {
    return flightNumbers(this, snapshot);
  }

  announce(change: 'state' | 'score', snapshot: FlightSnapshot): string {
    return announceFlight(this.language, change, snapshot);
  }

  paint(surface: Surface, blend: number): void {
    const dress = { look: this.#look, picture: this.picture.image, show: this.#values.show };
    paintFlight(surface, this.run, blend, dress);
  }
}
