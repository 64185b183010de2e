import { ENGLISH } from './language.js';

/** A number for readers of English. */
export const formatNumber = ENGLISH.number;

/** A term of a sum, with its sign set apart: "+ 2" or "− 18". */
export const signed = (value: number, number = formatNumber): string =>
  `${value < 0 ? '−' : '+'} ${number(Math.abs(value))}`;
