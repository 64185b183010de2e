import { findRules } from '../core/flight-options.js';
import { SEED } from '../core/limits.js';
import { TUNINGS, type Tuning } from '../core/standard/tuning.js';
import { anyOf, numberIn, oneOf, SWITCH, TICKS } from '../settings/formats.js';
import type { Setting, Settings } from '../settings/settings.js';
import { TICK } from '../settings/typed-text.js';
import { SHARED_SETTINGS, type SharedValues } from '../shell/settings.js';
import type { RuleSet } from './rule-set.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';

const OVERLAYS = ['hitboxes', 'trail', 'arc'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** All that an author can set on `<gap-flight>`. */
export interface FlightValues extends Tuning, SharedValues {
  readonly rules: RulesName | RuleSet;
  readonly seed: number | null;
  readonly replay: readonly number[];
  readonly at: number | null;
  readonly show: readonly Overlay[];
  readonly remember: boolean;
}

export const ruleSetOf = ({ rules }: Pick<FlightValues, 'rules'>): RuleSet =>
  findRules(rules, RULE_SETS);

export const isRandom = (values: FlightValues): boolean => Boolean(ruleSetOf(values).seeded);

/** Whether the markup shows a flight of the author's, and not just a game to play. */
export const isFigure = ({ replay, at }: FlightValues): boolean => replay.length > 0 || at !== null;

const tuning = (name: keyof Tuning): Setting<number, FlightValues> => ({
  format: numberIn(TUNINGS[name]),
  initial: TUNINGS[name].initial,
  resetsRun: true,
  applies: (values) => Boolean(ruleSetOf(values).tunable),
});

const NONE = Object.freeze([]);

export const FLIGHT_SETTINGS: Settings<FlightValues> = {
  rules: {
    format: oneOf(Object.keys(RULE_SETS) as RulesName[]),
    initial: 'standard',
    resetsRun: true,
    checkObject: (rules) => ruleSetOf({ rules: rules as RuleSet }),
  },
  seed: {
    format: numberIn(SEED),
    initial: null,
    resetsRun: true,
    applies: isRandom,
    isNeeded: (values) => isRandom(values) && isFigure(values),
  },
  gravity: tuning('gravity'),
  flapVelocity: tuning('flapVelocity'),
  pairSpeed: tuning('pairSpeed'),
  gapHeight: tuning('gapHeight'),
  spawnInterval: tuning('spawnInterval'),
  replay: { format: TICKS, initial: NONE, resetsRun: true },
  at: { format: numberIn(TICK), initial: null, resetsRun: true },
  ...SHARED_SETTINGS,
  show: { format: anyOf(OVERLAYS), initial: NONE },
  remember: {
    format: SWITCH,
    initial: false,
    // Scores are stored under the rule set's name, so a script's own rules have none to store.
    applies: (values) =>
      typeof values.rules === 'string' && Boolean(ruleSetOf(values).scoreKeeping?.storable),
  },
};
