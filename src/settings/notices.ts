import type { Format } from './formats.js';
import type { Attribute } from './settings.js';
import type { Fault } from './typed-text.js';
import { say } from './words.js';

/** An attribute that was not obeyed. */
export interface Problem {
  /** The attribute that was meant. */
  readonly attribute: string;
  readonly typed: Attribute;
  readonly fault:
    | Exclude<Fault, 'empty'>
    | 'misnamed'
    | 'unquoted'
    | 'unused'
    | 'extra'
    | 'caption'
    | 'missing'
    | 'unfit'
    | 'unlinkable';
  /** What would have been obeyed, if anything would. */
  readonly format?: Format<unknown>;
}

const QUOTED_LENGTH = 32;

export const shorten = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

export const quote = ([name, text]: Attribute): string => `${shorten(name)}="${shorten(text)}"`;

/** What the author is told of it. */
export function noticeOf({ attribute, typed, fault, format }: Problem): string {
  const cause = say(`refused.${fault}`, { typed: quote(typed), attribute });
  return format ? `${cause} ${format.takes(attribute)}` : cause;
}
