import type { Format } from './formats.js';
import { remembered } from './remembered.js';

export interface Setting<Value, Values> {
  readonly format: Format<Value>;
  readonly initial: Value;
  /** Another name that authors are likely to type. It gets a notice that gives the right one. */
  readonly alias?: string;
  /** Whether HTML has a switch of this name. Tools drop the value of those, so `data-` goes in front. */
  readonly isHtmlSwitch?: boolean;
  /** Whether a new value starts the run afresh. Otherwise it changes the view alone. */
  readonly resetsRun?: boolean;
  /** Whether it has any effect, given the settings before it in the table. */
  applies?(values: Values): boolean;
  /** Whether a readable value also suits the settings before it. */
  fits?(value: Value, values: Values): boolean;
  /** Why a value does not, where what it takes would not tell the author. */
  whyUnfit?(value: Value, values: Values): string;
  /** Its format and its default, where those depend on the settings before it. */
  under?(values: Values): { format: Format<Value>; initial: Value } | undefined;
  /** Whether only the author's markup may set it, and never a link or a query. */
  readonly isMarkupOnly?: boolean;
  /** Whether the other settings make no sense without it. */
  isNeeded?(values: Values): boolean;
  /** For a setting that also takes an object, which no attribute can hold. It throws for a bad one. */
  checkObject?(given: object): Value;
}

/** All that an author can set on one element, by property name. */
export type Settings<Values> = { readonly [Name in keyof Values]: Setting<Values[Name], Values> };

export type NameOf<Values> = keyof Values & string;
export type Attribute = readonly [name: string, text: string];

export const namesOf = <Values>(settings: Settings<Values>): NameOf<Values>[] =>
  Object.keys(settings) as NameOf<Values>[];

/** A setting as it is, given the values before it in its table. */
export const settingUnder = <Value, Values>(
  setting: Setting<Value, Values>,
  values: Values,
): Setting<Value, Values> => (setting.under ? { ...setting, ...setting.under(values) } : setting);

export const attributeOf = remembered((name) =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
);

export const attributeNamesOf = <Values>(settings: Settings<Values>): string[] =>
  namesOf(settings).map(attributeOf);

/** A property's value as attribute text, or null for no attribute. */
export function attributeText(format: Format<unknown>, value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (Array.isArray(value))
    return value.length > 0
      ? value.map((item) => format.writeItem?.(item as never) ?? item).join(' ')
      : (format.none ?? null);
  if (format.input === 'checkbox' && typeof value === 'boolean')
    return value ? '' : (format.none ?? null);
  return String(value);
}
