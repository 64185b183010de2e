import type { Phrase, Phrases } from '../words/language.js';
import { ORIGINALS } from '../words/phrases.js';
import { nameMeant } from './near-names.js';
import { shorten } from './notices.js';
import { say } from './words.js';

/** Many times the size of a language pack. */
const MAX_LENGTH = 200_000;
const MAX_NOTICES = 3;
const PLURAL_FORM = /^(zero|one|two|few|many|other)$/;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const valuesIn = (phrase: unknown): string[] =>
  Object.values(isObject(phrase) ? phrase : [phrase]).flatMap(
    (text) => String(text).match(/\{\w+\}/g) ?? [],
  );

/** Why this phrase cannot be used, or null if it can. */
function faultIn(name: string, phrase: unknown): string | null {
  const [, section = '', key = ''] = /^(\w+)\.(.+)/.exec(name) ?? [];
  const originals = ORIGINALS.get(section);
  // Its element may be in another script, which does its own checking.
  if (section && !originals && !nameMeant(section, [...ORIGINALS.keys()])) return null;
  if (!originals || !Object.hasOwn(originals, key))
    return say('phrase.unknown', { name: shorten(name) });

  const offered = valuesIn(originals[key]);
  const hasForms = isObject(phrase) && offered.includes('{count}') && 'other' in phrase;
  const isText = ([form, text]: [string, unknown]): boolean =>
    PLURAL_FORM.test(form) && typeof text === 'string' && /\S/.test(text);
  if (!Object.entries(hasForms ? phrase : { other: phrase }).every(isText))
    return say('phrase.unreadable', { name });
  const value = valuesIn(phrase).find((each) => !offered.includes(each));
  return value ? say('phrase.value', { name, value: shorten(value) }) : null;
}

/** An author's table of phrases: those that can be used, and a notice of those that cannot. */
export function readPhrases(text: string): { phrases: Phrases; notices: string[] } {
  const refused = (reason: string): ReturnType<typeof readPhrases> => ({
    phrases: {},
    notices: [say('phrases.unreadable', { reason })],
  });
  if (text.length > MAX_LENGTH) return refused(say('phrases.long', { most: MAX_LENGTH }));
  let table: unknown;
  try {
    table = JSON.parse(text);
  } catch (error) {
    return refused((error as Error).message);
  }
  if (!isObject(table)) return refused(say('phrases.shape'));
  const entries = Object.entries(table).map(
    ([name, phrase]) => [name, phrase as Phrase, faultIn(name, phrase)] as const,
  );
  return {
    phrases: Object.fromEntries(entries.filter(([, , fault]) => !fault)),
    notices: entries.flatMap(([, , fault]) => fault ?? []).slice(0, MAX_NOTICES),
  };
}
