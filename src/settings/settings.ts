import { SEED, type Range } from '../core/limits.js';
import { RULE_SETS, RULES_NAMES, type RulesName } from '../core/rule-sets.js';
import { TUNINGS, type Tuning } from '../core/standard/tuning.js';
import { TICK } from './typed-text.js';

const OVERLAYS = ['hitboxes', 'trail', 'arc'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** All that an author can set, by property name. */
export interface Settings extends Tuning {
  readonly rules: RulesName;
  readonly seed: number | null;
  readonly replay: readonly number[];
  readonly at: number | null;
  readonly playbackRate: number;
  readonly show: readonly Overlay[];
  readonly remember: boolean;
}

export type SettingName = keyof Settings;

export type Setting<Value = unknown> = { readonly initial: Value } & (
  | ({ readonly kind: 'number' } & Range)
  | { readonly kind: 'choice' | 'choices'; readonly choices: readonly string[] }
  | { readonly kind: 'ticks' | 'switch' }
);

export const SETTINGS: { readonly [Name in SettingName]: Setting<Settings[Name]> } = {
  rules: { kind: 'choice', choices: RULES_NAMES, initial: 'standard' },
  seed: { kind: 'number', ...SEED, initial: null },
  gravity: { kind: 'number', ...TUNINGS.gravity },
  flapVelocity: { kind: 'number', ...TUNINGS.flapVelocity },
  pairSpeed: { kind: 'number', ...TUNINGS.pairSpeed },
  gapHeight: { kind: 'number', ...TUNINGS.gapHeight },
  spawnInterval: { kind: 'number', ...TUNINGS.spawnInterval },
  replay: { kind: 'ticks', initial: Object.freeze([]) },
  at: { kind: 'number', ...TICK, initial: null },
  playbackRate: { kind: 'number', min: 0.1, max: 1, decimals: 2, initial: 1 },
  show: { kind: 'choices', choices: OVERLAYS, initial: Object.freeze([]) },
  remember: { kind: 'switch', initial: false },
};

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

/** The settings that change the view alone. A change to any other resets the run. */
export const VIEW_SETTINGS: readonly SettingName[] = ['playbackRate', 'show', 'remember'];

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Whether a setting means anything under a rule set. */
export function appliesToFlight(name: SettingName, rules: RulesName = 'standard'): boolean {
  const { tunable, scoreKeeping } = RULE_SETS[rules];
  if (name in TUNINGS) return Boolean(tunable);
  return name !== 'remember' || Boolean(scoreKeeping?.storable);
}

/** A property's value as attribute text, or null for no attribute. */
export function attributeText(name: SettingName, value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.length > 0 ? value.join(' ') : null;
  if (SETTINGS[name].kind === 'switch' && typeof value === 'boolean') return value ? '' : null;
  return String(value);
}
