import { resolveOptions, type FlightOptions } from '../../core/flight-options.js';
import { SEED } from '../../core/limits.js';
import { TUNING_NAMES, type Tuning } from '../../core/standard/tuning.js';
import type { SettingsController } from '../../ui/element/settings.js';
import { attributesOf } from '../../ui/settings/markup.js';
import { readSettings } from '../../ui/settings/read-settings.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import { FLIGHT_SETTINGS, isRandom, RUN_SETTINGS, type FlightValues } from './settings.js';

const COURSE_SETTINGS = ['rules', 'stages', 'gaps', ...TUNING_NAMES] as const;

/** Works out each run's options from the markup, a link and the reader's tunings. */
export class Setup {
  readonly #settings: SettingsController<FlightValues>;
  /** The one option that has no attribute, and the rules that it was given for. */
  #draws: Pick<FlightOptions, 'rules' | 'draws'> = {};

  constructor(settings: SettingsController<FlightValues>) {
    this.#settings = settings;
  }

  get tuning(): Partial<Tuning> {
    return this.#settings.layer('tuning') as Partial<Tuning>;
  }

  /** Adds to the reader's tunings, or with none removes them all. */
  tune(tuning?: Partial<Tuning>): void {
    this.#settings.setLayer('tuning', tuning && { ...this.tuning, ...tuning });
  }

  /** Replaces every option. It throws, and changes nothing, unless the attributes can hold them. */
  writeOptions(options: FlightOptions<RulesName>): void {
    const { rules, draws } = resolveOptions(options, RULE_SETS).options;
    const attributes = attributesOf(FLIGHT_SETTINGS, { ...options, rules: undefined });
    const { given, problems } = readSettings(FLIGHT_SETTINGS, attributes, { rules: options.rules });
    // An option that these rules do not use, such as a seed, is no error.
    const refused = problems.find(({ fault }) => fault !== 'unused' && fault !== 'missing');
    if (refused) throw new RangeError(refused.format?.takes(refused.attribute));
    this.#draws = { rules, draws };
    this.#settings.writeAll(Object.fromEntries(RUN_SETTINGS.map((name) => [name, given[name]])));
  }

  /** A random course with no seed gets a new one each time. */
  nextOptions(hasReplay: boolean): FlightOptions {
    const { given, values } = this.#settings.read;
    return {
      ...Object.fromEntries(COURSE_SETTINGS.map((name) => [name, given[name]])),
      seed: values.seed ?? (isRandom(values) ? Math.floor(Math.random() * SEED.max) : undefined),
      replay: hasReplay && values.replay !== 'auto' ? values.replay : [],
      draws: this.#draws.rules === values.rules ? this.#draws.draws : undefined,
    };
  }
}
