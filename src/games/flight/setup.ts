import { resolveOptions, type FlightOptions } from '../../core/flight-options.js';
import { SEED } from '../../core/limits.js';
import { TUNABLE_NAMES } from '../../core/tunable.js';
import type { SettingsController } from '../../ui/element/settings.js';
import { attributesOf } from '../../ui/settings/markup.js';
import { readSettings } from '../../ui/settings/read-settings.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import { FLIGHT_SETTINGS, isRandom, RUN_SETTINGS, type FlightValues } from './settings.js';

const COURSE_SETTINGS = ['rules', 'stages', 'gaps', ...TUNABLE_NAMES] as const;

/** Works out each run's options from the markup, a link and the reader's tunings. */
export class Setup {
  readonly #settings: SettingsController<FlightValues>;
  /** The one option that has no attribute, and the rules that it was given for. */
  #draws: Pick<FlightOptions, 'rules' | 'draws'> = {};

  constructor(settings: SettingsController<FlightValues>) {
    this.#settings = settings;
  }

  /** Replaces every option. It throws, and changes nothing, unless the attributes can hold them. */
  writeOptions(options: FlightOptions<RulesName>): void {
    const { rules, draws } = resolveOptions(options, RULE_SETS).options;
    const attributes = attributesOf(FLIGHT_SETTINGS, options as Partial<FlightValues>).filter(
      ([name]) => name !== 'rules',
    );
    const { given, problems } = readSettings(FLIGHT_SETTINGS, attributes, { rules: options.rules });
    // An option that these rules do not use, such as a seed, is no error.
    const refused = problems.find(({ fault }) => fault !== 'unused' && fault !== 'missing');
    if (refused) throw new RangeError(refused.format?.takes(refused.attribute));
    this.#draws = { rules, draws };
    this.#settings.writeAll(Object.fromEntries(RUN_SETTINGS.map((name) => [name, given[name]])));
  }

  /** A random course with no seed gets a new one each time, unless it is to keep one. */
  nextOptions(hasReplay: boolean, keptSeed?: number): FlightOptions {
    const { given, values } = this.#settings.read;
    return {
      ...Object.fromEntries(COURSE_SETTINGS.map((name) => [name, given[name]])),
      seed:
        values.seed ??
        (isRandom(values) ? (keptSeed ?? Math.floor(Math.random() * SEED.max)) : undefined),
      replay: hasReplay && values.replay !== 'auto' ? values.replay : [],
      draws: this.#draws.rules === values.rules ? this.#draws.draws : undefined,
    };
  }
}
