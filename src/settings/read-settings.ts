import { nameMeant } from './near-names.js';
import type { Problem } from './notices.js';
import {
  attributeOf,
  EXTRAS,
  GAME_ATTRIBUTES,
  namesOf,
  type Attribute,
  type Settings,
} from './settings.js';

export interface ReadSettings<Values> {
  /** Only what was set, and set well. */
  readonly given: Partial<Values>;
  /** The same, with the defaults filled in. */
  readonly values: Values;
  readonly problems: readonly Problem[];
}

/** ARIA, event handlers, and the prefixes and punctuation of frameworks. */
const SOMEONE_ELSES = /^(aria|data|x|v|ng|hx|up|phx|uk)-|^on(?!ly$)[a-z]{3}|^[_$*#@.[(]|:/;

/** Names that are ours on some other tag or route, and what each is told here. */
const ELSEWHERE = new Map<string, Problem['fault']>([
  ...GAME_ATTRIBUTES.map((name) => [name, 'unused'] as const),
  ...EXTRAS.map((name) => [name, 'extra'] as const),
  ['caption', 'caption'],
]);

/** The one of `attributes` that a name means, if it is ours at all. */
export function attributeMeant(name: string, attributes: readonly string[]): string | undefined {
  // To HTML, `gravity:300` is all one name.
  const start = name.split(':')[0] as string;
  if (attributes.includes(start)) return start;
  return SOMEONE_ELSES.test(name) ? undefined : nameMeant(name, attributes);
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
  const meant = attributes.flatMap((typed, index) => {
    const attribute = attributeMeant(typed[0], [...own, ...ELSEWHERE.keys()]);
    return attribute ? [{ attribute, typed, next: attributes[index + 1] }] : [];
  });
  const problems: Problem[] = meant
    .filter(({ attribute }) => !own.includes(attribute))
    .map((entry) => ({ ...entry, fault: ELSEWHERE.get(entry.attribute) ?? 'unused' }));

  const given = { ...held };
  const values = {} as Values;
  for (const name of names) {
    const { format, initial, applies, fits } = settings[name];
    const attribute = attributeOf(name);
    const isApplying = applies?.(values) ?? true;
    const isFitting = (value: Values[typeof name]): boolean => fits?.(value, values) ?? true;

    // A placeholder's `data-` is an easy slip on the tag. It may also be the page's, so it gets no notice.
    const prefixed = attributes.find(([typedName]) => typedName === `data-${attribute}`);
    const borrowed = prefixed && isApplying && format.read(prefixed[1], attribute);
    if (borrowed && !borrowed.fault && isFitting(borrowed.value)) given[name] ??= borrowed.value;

    for (const { typed, next } of meant.filter((entry) => entry.attribute === attribute)) {
      const parsed = format.read(typed[1], attribute);
      // Without quotes, HTML makes an attribute of each further word of a value.
      const isSplit =
        next?.[1] === '' && (/^\P{L}?\d/u.test(next[0]) || format.choices?.includes(next[0]));
      const refuse = (fault: Problem['fault']): unknown =>
        problems.push({ attribute, typed, format, fault });
      if (parsed.fault === 'cut') refuse('cut');
      else if (isSplit || typed[0].includes(':')) refuse('unquoted');
      else if (typed[0] !== attribute) refuse('misnamed');
      else if (parsed.fault === 'empty') continue;
      else if (!isApplying && (parsed.fault || parsed.value !== false))
        problems.push({ attribute, typed, fault: 'unused' });
      else if (parsed.fault) refuse(parsed.fault);
      else if (!isFitting(parsed.value)) refuse('unfit');
      else given[name] = parsed.value;
    }
    values[name] = given[name] ?? initial;
    if (Array.isArray(values[name])) Object.freeze(values[name]);
  }

  for (const name of names) {
    const { format, isNeeded } = settings[name];
    if (given[name] === undefined && isNeeded?.(values)) {
      problems.push({ attribute: attributeOf(name), typed: ['', ''], format, fault: 'missing' });
    }
  }
  return { given, values, problems };
}
