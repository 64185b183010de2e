export interface Range {
  readonly min: number;
  readonly max: number;
  readonly decimals: number;
}

export const wholeUpTo = (max: number): Range => ({ min: 0, max, decimals: 0 });

export const ANY_TICK = wholeUpTo(Number.MAX_SAFE_INTEGER);
/** What one call may play: ten hours of the standard rules, which take under a second. */
export const TICKS_PLAYED = wholeUpTo(3_600_000);
/** What one call may describe. Each of these ticks costs a snapshot. */
export const TICKS_DESCRIBED = wholeUpTo(100_000);
export const SEED = wholeUpTo(2 ** 32 - 1);

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** By default, it removes only floating-point error. Adding zero turns −0 into 0. */
export const rounded = (value: number, decimals = 7): number =>
  Math.round(value * 10 ** decimals) / 10 ** decimals + 0;

export const mix = (from: number, to: number, blend: number): number => from + (to - from) * blend;

export function isInRange(value: unknown, { min, max, decimals }: Range): value is number {
  return (
    typeof value === 'number' &&
    value >= min &&
    value <= max &&
    (Number.isInteger(value) || Number(value.toFixed(decimals)) === value)
  );
}

export function checkNumber(name: string, value: unknown, range: Range): number {
  // Adding zero turns −0 into 0, so that equal runs give equal snapshots.
  if (isInRange(value, range)) return value + 0;
  const { min, max, decimals } = range;
  throw new RangeError(
    `${name} must be a number from ${min} to ${max} in steps of ${1 / 10 ** decimals}`,
  );
}

export function checkList(
  name: string,
  list: unknown,
  rangeAt: (index: number) => Range,
): number[] {
  if (!Array.isArray(list)) throw new RangeError(`${name} must be an array`);
  return Array.from(list, (value, index) =>
    checkNumber(`${name}[${index}]`, value, rangeAt(index)),
  );
}
