import type { Surface } from '../../controllers/canvas.js';
import {
  resolveOptions,
  type FlightOptions,
  type ResolvedOptions,
} from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { FlightRun } from '../../core/flight-run.js';
import { SEED } from '../../core/limits.js';
import { RULE_SETS, type RulesName } from '../../core/rule-sets.js';
import {
  appliesToFlight,
  SETTING_NAMES,
  VIEW_SETTINGS,
  type Overlay,
  type SettingName,
  type Settings,
} from '../../settings/settings.js';
import { announceFlight, flightWords } from '../../views/flight/flight-words.js';
import { paintFlight } from '../../views/flight/paint-flight.js';
import { FLIGHT_VIEWS } from '../../views/flight/views.js';
import type { ButtonName, GameWords } from '../../views/game-words.js';
import type { Control } from '../game/controls.js';
import { GameElement } from '../game/game-element.js';
import { Scoreboard } from './scoreboard.js';

const RUN_SETTINGS = SETTING_NAMES.filter((name) => !VIEW_SETTINGS.includes(name));

/**
 * A Flappy-style game with exact rules.
 *
 * @tag gap-flight
 * @fires {CustomEvent<FlightSnapshot>} gap-flight-flap - A live flap took effect.
 */
export class GapFlight extends GameElement<FlightSnapshot, FlightRun> {
  static {
    this.expose(SETTING_NAMES);
  }

  /**
   * The rule set.
   * @attr rules
   */
  declare rules: RulesName;
  /**
   * Fixes a random course. With none, each Reset picks one.
   * @attr seed
   */
  declare seed: number | null;
  /**
   * In px/s², from 0 to 4000.
   * @attr gravity
   */
  declare gravity: number;
  /**
   * In px/s, from −1000 to 0.
   * @attr flap-velocity
   */
  declare flapVelocity: number;
  /**
   * In px/s, from 10 to 400.
   * @attr pair-speed
   */
  declare pairSpeed: number;
  /**
   * In px, from 16 to 240.
   * @attr gap-height
   */
  declare gapHeight: number;
  /**
   * In seconds, from 0.5 to 60.
   * @attr spawn-interval
   */
  declare spawnInterval: number;
  /**
   * The ticks at which the game flaps by itself.
   * @attr replay
   */
  declare replay: readonly number[];
  /**
   * Opens the game Paused at this tick.
   * @attr at
   */
  declare at: number | null;
  /**
   * What to draw over the field.
   * @attr show
   */
  declare show: readonly Overlay[];
  /**
   * Keeps the high scores between visits, under rules that have a list.
   * @attr remember
   */
  declare remember: boolean;

  /** The one option that has no attribute. */
  #draws: FlightOptions['draws'];
  #isWritingOptions = false;
  readonly #scoreboard = new Scoreboard(this);

  /** The options, with the defaults and the seed filled in. */
  get options(): ResolvedOptions {
    return this.run.options;
  }

  /** Every tick in the log. As the `replay` of the same options, it repeats the run. */
  get flaps(): number[] {
    return this.run.flaps;
  }

  /** The tick of each point, up to the furthest tick reached. */
  get points(): number[] {
    return this.run.points;
  }

  /** The furthest tick that `seek` can go to. */
  get reached(): number {
    return this.run.reached;
  }

  /** Greatest first, under rules that keep any. */
  get highScores(): number[] {
    return [...this.#scoreboard.scores(this.rules)];
  }

  flap(): void {
    // Where Flap is Reset, it is the element's Reset, which may pick a new seed.
    if (this.run.state === 'lost' && this.run.canFlap) this.reset();
    else this.run.flap();
  }

  /** Goes to a tick already reached, as it was before that tick's flap. */
  seek(tick: number): void {
    this.run.seek(tick);
  }

  /** While Paused, replaces the flaps from this tick on. With none, the player takes over. */
  plan(flaps?: readonly number[]): void {
    this.run.plan(flaps);
  }

  /** The snapshots of the ticks reached from `from` to `to`. */
  trace(from: number, to: number): FlightSnapshot[] {
    return this.run.trace(from, to);
  }

  /** Where the flyer goes from here, with a flap now or without. */
  forecast(ticks: number, options?: { flap?: boolean }): FlightSnapshot[] {
    return this.run.forecast(ticks, options);
  }

  /** Back to Ready. Options, if given, replace the old ones and are written to the attributes. */
  override reset(options?: FlightOptions): void {
    if (options) this.#writeOptions(options);
    this.run.reset(this.#nextOptions());
  }

  protected createRun(): FlightRun {
    const run = new FlightRun(this.#nextOptions());
    this.#scoreboard.watch(run);
    this.#openFigure(run);
    return run;
  }

  protected takesSetting(name: SettingName, rules?: RulesName): boolean {
    return appliesToFlight(name, rules);
  }

  protected override settingChanged(name: SettingName): void {
    if (!RUN_SETTINGS.includes(name) || this.#isWritingOptions) return;
    if (name === 'rules') this.#draws = undefined;
    if (!this.hasRun) return;
    this.reset();
    this.#openFigure(this.run);
  }

  protected get roles(): { begin: ButtonName; home: ButtonName } {
    return { begin: 'start', home: 'flap' };
  }

  protected get controls(): readonly Control[] {
    const { keys } = RULE_SETS[this.rules];
    const { state, canFlap } = this.run;
    return [
      { name: 'start', applies: state === 'ready', next: 'flap', act: () => this.start() },
      {
        name: 'flap',
        applies: canFlap,
        keys: [' ', 'arrowup', ...keys.flap],
        isInstant: true,
        // Where a flap starts the game, the next Space must not land on Start.
        next: state === 'running' ? undefined : 'flap',
        act: () => this.flap(),
      },
      ...this.sharedControls(keys.pause),
    ];
  }

  protected get aspect(): number {
    return FLIGHT_VIEWS[this.rules].aspect;
  }

  protected describe(snapshot: FlightSnapshot): GameWords {
    return flightWords(this.rules, snapshot, this.highScores);
  }

  protected announce(change: 'state' | 'score', snapshot: FlightSnapshot): string {
    return announceFlight(change, snapshot);
  }

  protected paint(surface: Surface, blend: number): void {
    paintFlight(surface, this.run, blend, this.show);
  }

  #nextOptions(): FlightOptions {
    const { values } = this.settings;
    const given = RUN_SETTINGS.filter((name) => name !== 'at').map((name) => [name, values[name]]);
    const picksSeed = this.seed === null && RULE_SETS[this.rules].seeded;
    return {
      ...(Object.fromEntries(given) as FlightOptions),
      ...(picksSeed && { seed: Math.floor(Math.random() * (SEED.max + 1)) }),
      draws: this.#draws,
    };
  }

  #writeOptions(options: FlightOptions): void {
    this.#draws = resolveOptions(options).draws;
    // Several attributes change, but the run resets once.
    this.#isWritingOptions = true;
    for (const name of RUN_SETTINGS) this.writeSetting(name, (options as Partial<Settings>)[name]);
    this.#isWritingOptions = false;
  }

  #openFigure(run: FlightRun): void {
    if (this.at === null) return;
    run.step(this.at);
    // `step` stops at a loss, but the tick may lie in the fall that follows it.
    run.advance(Math.max(this.at - run.reached, 0));
    run.seek(run.reached);
  }
}
