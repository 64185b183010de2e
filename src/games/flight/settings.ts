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
import { TUNABLES } from '../../core/standard/tuning.js';
import type { Pose, TunableName, Tuning } from '../../core/tunable.js';
import {
  EXACT_TEXT,
  anyOf,
  numberIn,
  oneOf,
  SWITCH,
  tunableSetting,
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
import { isFigure, NONE, SHARED_SETTINGS, type SharedValues } from '../shell/settings.js';
import { LOOKS, type LookName } from './looks/index.js';
import type { RuleSet } from './rule-set.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import { sayToAuthor } from './words.js';

const OVERLAYS = ['hitboxes', 'trail', 'arc', 'velocity', 'axes', 'frames', 'y'] as const;
export type Overlay = (typeof OVERLAYS)[number];

const MOVABLE = ['flyer', 'pair'] as const;

/** All that an author can set on `<gap-flight>`. */
export interface FlightValues extends Tuning, Pose, SharedValues {
  readonly rules: RulesName | RuleSet;
  readonly stages: readonly Stage[];
  readonly gaps: Gaps;
  readonly seed: number | null;
  readonly bug: BugName | 'none' | null;
  readonly fps: number | null;
  readonly replay: readonly number[] | 'auto';
  readonly flapped: boolean;
  readonly look: LookName | null;
  readonly flyerSrc: string | null;
  readonly show: readonly Overlay[];
  readonly movable: readonly (typeof MOVABLE)[number][];
  readonly flapToStart: boolean;
  readonly remember: boolean;
}

const ruleSetOf = ({ rules }: Pick<FlightValues, 'rules'>): RuleSet => findRules(rules, RULE_SETS);

export const isRandom = (values: FlightValues): boolean => usesSeed(ruleSetOf(values), values);

/** A grid of characters has no room for a picture. */
const isInPixels = (values: FlightValues): boolean => ruleSetOf(values).units.length === 'px';

/** Each rule set has its own range and default for it. */
const tunable = (name: TunableName): Setting<number, FlightValues> => ({
  ...tunableSetting(TUNABLES[name]),
  applies: (values) => Boolean(ruleSetOf(values).tunables?.[name]),
  under(values) {
    const { tunables, flapRestarts } = ruleSetOf(values);
    const own = tunables?.[name];
    const isFlap = name === 'startVelocity' && flapRestarts;
    return own && tunableSetting(isFlap ? { ...own, initial: values.flapVelocity } : own);
  },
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
    applies: (values) => Boolean(ruleSetOf(values).tunables),
  },
  gravity: tunable('gravity'),
  flapVelocity: tunable('flapVelocity'),
  pairSpeed: { ...tunable('pairSpeed'), alias: 'pipe-speed' },
  gapHeight: tunable('gapHeight'),
  spawnInterval: tunable('spawnInterval'),
  startY: tunable('startY'),
  startVelocity: tunable('startVelocity'),
  startPairX: tunable('startPairX'),
  gaps: {
    format: GAPS,
    initial: CENTERED,
    resetsRun: true,
    applies: (values) => Boolean(ruleSetOf(values).takesGaps),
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
  flapped: {
    format: SWITCH,
    initial: false,
    resetsRun: true,
    fits: (isOn, { at }) => !isOn || at !== null,
    whyUnfit: () => sayToAuthor('flappedAt'),
  },
  look: {
    format: oneOf(Object.keys(LOOKS) as LookName[]),
    initial: null,
    fits: (look, values) => look === 'plain' || isInPixels(values),
  },
  flyerSrc: { format: EXACT_TEXT, initial: null, applies: isInPixels, isMarkupOnly: true },
  show: { format: anyOf(OVERLAYS), initial: NONE },
  movable: { format: anyOf(MOVABLE, { bird: 'flyer', pipe: 'pair' }), initial: NONE },
  flapToStart: { format: SWITCH, initial: false },
  remember: {
    format: SWITCH,
    initial: false,
    // Scores are stored under the rule set's name, so a script's own rules have none to store.
    applies: (values) =>
      typeof values.rules === 'string' && Boolean(ruleSetOf(values).scoreKeeping?.storable),
  },
};

const SHARED_NAMES = [
  ...attributeNamesOf(SHARED_SETTINGS),
  'replay',
  'look',
  'show',
  'movable',
  'start-y',
];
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
