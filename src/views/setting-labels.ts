import { EXTRAS, GAME_NAMES, type Extra } from '../settings/embed.js';
import {
  attributeOf,
  SETTING_NAMES,
  SETTINGS,
  type Setting,
  type SettingName,
} from '../settings/settings.js';
import { describeSetting } from './notices.js';
import { figure } from './numbers.js';

export const SETTING_LABELS: Record<SettingName | Extra | 'game', string> = {
  game: 'Game',
  rules: 'Rules',
  seed: 'Seed',
  gravity: 'Gravity (px/s²)',
  flapVelocity: 'Flap velocity (px/s)',
  pairSpeed: 'Pair speed (px/s)',
  gapHeight: 'Gap height (px)',
  spawnInterval: 'Spawn interval (s)',
  replay: 'Replay (ticks)',
  at: 'Open at tick',
  playbackRate: 'Playback rate',
  show: 'Show',
  remember: 'Remember high scores',
  reading: 'Reading copy',
  inspector: 'Inspector',
  lab: 'Lab',
};

export interface Field {
  /** The attribute or parameter. */
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly kind: Setting['kind'];
  readonly choices?: readonly string[];
}

function fieldOf(name: keyof typeof SETTING_LABELS, setting: Setting): Field {
  const isTyped = setting.kind !== 'choice' && setting.kind !== 'switch';
  const initial =
    typeof setting.initial === 'number' ? ` Default: ${figure(setting.initial)}.` : '';
  return {
    name: attributeOf(name),
    label: SETTING_LABELS[name],
    help: isTyped ? `Takes ${describeSetting(setting)}.${initial}` : '',
    kind: setting.kind,
    ...('choices' in setting && { choices: setting.choices }),
  };
}

/** A form for an embed, for the builder and for the WordPress block alike. */
export const FIELDS: readonly Field[] = [
  fieldOf('game', { kind: 'choice', choices: GAME_NAMES, initial: 'flight' }),
  ...SETTING_NAMES.map((name) => fieldOf(name, SETTINGS[name])),
  ...EXTRAS.map((name) => fieldOf(name, { kind: 'switch', initial: false })),
];
