import type { Course } from './flight-rules.js';
import { checkList, checkNumber, SEED, TICK_COUNT } from './limits.js';
import { RULE_SETS, RULES_NAMES, type RulesName } from './rule-sets.js';
import { TUNING_NAMES, TUNINGS } from './standard/tuning.js';

export interface ResolvedOptions extends Course {
  readonly rules: RulesName;
  /** The ticks at which to flap. */
  readonly replay: readonly number[];
}

export type FlightOptions = Partial<ResolvedOptions>;

/** A list of flaps as a run keeps it: ascending, and each tick once. */
export function checkFlaps(name: string, flaps: unknown): number[] {
  return [...new Set(checkList(name, flaps, () => TICK_COUNT))].sort((a, b) => a - b);
}

/** Fills in the defaults. A bad option throws a RangeError that names it. */
export function resolveOptions(options: FlightOptions): ResolvedOptions {
  const { rules: name = 'standard', seed = 1, replay = [], draws } = options;
  if (!RULES_NAMES.includes(name)) {
    throw new RangeError(`rules must be one of ${RULES_NAMES.join(', ')}`);
  }
  const { tunable, drawRange } = RULE_SETS[name];
  const tuning = (tunable ? TUNING_NAMES : []).map((key): [string, number] => [
    key,
    checkNumber(key, options[key] ?? TUNINGS[key].initial, TUNINGS[key]),
  ]);
  const resolved: ResolvedOptions = {
    rules: name,
    seed: checkNumber('seed', seed, SEED),
    replay: Object.freeze(checkFlaps('replay', replay)),
    ...Object.fromEntries(tuning),
    ...(drawRange && { draws: Object.freeze(checkList('draws', draws ?? [], drawRange)) }),
  };
  for (const [key, value] of Object.entries<unknown>(options)) {
    if (value !== undefined && !Object.hasOwn(resolved, key)) {
      throw new RangeError(`${key} is not an option of the ${name} rules`);
    }
  }
  return Object.freeze(resolved);
}
