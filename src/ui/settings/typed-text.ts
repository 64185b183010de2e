import { isInRange, wholeUpTo, type Range } from '../../core/limits.js';
import { remembered } from './remembered.js';

/** Why typed text was refused. */
export type Fault =
  'empty' | 'unreadable' | 'ambiguous' | 'out-of-range' | 'too-fine' | 'too-long' | 'cut';
export type Parsed<Value> = { value: Value; fault?: never } | { fault: Fault };

export const MAX_INPUTS = 100_000;
export const TICK = wholeUpTo(1_000_000);
/** Enough for the longest replay. Longer text is refused without being parsed. */
const MAX_TEXT_LENGTH = 2_000_000;

const MAX_CHOICES = 100;

const DASHES = /[\p{Pd}\u2212]/gu;
const QUOTES = /[\p{Pi}\p{Pf}"'`´‚„′″]/gu;
const INVISIBLES = /\p{Cf}/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Undoes what editors and keyboards do to dashes, quotes, spaces and case. */
function fold(text: string): string {
  if (/^[a-z\d.-]*$/.test(text)) return text;
  return text
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(INVISIBLES, '')
    .replace(DASHES, '-')
    .replace(QUOTES, '"')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** The folded text without the quotes around it. */
export function readText(typed: string): Parsed<string> {
  if (typed.length > MAX_TEXT_LENGTH) return { fault: 'too-long' };
  const text = fold(typed);
  // HTML does not know curled quotes, so it ends such a value at its first space.
  const isQuoted = text.startsWith('"');
  if (isQuoted && (text.length < 2 || !text.endsWith('"'))) return { fault: 'cut' };
  const value = isQuoted ? text.slice(1, -1).trim() : text;
  return value ? { value } : { fault: 'empty' };
}

/** An ID or an address: only the quotes and the space around it are dropped. */
export function readExact(typed: string): Parsed<string> {
  const text = readText(typed);
  if (text.fault) return text;
  const exact = typed.replace(INVISIBLES, '').trim();
  return { value: fold(exact).startsWith('"') ? exact.slice(1, -1).trim() : exact };
}

export function readNumber(typed: string, range: Range): Parsed<number> {
  const text = readText(typed);
  if (text.fault) return text;
  const digits = text.value.replace(/^([+-]) /, '$1');
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(digits)) return { fault: 'unreadable' };
  // 1,200 and 1.200 each mean 1200 in some countries, and 1.2 in others.
  const mayBeThousands =
    /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(digits) &&
    (digits.includes(',') || isInRange(Number(digits.replace('.', '')), range));
  if (mayBeThousands) return { fault: 'ambiguous' };
  const value = Number(digits.replace(',', '.')) + 0;
  if (isInRange(value, range)) return { value };
  return { fault: value < range.min || value > range.max ? 'out-of-range' : 'too-fine' };
}

/** It stops splitting just past `most`, so that a long list is refused at once. */
export const itemsOf = (text: string, most: number): string[] =>
  text.split(/[ ,;]+/, most + 2).filter(Boolean);

function listIn(text: string, most: number, range: Range): Parsed<number[]> {
  const items = itemsOf(text, most);
  if (items.length > most) return { fault: 'too-long' };
  if (!items.every((item) => /^\d+$/.test(item))) return { fault: 'unreadable' };
  const value = items.map(Number);
  return value.some((item) => item > range.max) ? { fault: 'out-of-range' } : { value };
}

/** Whole numbers in the order that they were typed. */
export function readList(typed: string, most: number, range: Range): Parsed<number[]> {
  const text = readText(typed);
  return text.fault ? text : listIn(text.value, most, range);
}

/** Just so many coordinates. */
export function readNumbers(typed: string, count: number): Parsed<number[]> {
  const text = readText(typed);
  if (text.fault) return text;
  const value = itemsOf(text.value, count).map((item) =>
    /^[-+.\d]+$/.test(item) ? Number(item) : NaN,
  );
  return value.length === count && value.every((item) => Math.abs(item) <= 2000)
    ? { value }
    : { fault: 'unreadable' };
}

export function readTicks(typed: string): Parsed<number[]> {
  const text = readText(typed);
  if (text.fault) return text;
  const list = listIn(text.value, MAX_INPUTS, TICK);
  if (list.fault) return list;
  const ticks = list.value;
  const value = [...ticks].sort((a, b) => a - b);
  // "30,120,210" is three ticks, but "1,200", "12,050" and "900 10,200" have thousands in them.
  const isOutOfOrder = value.some((tick, index) => tick !== ticks[index]);
  const mayBeThousands =
    /(^| )[1-9],\d{3}( |$)|\d,0\d\d\b/.test(text.value) ||
    (isOutOfOrder && /\d,\d{3}\b/.test(text.value));
  return mayBeThousands ? { fault: 'ambiguous' } : { value };
}

/** A name without regard to case, hyphens or spaces. */
export const lettersOf = remembered((name) => fold(name).replace(/[-_" ]/g, ''));

/** Other words for some choices. */
export type Aliases = Readonly<Record<string, string>>;

export function readChoice<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
  aliases: Aliases = {},
): Parsed<Choice> {
  const text = readText(typed);
  if (text.fault) return text;
  const letters = lettersOf(text.value);
  const value = choices.find(
    (choice) => lettersOf(choice) === letters || choice === aliases[letters],
  );
  return value ? { value } : { fault: 'unreadable' };
}

export function readChoices<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
  aliases: Aliases = {},
): Parsed<Choice[]> {
  const text = readText(typed);
  if (text.fault) return text;
  const items = itemsOf(text.value, MAX_CHOICES)
    .map(lettersOf)
    .map((item) => aliases[item] ?? item);
  if (items.length > MAX_CHOICES) return { fault: 'too-long' };
  if (String(items) === 'none') return { value: [] };
  if (!items.every((item) => choices.includes(item as Choice))) return { fault: 'unreadable' };
  return { value: choices.filter((choice) => items.includes(choice)) };
}

/** A bare attribute is on, as in HTML. Unlike in HTML, "false" is off. */
export function readSwitch(typed: string, name: string): Parsed<boolean> {
  const off = ['false', 'no', 'off', '0'];
  const word = readChoice(typed, [...off, 'true', 'yes', 'on', '1', name]);
  if (word.fault) return word.fault === 'empty' ? { value: true } : word;
  return { value: !off.includes(word.value) };
}
