// How a game's named numbers are written in an author's sentence.
import type { Language } from '../../ui/words/language.js';

export type Measures = Readonly<Record<string, number | null>>;

/** A number that does not exist now is a dash. */
export function measureText(language: Language, name: string, measures: Measures): string {
  const value = measures[name] ?? null;
  if (value === null) return '–';
  return name === 'time' ? language.seconds(value) : language.number(value);
}

/** Puts its number in the place of each name between braces. */
export const withMeasures = (language: Language, text: string, measures: Measures): string =>
  text.replace(/\{([\w.-]+)\}/g, (whole, name) =>
    Object.hasOwn(measures, name) ? measureText(language, name, measures) : whole,
  );
