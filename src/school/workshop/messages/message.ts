// Whatever the workshop has to say is data until it is shown: the name of a phrase, and its values.
import {
  ENGLISH,
  type Language,
  type Phrase,
  type Phrases,
  type Values,
} from '../../../ui/words/language.js';
import { translatable, type ValuesFor } from '../../../ui/words/phrases.js';

export type Value = string | number | Message | readonly Value[];

export interface Message {
  readonly name: string;
  readonly values: Readonly<Record<string, Value>>;
}

/** The type checker knows which values each phrase needs. */
export interface MessageMaker<Table extends Phrases> {
  <Name extends keyof Table & string>(
    name: Name,
    ...values: ValuesFor<Table[Name], Value>
  ): Message;
  /** Never set. It tells the type checker what a pack must hold. */
  readonly names?: `workshop.${keyof Table & string}`;
}

const PHRASES: Record<string, Phrase> = {};
const wordsIn = translatable('workshop', PHRASES);

/** Registers a table of phrases, and gives the function that makes a message of each. */
export function phrases<const Table extends Phrases>(table: Table): MessageMaker<Table> {
  Object.assign(PHRASES, table);
  return (name, ...[values]) => ({ name, values: values ?? {} });
}

/** For a name that is put together as the program runs. Null if there is no such phrase. */
export const messageNamed = (name: string, values: Message['values'] = {}): Message | null =>
  Object.hasOwn(PHRASES, name) ? { name, values } : null;

/** Leaves out the sentences that do not apply. */
export const sentences = (...all: (Message | false | null | undefined)[]): Message[] =>
  all.filter((each): each is Message => Boolean(each));

/** Long enough to recognize a piece of code. */
const MAX_QUOTE_LENGTH = 48;

/** A piece of a learner's code, made safe to put between backticks in a sentence. */
export function quoted(code: string): string {
  const text = code.replace(/\s+/g, ' ').replaceAll('`', "'");
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

function valueText(language: Language, value: Value): string | number {
  if (typeof value !== 'object') return value;
  if ('name' in value) return textIn(language, value);
  return new Intl.ListFormat(language.tag).format(
    value.map((each) => String(valueText(language, each))),
  );
}

/** Turns messages into sentences, in which backticks mark code. */
export const textIn = (language: Language, ...messages: readonly Message[]): string =>
  messages
    .map(({ name, values }) => {
      const texts = Object.entries(values).map(([key, value]) => [key, valueText(language, value)]);
      const say = wordsIn(language) as (name: string, values: Values) => string;
      return say(name, Object.fromEntries(texts));
    })
    .join(' ');

/** The same with no backticks, for where code cannot be styled. */
export const plainTextIn = (language: Language, ...messages: readonly Message[]): string =>
  textIn(language, ...messages).replaceAll('`', '');

/** In English, for the teacher's page and for an author's script. */
export const textOf = (...messages: readonly Message[]): string => textIn(ENGLISH, ...messages);
export const plainTextOf = (...messages: readonly Message[]): string =>
  plainTextIn(ENGLISH, ...messages);
