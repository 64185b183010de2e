/** A number for readers: a true minus sign, and no trailing zeros. Six decimals is a sub-unit. */
export function formatNumber(value: number, decimals = 6): string {
  return String(Number(value.toFixed(decimals))).replace('-', '−');
}

/** A term of a sum, with its sign set apart: "+ 2" or "− 18". */
export const signed = (value: number): string =>
  `${value < 0 ? '−' : '+'} ${formatNumber(Math.abs(value))}`;
