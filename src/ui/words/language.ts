/**
 * A whole sentence or label, with a `{name}` wherever a value goes. Where it depends on the value
 * called `count`, it is written out once for each plural form.
 */
export type Phrase =
  string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

export type Phrases = Readonly<Record<string, Phrase>>;

export type Values = Readonly<Record<string, string | number>>;

const RIGHT_TO_LEFT_SCRIPTS = /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/;

/** Our phrases in one language, and its number format. */
export class Language {
  /** Such as `es-MX`. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  /** By their full names, such as `flight.start`. */
  readonly phrases: Phrases;
  /** Each is slow to make, so it waits until it is needed. */
  #plurals: Intl.PluralRules | undefined;
  readonly #formats: Intl.NumberFormat[] = [];

  constructor(tag: string, phrases: Phrases = {}) {
    this.tag = tag;
    this.phrases = phrases;
    const script = tag === 'en' ? '' : new Intl.Locale(tag).maximize().script;
    this.direction = RIGHT_TO_LEFT_SCRIPTS.test(script ?? '') ? 'rtl' : 'ltr';
  }

  /** With a true minus sign, and no trailing zeros. Six decimals is a sub-unit. */
  readonly number = (value: number, decimals = 6): string => this.#format(value, decimals, 0);

  /** Always to the hundredth, so that a running clock keeps its width. */
  seconds(value: number): string {
    return this.fixed(value, 2);
  }

  /** With just so many decimals. */
  fixed(value: number, decimals: number): string {
    return this.#format(value, decimals, decimals);
  }

  /** `plurals` is the language that the phrase is in, which may not be this one. */
  fill(phrase: Phrase, values: Values, plurals: Language = this): string {
    const text =
      typeof phrase === 'string'
        ? phrase
        : (phrase[plurals.#pluralOf(Number(values.count))] ?? phrase.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name];
      // A count gets more decimals, since it may be the depth of a tiny overlap.
      return typeof value === 'number'
        ? this.number(value, name === 'count' ? 9 : 6)
        : String(value);
    });
  }

  #pluralOf(count: number): Intl.LDMLPluralRule {
    return (this.#plurals ??= new Intl.PluralRules(this.tag, { maximumFractionDigits: 9 })).select(
      count,
    );
  }

  #format(value: number, most: number, least: number): string {
    // A reader may type a number back, and "1,200" could not be read.
    const format = (this.#formats[least] ??= new Intl.NumberFormat(this.tag, {
      useGrouping: false,
      numberingSystem: 'latn',
      minimumFractionDigits: least,
      maximumFractionDigits: 9,
    }));
    // Adding 0 turns −0 into 0.
    return format.format(Number(value.toFixed(most)) + 0).replace('-', '−');
  }
}

export const ENGLISH = new Language('en');
