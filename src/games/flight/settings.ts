import { findRules, usesSeed } from '../../core/flight-options.js';
import { SEED, wholeUpTo } from '../../core/limits.js';
import {
  CENTERED,
  FIELD_PIXELS_HIGH,
  MAX_GAPS,
  maxGapHeight,
  STAGES,
  type Gaps,
  type Stage,
} from '../../core/standard/course.js';
import { BUG_NAMES, type BugName } from './bug-names.js';
import { TUNINGS, type Tuning } from '../../core/standard/tuning.js';
import {
  EXACT_TEXT,
  anyOf,
  numberIn,
  oneOf,
  SWITCH,
  type Format,
} from '../../ui/settings/formats.js';
import {
  attributeNamesOf,
  attributeOf,
  namesOf,
  type Setting,
  type Settings,
} from '../../ui/settings/settings.js';
import { MAX_INPUTS, readChoice, readList, readTicks, TICK } from '../../ui/settings/typed-text.js';
import { RESERVED_NAMES } from '../../ui/settings/read-settings.js';
import { isFigure, SHARED_SETTINGS, type SharedValues } from '../shell/settings.js';
import { LOOKS, type LookName } from './looks/index.js';
import type { RuleSet } from './rule-set.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import { sayToAuthor } from './words.js';

const OVERLAYS = ['hitboxes', 'trail', 'arc', 'velocity', 'axes', 'frames'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** All that an author can set on `<gap-flight>`. */
export interface FlightValues extends Tuning, SharedValues {
  readonly rules: RulesName | RuleSet;
  readonly stages: readonly Stage[];
  readonly gaps: Gaps;
  readonly seed: number | null;
  readonly bug: BugName | 'none' | null;
  readonly fps: number | null;
  readonly replay: readonly number[] | 'auto';
  readonly look: LookName | null;
  readonly flyerSrc: string | null;
  readonly show: readonly Overlay[];
  readonly remember: boolean;
}

const ruleSetOf = ({ rules }: Pick<FlightValues, 'rules'>): RuleSet => findRules(rules, RULE_SETS);

export const isRandom = (values: FlightValues): boolean => usesSeed(ruleSetOf(values), values);

const isTunable = (values: FlightValues): boolean => Boolean(ruleSetOf(values).tunable);

/** A grid of characters has no room for a picture. */
const isInPixels = (values: FlightValues): boolean => ruleSetOf(values).units.length === 'px';

const tuning = (name: keyof Tuning): Setting<number, FlightValues> => ({
  format: numberIn(TUNINGS[name]),
  initial: TUNINGS[name].initial,
  resetsRun: true,
  applies: isTunable,
});

const GAPS: Format<Gaps> = {
  input: 'text',
  read(text) {
    const word = readChoice(text, ['random'] as const);
    return word.fault ? readList(text, MAX_GAPS, wholeUpTo(FIELD_PIXELS_HIGH)) : word;
  },
  takes: (attribute) => sayToAuthor('takes.gaps', { attribute, most: MAX_GAPS }),
};

const REPLAY: Format<FlightValues['replay']> = {
  input: 'text',
  read(text) {
    const word = readChoice(text, ['auto'] as const);
    return word.fault ? readTicks(text) : word;
  },
  takes: (attribute) => sayToAuthor('takes.replay', { attribute, most: MAX_INPUTS, max: TICK.max }),
};

const NONE = Object.freeze([]);

export const FLIGHT_SETTINGS: Settings<FlightValues> = {
  rules: {
    format: oneOf(Object.keys(RULE_SETS) as RulesName[]),
    initial: 'standard',
    resetsRun: true,
    checkObject: (rules) => ruleSetOf({ rules: rules as RuleSet }),
  },
  stages: {
    format: { ...anyOf(STAGES, { pipes: 'pairs' }), none: 'none' },
    initial: Object.freeze([...STAGES]),
    resetsRun: true,
    applies: isTunable,
  },
  gravity: tuning('gravity'),
  flapVelocity: tuning('flapVelocity'),
  pairSpeed: { ...tuning('pairSpeed'), alias: 'pipe-speed' },
  gapHeight: tuning('gapHeight'),
  spawnInterval: tuning('spawnInterval'),
  gaps: {
    format: GAPS,
    initial: CENTERED,
    resetsRun: true,
    applies: isTunable,
    fits: (gaps, { gapHeight }) => gaps.length > 0 && gapHeight <= maxGapHeight(gaps),
  },
  seed: {
    format: numberIn(SEED),
    initial: null,
    resetsRun: true,
    applies: isRandom,
    isNeeded: (values) => isRandom(values) && isFigure(values),
  },
  bug: {
    format: oneOf([...BUG_NAMES, 'none'] as const),
    initial: null,
    resetsRun: true,
    applies: ({ rules }) => rules === 'standard',
  },
  fps: { format: numberIn({ min: 1, max: 240, decimals: 0 }), initial: null, resetsRun: true },
  replay: { format: REPLAY, initial: NONE, resetsRun: true },
  ...SHARED_SETTINGS,
  look: {
    format: oneOf(Object.keys(LOOKS) as LookName[]),
    initial: null,
    fits: (look, values) => look === 'plain' || isInPixels(values),
  },
  flyerSrc: { format: EXACT_TEXT, initial: null, applies: isInPixels, isMarkupOnly: true },
  show: { format: anyOf(OVERLAYS), initial: NONE },
  remember: {
    format: SWITCH,
    initial: false,
    // Scores are stored under the rule set's name, so a script's own rules have none to store.
    applies: (values) =>
      typeof values.rules === 'string' && Boolean(ruleSetOf(values).scoreKeeping?.storable),
  },
};

const SHARED_NAMES = [...attributeNamesOf(SHARED_SETTINGS), 'replay', 'show'];
for (const name of attributeNamesOf(FLIGHT_SETTINGS))
  RESERVED_NAMES.set(
    name,
    sayToAuthor(SHARED_NAMES.includes(name) ? 'reserved.shared' : 'reserved'),
  );

export const RUN_SETTINGS = namesOf(FLIGHT_SETTINGS).filter(
  (name) => FLIGHT_SETTINGS[name].resetsRun,
);

/** Anyone can write a link, and it must not make the reader's browser fetch anything. */
export const MARKUP_ONLY_ATTRIBUTES = namesOf(FLIGHT_SETTINGS)
  .filter((name) => FLIGHT_SETTINGS[name].isMarkupOnly)
  .map(attributeOf);
