import type { Course, FlightRules } from './flight-rules.js';
import { ANY_TICK, checkList, checkNumber, SEED } from './limits.js';
import { CENTERED, checkGaps, checkStages, STAGES } from './standard/course.js';
import { POSE_NAMES, TUNABLE_NAMES } from './tunable.js';

export interface ResolvedOptions<Name extends string = string> extends Course {
  /** A rule set, or the name of one. */
  readonly rules: Name | FlightRules;
  /** The ticks at which to flap. */
  readonly replay: readonly number[];
}

export type FlightOptions<Name extends string = string> = Partial<ResolvedOptions<Name>>;

export type NamedRules = Readonly<Record<string, FlightRules>>;

/** A list of flaps as a run keeps it: ascending, and each tick once. */
export function checkFlaps(name: string, flaps: unknown): number[] {
  return [...new Set(checkList(name, flaps, () => ANY_TICK))].sort((a, b) => a - b);
}

const METHODS = ['ready', 'start', 'flap', 'step', 'measure', 'pairStep', 'hitbox'] as const;

/** The one place where a name becomes a rule set. */
export function findRules(given: string | FlightRules, named: NamedRules): FlightRules {
  const rules = typeof given === 'string' ? named[given] : given;
  if (rules?.timing && METHODS.every((method) => typeof rules[method] === 'function')) return rules;
  throw new RangeError(
    `rules must be a whole rule set, or one of ${Object.keys(named).join(', ')}`,
  );
}

/** Whether a flight depends on its seed. */
export const usesSeed = (rules: FlightRules, { gaps }: Pick<Course, 'gaps'>): boolean =>
  Boolean(rules.seeded) || gaps === 'random';

/** Whether anything that an author may change differs from the rules' own. */
export const isTuned = ({ tunables = {} }: FlightRules, course: Course): boolean =>
  (course.stages ?? STAGES).length < STAGES.length ||
  TUNABLE_NAMES.some((name) => name in course && course[name] !== tunables[name]?.initial);

function checkTuned({ tunables = {} }: FlightRules, options: FlightOptions): Partial<Course> {
  const numbers = TUNABLE_NAMES.flatMap((name) => {
    const tunable = tunables[name];
    // A pose has no default to fill in, since the usual start may depend on the tunings.
    const isPose = POSE_NAMES.some((each) => each === name);
    const value = options[name] ?? (isPose ? undefined : tunable?.initial);
    return tunable && value !== undefined ? [[name, checkNumber(name, value, tunable)]] : [];
  });
  return { ...Object.fromEntries(numbers), stages: checkStages(options.stages ?? STAGES) };
}

/** Fills in the defaults. A bad option throws a RangeError that names it. */
export function resolveOptions(
  options: FlightOptions,
  named: NamedRules,
): { options: ResolvedOptions; rules: FlightRules } {
  const { rules: given = 'standard', seed = 1, replay = [], draws } = options;
  const rules = findRules(given, named);
  const { tunables, takesGaps, drawRange } = rules;
  const tuned = tunables ? checkTuned(rules, options) : {};
  const resolved: ResolvedOptions = {
    rules: given,
    seed: checkNumber('seed', seed, SEED),
    replay: Object.freeze(checkFlaps('replay', replay)),
    ...tuned,
    ...(takesGaps && { gaps: checkGaps(options.gaps ?? CENTERED, tuned.gapHeight ?? 0) }),
    ...(drawRange && { draws: Object.freeze(checkList('draws', draws ?? [], drawRange)) }),
  };
  for (const [key, value] of Object.entries<unknown>(options)) {
    if (value !== undefined && !Object.hasOwn(resolved, key)) {
      throw new RangeError(`${key} is not an option of these rules`);
    }
  }
  return { options: Object.freeze(resolved), rules };
}
