import { nameMeant, nameMistyped } from './near-names.js';
import type { Problem } from './notices.js';
import {
  attributeOf,
  attributeNamesOf,
  namesOf,
  settingUnder,
  type Attribute,
  type Settings,
} from './settings.js';
import { itemsOf, type Fault } from './typed-text.js';

export interface ReadSettings<Values> {
  /** Only the values that were set and could be read. */
  readonly given: Partial<Values>;
  /** The same, with the defaults filled in. */
  readonly values: Values;
  readonly problems: readonly Problem[];
}

/** ARIA, event handlers, and the prefixes and punctuation of frameworks. */
const FOREIGN_NAME = /^(aria|x|v|ng|hx|up|phx|uk)-|^on(?!ly$)[a-z]{3}|^[_$*#@.[(]|:/;

/** A `data-` name that is shorter than this is near to too many of a page's own. */
const DISTINCT_LENGTH = 6;
/** Pages use these for themselves, as in `data-view="grid"`. A bad value there is ours only if it looks like one of ours. */
const COMMON_NAME = /^(view|show|name|for|on|to|min|max|scale|step|live|only|id|lang|game|width)$/;

/** Names that are ours on some other element or route, and the advice for an author who writes one here. */
export const RESERVED_NAMES = new Map<string, string>();

/** The attribute of these settings, or else the reserved name, that a typed name means. */
export function attributeMeant<Values>(
  name: string,
  settings: Settings<Values>,
): string | undefined {
  const attributes = [...attributeNamesOf(settings), ...RESERVED_NAMES.keys()];
  // To HTML, `gravity:300` is all one name.
  const start = name.split(':')[0] as string;
  if (attributes.includes(start)) return start;
  if (name.startsWith('data-')) return undefined;
  const aliased = namesOf(settings).find((each) =>
    nameMistyped(name, [settings[each].alias ?? '']),
  );
  if (aliased) return attributeOf(aliased);
  return FOREIGN_NAME.test(name) ? undefined : nameMeant(name, attributes);
}

/**
 * Reads attributes or query parameters. Those that are not ours are skipped. `objects` has the
 * values that a script gave and that no attribute can hold.
 */
export function readSettings<Values>(
  settings: Settings<Values>,
  attributes: readonly Attribute[],
  objects: Partial<Values> = {},
): ReadSettings<Values> {
  const names = namesOf(settings);
  const own = attributeNamesOf(settings);
  const meant = attributes.flatMap((typed, index) => {
    const attribute = attributeMeant(typed[0], settings);
    return attribute ? [{ attribute, typed, next: attributes[index + 1] }] : [];
  });
  const problems: Problem[] = meant
    .filter(({ attribute }) => !own.includes(attribute))
    .map((entry) => ({
      ...entry,
      fault: 'elsewhere',
      advice: RESERVED_NAMES.get(entry.attribute),
    }));

  const prefixed = attributes.flatMap((typed) => {
    if (!typed[0].startsWith('data-')) return [];
    const rest = typed[0].slice('data-'.length);
    return { typed, rest, near: own.includes(rest) ? rest : nameMistyped(rest, own) };
  });
  const given = Object.fromEntries(
    Object.entries(objects).filter(([, value]) => value),
  ) as Partial<Values>;
  const values = {} as Values;
  for (const name of names) {
    const { format, initial, applies, fits, whyUnfit, isHtmlSwitch } = settingUnder(
      settings[name],
      values,
    );
    const attribute = attributeOf(name);
    const isApplying = applies?.(values) ?? true;
    const isFitting = (value: Values[typeof name]): boolean => fits?.(value, values) ?? true;
    const unfit = (typed: Attribute, value: Values[typeof name]): number =>
      problems.push({
        attribute,
        typed,
        format,
        fault: 'unfit',
        advice: whyUnfit?.(value, values),
      });

    const isDistinct = attribute.length >= DISTINCT_LENGTH;
    for (const { typed, rest, near } of isApplying ? prefixed : []) {
      const isExact = rest === attribute;
      if (!isExact && !(isDistinct && near === attribute)) continue;
      const { fault, value } = format.read(typed[1], attribute) as {
        fault?: Fault;
        value: Values[typeof name];
      };
      const isOurs =
        !COMMON_NAME.test(attribute) ||
        /^-?\d/.test(typed[1]) ||
        itemsOf(typed[1], 10).some((word) => nameMistyped(word, format.choices ?? []));
      if (fault === 'empty') continue;
      if (!isExact) {
        if (!fault) problems.push({ attribute: `data-${attribute}`, typed, fault: 'misnamed' });
      } else if (!fault && isFitting(value)) given[name] ??= value;
      else if (isOurs && fault) problems.push({ attribute, typed, format, fault });
      else if (isOurs) unfit(typed, value);
    }

    for (const { typed, next } of meant.filter((entry) => entry.attribute === attribute)) {
      const parsed = format.read(typed[1], attribute);
      // Without quotes, HTML makes an attribute of each further word of a value.
      const isSplit =
        next?.[1] === '' &&
        (/^\P{L}?\d/u.test(next[0]) || (format.choices && !format.read(next[0], attribute).fault));
      const refuse = (fault: Problem['fault']): unknown =>
        problems.push({ attribute, typed, format, fault });
      if (parsed.fault === 'cut') refuse('cut');
      else if (isSplit || typed[0].includes(':')) refuse('unquoted');
      else if (isHtmlSwitch && parsed.fault && ['', attribute].includes(typed[1]))
        refuse('stripped');
      else if (parsed.fault === 'empty') continue;
      else if (typed[0] !== attribute) refuse('misnamed');
      else if (!isApplying && (parsed.fault || parsed.value !== false))
        problems.push({ attribute, typed, fault: 'unused' });
      else if (parsed.fault) refuse(parsed.fault);
      else if (!isFitting(parsed.value)) unfit(typed, parsed.value);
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
