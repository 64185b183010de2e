import { resolveOptions, type FlightOptions } from '../core/flight-options.js';
import type { FlightSnapshot } from '../core/flight-rules.js';
import { SEED } from '../core/limits.js';
import { attributesOf } from '../settings/markup.js';
import { readSettings } from '../settings/read-settings.js';
import { namesOf } from '../settings/settings.js';
import type { Surface } from '../shell/canvas.js';
import type { Control, Game, Status } from '../shell/game.js';
import type { SettingsController } from '../shell/settings-controller.js';
import { sharedControls } from '../shell/shared-controls.js';
import { plain } from './looks/plain.js';
import { NamedRun } from './named-run.js';
import { paintFlight } from './paint.js';
import type { Look, RuleSet } from './rule-set.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import { Scoreboard } from './scoreboard.js';
import { FLIGHT_SETTINGS, ruleSetOf, type FlightValues } from './settings.js';
import { announceFlight, flightStatus } from './status.js';
import { say } from './words.js';

const RUN_SETTINGS = namesOf(FLIGHT_SETTINGS).filter((name) => FLIGHT_SETTINGS[name].resetsRun);

/** A flight, set up by an element's settings, as the shell plays it. */
export class FlightGame implements Game<FlightSnapshot> {
  readonly begin = 'start';
  readonly home = 'flap';
  readonly run: NamedRun;
  readonly scoreboard: Scoreboard;
  readonly #settings: SettingsController<FlightValues>;
  /** The one option that has no attribute, and the rules that it was given for. */
  #drawn: Pick<FlightOptions, 'rules' | 'draws'> = {};

  constructor(settings: SettingsController<FlightValues>) {
    this.#settings = settings;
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

  get controls(): readonly Control[] {
    const { run } = this;
    const { keys } = run.ruleSet;
    return [
      {
        name: 'start',
        label: say('start'),
        applies: run.state === 'ready',
        next: 'flap',
        act: () => run.start(),
      },
      {
        name: 'flap',
        label: say('flap'),
        symbol: '↑',
        applies: run.canFlap,
        keys: [' ', 'arrowup', ...keys.flap],
        isInstant: true,
        // Where a flap starts the game, the next Space must not land on Start.
        next: run.state === 'running' ? undefined : 'flap',
        act: () => this.flap(),
      },
      ...sharedControls(this, keys.pause),
    ];
  }

  flap(): void {
    // Where Flap is Reset, it is this Reset, which may pick a new seed.
    if (this.run.state === 'lost' && this.run.canFlap) this.reset();
    else this.run.flap();
  }

  reset(): void {
    this.run.reset(this.#nextOptions());
  }

  reopen(): void {
    this.reset();
    this.#openFigure();
  }

  /** Replaces every option. It throws, and changes nothing, unless the attributes can hold them. */
  setOptions(options: FlightOptions<RulesName>): void {
    const { rules, draws } = resolveOptions(options, RULE_SETS).options;
    const attributes = attributesOf(FLIGHT_SETTINGS, { ...options, rules: undefined });
    const [problem] = readSettings(FLIGHT_SETTINGS, attributes).problems;
    if (problem) throw new RangeError(problem.format?.takes(problem.attribute));
    this.#drawn = { rules, draws };
    const values: Partial<FlightValues> = options;
    this.#settings.writeAll(Object.fromEntries(RUN_SETTINGS.map((name) => [name, values[name]])));
  }

  describe(snapshot: FlightSnapshot): Status {
    return flightStatus(this.run.ruleSet, snapshot, this.scoreboard.scores);
  }

  readonly announce = announceFlight;

  paint(surface: Surface, blend: number): void {
    paintFlight(surface, this.run, blend, this.#look, this.#values.show);
  }

  #nextOptions(): FlightOptions<RulesName> {
    const { given, values } = this.#settings.read;
    const options = RUN_SETTINGS.filter((name) => name !== 'at').map((name) => [name, given[name]]);
    const picksSeed = values.seed === null && ruleSetOf(values).seeded;
    if (this.#drawn.rules !== values.rules) this.#drawn = {};
    return {
      ...(Object.fromEntries(options) as FlightOptions<RulesName>),
      ...(picksSeed && { seed: Math.floor(Math.random() * (SEED.max + 1)) }),
      draws: this.#drawn.draws,
    };
  }

  #openFigure(): void {
    const { run } = this;
    const { at } = this.#values;
    if (at === null) return;
    run.step(at);
    // `step` stops at a loss, but the tick may lie in the fall that follows it.
    run.advance(Math.max(at - run.reached, 0));
    run.seek(run.reached);
  }
}
