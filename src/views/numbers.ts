/** A number for readers: a true minus sign, and no trailing zeros. Six decimals is a sub-unit. */
export function figure(value: number, decimals = 6): string {
  return String(Number(value.toFixed(decimals))).replace('-', '−');
}

export const seconds = (value: number): string => `${value.toFixed(2)} s`;

export const count = (howMany: number, one: string, many = `${one}s`): string =>
  `${howMany} ${howMany === 1 ? one : many}`;

/** A term of a sum, with its sign set apart: "+ 2" or "− 18". */
export const signed = (value: number): string =>
  `${value < 0 ? '−' : '+'} ${figure(Math.abs(value))}`;
