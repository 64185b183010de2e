/** Whole sub-units from `low` to `high`, both included. */
export interface Band {
  readonly low: number;
  readonly high: number;
}

/** The same heights, in as few bands as can hold them, in order. */
export function merged(bands: Band[]): Band[] {
  const result: Band[] = [];
  for (const band of bands.sort((a, b) => a.low - b.low)) {
    const last = result.at(-1);
    if (!last || band.low > last.high + 1) result.push(band);
    else result[result.length - 1] = { low: last.low, high: Math.max(last.high, band.high) };
  }
  return result;
}

export const includes = (bands: readonly Band[], y: number): boolean =>
  bands.some(({ low, high }) => low <= y && y <= high);
