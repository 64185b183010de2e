import type { Problem } from './notices.js';
import {
  attributeOf,
  GAME_ATTRIBUTES,
  namesOf,
  type Attribute,
  type Settings,
} from './settings.js';
import { lettersOf } from './typed-text.js';

export interface ReadSettings<Values> {
  /** Only what was set, and set well. */
  readonly given: Partial<Values>;
  /** The same, with the defaults filled in. */
  readonly values: Values;
  readonly problems: readonly Problem[];
}

/** The one of `attributes` that a name means, give or take case, hyphens and spaces. */
export function attributeMeant(name: string, attributes: readonly string[]): string | undefined {
  // The `data-` of a placeholder is an easy slip on the tag itself.
  const letters = lettersOf(name.replace(/^data-/, ''));
  return attributes.find((attribute) => lettersOf(attribute) === letters);
}

/**
 * Reads attributes or query parameters. Those that are not ours are passed over. `held` has the
 * values that a script gave and that no attribute can hold.
 */
export function readSettings<Values>(
  settings: Settings<Values>,
  attributes: readonly Attribute[],
  held: Partial<Values> = {},
): ReadSettings<Values> {
  const names = namesOf(settings);
  const own = names.map(attributeOf);
  const meant = attributes.flatMap((typed) => {
    const attribute = attributeMeant(typed[0], [...own, ...GAME_ATTRIBUTES]);
    return attribute ? [{ attribute, typed }] : [];
  });
  const problems: Problem[] = meant
    .filter(({ attribute }) => !own.includes(attribute))
    .map((entry) => ({ ...entry, fault: 'unused' }));

  const given = { ...held };
  const values = {} as Values;
  for (const name of names) {
    const { format, initial, applies } = settings[name];
    for (const entry of meant.filter(({ attribute }) => attribute === attributeOf(name))) {
      const [typedName, text] = entry.typed;
      const parsed = format.read(text, entry.attribute);
      if (typedName !== entry.attribute) problems.push({ ...entry, format, fault: 'misnamed' });
      else if (parsed.fault === 'empty' || (!parsed.fault && parsed.value === false)) continue;
      else if (applies?.(values) === false) problems.push({ ...entry, fault: 'unused' });
      else if (parsed.fault) problems.push({ ...entry, format, fault: parsed.fault });
      else given[name] = Object.freeze(parsed.value) as Values[typeof name];
    }
    values[name] = given[name] ?? initial;
  }
  return { given, values, problems };
}
