import type { RulesName } from '../core/rule-sets.js';
import {
  attributeOf,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
} from './settings.js';
import {
  lettersOf,
  readChoice,
  readChoices,
  readNumber,
  readSwitch,
  readTicks,
  type Fault,
  type Reading,
} from './typed-text.js';

export interface Problem {
  readonly setting: SettingName;
  /** The name and the value as they were typed. */
  readonly name: string;
  readonly text: string;
  readonly fault: Fault | 'misnamed' | 'unused';
}

export interface ReadSettings {
  /** Only what was set, and set well. */
  readonly values: Partial<Settings>;
  readonly problems: readonly Problem[];
}

/** The setting that a name means, give or take case, hyphens and spaces. */
export function settingNamed(name: string): SettingName | undefined {
  const letters = lettersOf(name);
  return SETTING_NAMES.find((setting) => setting.toLowerCase() === letters);
}

function readSetting(name: SettingName, text: string): Reading<unknown> {
  const setting = SETTINGS[name];
  switch (setting.kind) {
    case 'number':
      return readNumber(text, setting);
    case 'choice':
      return readChoice(text, setting.choices);
    case 'choices':
      return readChoices(text, setting.choices);
    case 'ticks':
      return readTicks(text);
    case 'switch':
      return readSwitch(text, name);
  }
}

/** Reads attributes or query parameters. Those that are not ours are passed over. */
export function readSettings(
  entries: Iterable<{ name: string; value: string }>,
  applies: (name: SettingName, rules?: RulesName) => boolean,
): ReadSettings {
  const typed = [...entries].flatMap(({ name, value: text }) => {
    // The `data-` of a placeholder is an easy slip on the tag itself, and gets a notice.
    const setting = settingNamed(name.replace(/^data-/, ''));
    return setting ? [{ setting, name, text }] : [];
  });
  // The rules decide which other settings apply, so they are read first.
  typed.sort((a, b) => Number(b.setting === 'rules') - Number(a.setting === 'rules'));

  const values: Partial<Settings> = {};
  const problems: Problem[] = [];
  for (const entry of typed) {
    const { setting, name, text } = entry;
    const reading = readSetting(setting, text);
    if (name !== attributeOf(setting)) problems.push({ ...entry, fault: 'misnamed' });
    else if (reading.fault === 'empty' || (!reading.fault && reading.value === false)) continue;
    else if (!applies(setting, values.rules)) problems.push({ ...entry, fault: 'unused' });
    else if (reading.fault) problems.push({ ...entry, fault: reading.fault });
    else Object.assign(values, { [setting]: Object.freeze(reading.value) });
  }
  return { values, problems };
}
