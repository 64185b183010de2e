import type { Range } from '../../core/limits.js';
import type { Tunable } from '../../core/tunable.js';
import {
  readChoice,
  readChoices,
  readExact,
  readNumber,
  readSwitch,
  readText,
  type Aliases,
  type Parsed,
} from './typed-text.js';
import { say } from './words.js';

/** One way in which a value is typed. */
export interface Format<Value> {
  /** The form control that suits it. */
  readonly input: 'text' | 'select' | 'checkbox';
  readonly choices?: readonly string[];
  /** Only a number has one. */
  readonly range?: Range & Partial<Tunable>;
  /** How an empty list or `false` is written, where that is not the default. */
  readonly none?: string;
  read(text: string, attribute: string): Parsed<Value>;
  /** How one item of a list is written, where `String` will not do. */
  writeItem?(item: never): string;
  /** A sentence that says what may be typed. */
  takes(attribute: string): string;
}

export const numberIn = (range: Range): Format<number> => ({
  input: 'text',
  range,
  read: (text) => readNumber(text, range),
  takes: (attribute) =>
    say(range.decimals ? 'takes.number' : 'takes.whole', {
      attribute,
      ...range,
      count: range.decimals,
    }),
});

/** The setting for a number that the rules declare. */
export const tunableSetting = (
  tunable: Tunable,
): { format: Format<number>; initial: number; resetsRun: true } => ({
  format: numberIn(tunable),
  initial: tunable.initial,
  resetsRun: true,
});

export const oneOf = <Choice extends string>(
  choices: readonly Choice[],
  aliases?: Aliases,
): Format<Choice> => ({
  input: 'select',
  choices,
  read: (text) => readChoice(text, choices, aliases),
  takes: (attribute) => say('takes.choice', { attribute, choices: choices.join(', ') }),
});

export const anyOf = <Choice extends string>(
  choices: readonly Choice[],
  aliases?: Aliases,
): Format<Choice[]> => ({
  input: 'text',
  choices,
  read: (text) => readChoices(text, choices, aliases),
  takes: (attribute) => say('takes.choices', { attribute, choices: choices.join(', ') }),
});

/** An id or an address. Only the quotes and the space around it are dropped. */
export const EXACT_TEXT: Format<string> = { input: 'text', read: readExact, takes: () => '' };

/** Any text, without regard to capitals or spacing. */
export const NAME: Format<string> = { input: 'text', read: readText, takes: () => '' };

/** Any text, just as it is typed. */
export const ANY_TEXT: Format<string> = {
  input: 'text',
  read: (text) => (text.trim() ? { value: text.trim() } : { fault: 'empty' }),
  takes: () => '',
};

export const SWITCH: Format<boolean> = {
  input: 'checkbox',
  read: readSwitch,
  takes: (attribute) => say('takes.switch', { attribute }),
};
