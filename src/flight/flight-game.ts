import { resolveOptions, type FlightOptions } from '../core/flight-options.js';
import type { FlightSnapshot } from '../core/flight-rules.js';
import { SEED } from '../core/limits.js';
import type { Tuning } from '../core/standard/tuning.js';
import { attributesOf } from '../settings/markup.js';
import { readSettings } from '../settings/read-settings.js';
import { namesOf } from '../settings/settings.js';
import type { Surface } from '../shell/canvas.js';
import type { Control, Game, Status } from '../shell/game.js';
import type { SettingsController } from '../shell/settings-controller.js';
import { sharedControls } from '../shell/shared-controls.js';
import { plain } from './looks/plain.js';
import { NamedRun } from './named-run.js';
import { Overrides } from './overrides.js';
import { paintFlight } from './paint.js';
import type { Look, RuleSet } from './rule-set.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import { Scoreboard } from './scoreboard.js';
import { FLIGHT_SETTINGS, isFigure, isRandom, type FlightValues } from './settings.js';
import { announceFlight, flightStatus } from './status.js';
import { say } from './words.js';

const RUN_SETTINGS = namesOf(FLIGHT_SETTINGS).filter((name) => FLIGHT_SETTINGS[name].resetsRun);

/** A flight, set up by an element's settings, as the shell plays it. */
export class FlightGame implements Game<FlightSnapshot> {
  readonly run: NamedRun;
  readonly scoreboard: Scoreboard;
  readonly #settings: SettingsController<FlightValues>;
  /** The tunings that the reader has chosen. */
  readonly #tunings: Overrides;
  /** Whether the reader has left the author's figure for a flight of their own. */
  #isOwn = false;
  /** The one option that has no attribute, and the rules that it was given for. */
  #drawn: Pick<FlightOptions, 'rules' | 'draws'> = {};

  constructor(settings: SettingsController<FlightValues>) {
    this.#settings = settings;
    this.#tunings = new Overrides(settings);
    this.run = new NamedRun(this.#nextOptions());
    this.scoreboard = new Scoreboard(this.run, () => this.#values);
    this.#openFigure();
  }

  get #values(): FlightValues {
    return this.#settings.read.values;
  }

  get #look(): Look {
    return (this.run.ruleSet as RuleSet).look ?? plain;
  }

  get aspect(): number {
    const { width, height } = this.#look.frame(this.run.ruleSet);
    return this.#look.aspect ?? width / height;
  }

  get next(): string {
    const again = this.#isOwn && isFigure(this.#values) ? 'own' : 'reset';
    return { ready: 'start', running: 'flap', paused: 'resume', lost: again }[this.run.state];
  }

  get controls(): readonly Control[] {
    const { run } = this;
    const { keys, flapRepeats } = run.ruleSet;
    const isReady = run.state === 'ready';
    const own: Control = {
      name: 'own',
      label: say('own'),
      applies: true,
      isWide: true,
      act: () => this.flyOwn(),
    };
    return [
      { name: 'start', label: say('start'), applies: isReady, plays: true, act: () => run.start() },
      {
        name: 'flap',
        label: say('flap'),
        symbol: '↑',
        applies: run.canFlap,
        keys: [' ', 'arrowup', ...keys.flap],
        isInstant: true,
        repeats: flapRepeats,
        plays: isReady,
        act: () => this.flap(),
      },
      ...sharedControls(this, keys.pause),
      ...(isFigure(this.#values) ? [own] : []),
    ];
  }

  flap(): void {
    // Where Flap is Reset, it may pick a new seed, as the run's own Reset would not.
    if (this.run.state === 'lost' && this.run.canFlap) this.#restart();
    else this.run.flap();
  }

  /** Back to the markup. A game that is only to be played keeps the reader's tunings. */
  reset(): void {
    if (isFigure(this.#values)) this.#tunings.clear();
    this.reopen();
  }

  reopen(): void {
    this.#isOwn = false;
    this.#restart();
  }

  flyOwn(tuning: Partial<Tuning> = {}): void {
    this.#isOwn = true;
    this.tune(tuning);
  }

  tune(tuning?: Partial<Tuning>): void {
    if (tuning) this.#tunings.add(tuning);
    else this.#tunings.clear();
    this.#restart();
  }

  /** Replaces every option. It throws, and changes nothing, unless the attributes can hold them. */
  setOptions(options: FlightOptions<RulesName>): void {
    const { rules, draws } = resolveOptions(options, RULE_SETS).options;
    const attributes = attributesOf(FLIGHT_SETTINGS, { ...options, rules: undefined });
    // What is left over is an option that these rules have no use for, such as a seed.
    const { given, problems } = readSettings(FLIGHT_SETTINGS, attributes, { rules: options.rules });
    const refused = problems.find(({ fault }) => fault !== 'unused' && fault !== 'missing');
    if (refused) throw new RangeError(refused.format?.takes(refused.attribute));
    this.#drawn = { rules, draws };
    this.#settings.writeAll(Object.fromEntries(RUN_SETTINGS.map((name) => [name, given[name]])));
  }

  describe(snapshot: FlightSnapshot): Status {
    return flightStatus(this.run.ruleSet, snapshot, this.scoreboard);
  }

  readonly announce = announceFlight;

  paint(surface: Surface, blend: number): void {
    paintFlight(surface, this.run, blend, this.#look, this.#values.show);
  }

  #restart(): void {
    this.run.reset(this.#nextOptions());
    this.#openFigure();
  }

  #nextOptions(): FlightOptions<RulesName> {
    const { given, values } = this.#settings.read;
    const options = RUN_SETTINGS.filter((name) => name !== 'at').map((name) => [name, given[name]]);
    const picksSeed = values.seed === null && isRandom(values);
    if (this.#drawn.rules !== values.rules) this.#drawn = {};
    return {
      ...(Object.fromEntries(options) as FlightOptions<RulesName>),
      ...(picksSeed && { seed: Math.floor(Math.random() * (SEED.max + 1)) }),
      ...(this.#isOwn && { replay: [] }),
      draws: this.#drawn.draws,
    };
  }

  #openFigure(): void {
    const { run } = this;
    const { at } = this.#values;
    if (at === null || this.#isOwn) return;
    run.step(at);
    // `step` stops at a loss, but the tick may lie in the fall that follows it.
    run.advance(Math.max(at - run.reached, 0));
    run.seek(run.reached);
  }
}
