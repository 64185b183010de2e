// A game's named values, and how they are written in an author's sentence.
import type { RunSnapshot, Timing } from '../../core/run.js';
import { attributeOf, namesOf, type Settings } from '../../ui/settings/settings.js';
import type { Language } from '../../ui/words/language.js';
import { gameWords } from './words.js';

/** Null is a value that does not exist now. */
export type Measure = number | string | null;
export type Measures = Readonly<Record<string, Measure>>;

export interface Measured {
  readonly things: readonly string[];
  measures(thing?: string): Measures;
}

/** Names such as `brick1` to `brick12`. */
export const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${name}${index + 1}`);

/** What every game has: its moment, and each of its settings that is a number. */
export function sharedMeasures<Values>(
  language: Language,
  { tick, score, state }: RunSnapshot,
  { stepSeconds }: Timing,
  table: Settings<Values>,
  values: Values,
): Measures {
  const measures: Record<string, Measure> = {
    tick,
    time: tick * stepSeconds,
    score,
    state: gameWords(language)(`state.${state}`),
  };
  for (const name of namesOf(table)) {
    const { format, applies } = table[name];
    if (format.range)
      measures[attributeOf(name)] = (applies?.(values) ?? true) ? (values[name] as number) : null;
  }
  return measures;
}

/** Splits `ghost1.y` into `ghost1` and `y`, and `pair4.x` into `pair4` and `pair.x`. Other names are of the thing `around` them. */
export function splitName(
  { things }: Measured,
  name: string,
  around?: string,
): [thing: string | undefined, name: string] {
  const [, thing = '', kind, rest] = /^((ghost|pair)\d+)\.(.+)/.exec(name) ?? [];
  if (!things.includes(thing)) return [around, name];
  return [thing, kind === 'pair' ? `pair.${rest}` : `${rest}`];
}

export function measureText(
  language: Language,
  name: string,
  value: Measure,
  { scale = 1, digits = null }: { scale?: number; digits?: number | null } = {},
): string {
  if (typeof value !== 'number') return value ?? '–';
  const decimals = digits ?? (name === 'time' && scale === 1 ? 2 : null);
  return decimals === null
    ? language.number(value * scale)
    : language.fixed(value * scale, decimals);
}

/** Puts its value in the place of each name between braces. */
export const withMeasures = (
  language: Language,
  text: string,
  game: Measured,
  around?: string,
): string =>
  text.replace(/\{([\w.-]+)\}/g, (whole, typed) => {
    const [thing, name] = splitName(game, typed, around);
    const measures = game.measures(thing);
    return Object.hasOwn(measures, name)
      ? measureText(language, name, measures[name] ?? null)
      : whole;
  });
