// Whatever the workshop has to say is data until it is shown: the name of a phrase, and its values.
import { ENGLISH, type Phrase, type Phrases } from '../../words/language.js';
import type { ValuesFor } from '../../words/phrases.js';

export type Value = string | number | Message | readonly Value[];

export interface Message {
  readonly name: string;
  readonly values: Readonly<Record<string, Value>>;
}

/** The type checker knows which values each phrase needs. */
export type MessageMaker<Table extends Phrases> = <Name extends keyof Table & string>(
  name: Name,
  ...values: ValuesFor<Table[Name], Value>
) => Message;

const PHRASES = new Map<string, Phrase>();

/** Registers a table of phrases, and gives the function that makes a message of each. */
export function phrases<const Table extends Phrases>(table: Table): MessageMaker<Table> {
  for (const [name, phrase] of Object.entries(table)) PHRASES.set(name, phrase);
  return (name, ...[values]) => ({ name, values: values ?? {} });
}

/** For a name that is put together as the program runs. Null if there is no such phrase. */
export const messageNamed = (name: string, values: Message['values'] = {}): Message | null =>
  PHRASES.has(name) ? { name, values } : null;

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

function valueText(value: Value): string | number {
  if (typeof value !== 'object') return value;
  if ('name' in value) return textOf(value);
  return new Intl.ListFormat('en').format(value.map((each) => String(valueText(each))));
}

/** Turns messages into sentences, in which backticks mark code. */
export const textOf = (...messages: readonly Message[]): string =>
  messages
    .map(({ name, values }) => {
      const texts = Object.entries(values).map(([key, value]) => [key, valueText(value)]);
      return ENGLISH.fill(PHRASES.get(name) as Phrase, Object.fromEntries(texts));
    })
    .join(' ');

/** The same with no backticks, for where code cannot be styled. */
export const plainTextOf = (...messages: readonly Message[]): string =>
  textOf(...messages).replaceAll('`', '');
