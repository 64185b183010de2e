import { ENGLISH, type Language, type Phrase, type Phrases, type Values } from './language.js';

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : Text extends { other: infer Other }
    ? NamesIn<Other> | 'count'
    : never;

export type ValuesFor<Text, Value = string | number> = [NamesIn<Text>] extends [never]
  ? []
  : [values: Readonly<Record<NamesIn<Text>, Value>>];

/** Gives a phrase with its values in place. The type checker knows which values each one needs. */
export type Say<Table extends Phrases> = <Key extends keyof Table & string>(
  key: Key,
  ...values: ValuesFor<Table[Key]>
) => string;

/** For what is said in English alone. */
export const speaker =
  <const Table extends Phrases>(table: Table): Say<Table> =>
  (key, ...[values]) =>
    ENGLISH.fill(table[key] as Phrase, (values ?? {}) as Values);

/** The English of each section that has been loaded. */
export const ORIGINALS = new Map<string, Phrases>();

/** One feature's phrases, in any language. */
export interface Words<Name extends string, Table extends Phrases> {
  (language: Language): Say<Table>;
  /** Never set. It tells the type checker what a pack must hold. */
  readonly names?: `${Name}.${keyof Table & string}`;
}

/** For what follows the page's language. A phrase that a language lacks is said in English. */
export function translatable<Name extends string, const Table extends Phrases>(
  section: Name,
  table: Table,
): Words<Name, Table> {
  ORIGINALS.set(section, table);
  return (language) =>
    (key, ...[values]) => {
      const own = language.phrases[`${section}.${key}`];
      const given = (values ?? {}) as Values;
      if (own) return language.fill(own, given);
      const english = language.fill(table[key] as Phrase, given, ENGLISH);
      // In right-to-left text, its full stop would otherwise appear at its start.
      return language.direction === 'rtl' ? `\u2066${english}\u2069` : english;
    };
}
