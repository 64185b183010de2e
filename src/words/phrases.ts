import { formatNumber } from './numbers.js';

/**
 * A whole sentence or label, with a `{name}` wherever a value goes. Where it depends on the value
 * called `count`, it is written out once for each plural form.
 */
export type Phrase = string | { readonly one: string; readonly other: string };

/** All that one feature says. */
export type Phrases = Readonly<Record<string, Phrase>>;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : Text extends { other: infer Other }
    ? NamesIn<Other> | 'count'
    : never;

type ValuesFor<Text> = [NamesIn<Text>] extends [never]
  ? []
  : [values: Readonly<Record<NamesIn<Text>, string | number>>];

/** Gives a phrase with its values in place. The type checker knows which values each one needs. */
export type Say<Table extends Phrases> = <Key extends keyof Table>(
  key: Key,
  ...values: ValuesFor<Table[Key]>
) => string;

export function speaker<const Table extends Phrases>(table: Table): Say<Table> {
  return (key, ...[values]) => {
    const given: Readonly<Record<string, string | number>> = values ?? {};
    const phrase = table[key] as Phrase;
    const text = typeof phrase === 'string' ? phrase : phrase[given.count === 1 ? 'one' : 'other'];
    return text.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = given[name];
      return typeof value === 'number' ? formatNumber(value) : String(value);
    });
  };
}
