import type { Format } from './formats.js';
import type { Attribute } from './settings.js';
import type { Fault } from './typed-text.js';
import { say } from './words.js';

/** An attribute that was ignored. */
export interface Problem {
  /** The attribute that was meant. */
  readonly attribute: string;
  readonly typed: Attribute;
  readonly fault:
    | Exclude<Fault, 'empty'>
    | 'misnamed'
    | 'unquoted'
    | 'unused'
    | 'stripped'
    | 'elsewhere'
    | 'missing'
    | 'unfit'
    | 'unlinkable';
  /** The format that the attribute takes, if the notice should give it. */
  readonly format?: Format<unknown>;
  readonly advice?: string | undefined;
}

const QUOTED_LENGTH = 32;

export const shorten = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

export const quote = ([name, text]: Attribute): string => `${shorten(name)}="${shorten(text)}"`;

/** The notice for the author. */
export function noticeOf({ attribute, typed, fault, format, advice = '' }: Problem): string {
  const cause = say(`refused.${fault}`, { typed: quote(typed), attribute, advice });
  return format ? `${cause} ${advice || format.takes(attribute)}` : cause;
}
