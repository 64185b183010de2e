import type { Range } from '../limits.js';

/** The five values that an author may change. */
export interface Tuning {
  /** In px/s². */
  readonly gravity: number;
  /** In px/s. Up is negative. */
  readonly flapVelocity: number;
  /** In px/s. */
  readonly pairSpeed: number;
  /** In px. */
  readonly gapHeight: number;
  /** In seconds. */
  readonly spawnInterval: number;
}

/** The limits on decimals are what keep a tuned run in whole sub-units. */
export const TUNINGS: Readonly<Record<keyof Tuning, Range & { readonly initial: number }>> = {
  gravity: { initial: 400, min: 0, max: 4000, decimals: 1 },
  flapVelocity: { initial: -180, min: -1000, max: 0, decimals: 1 },
  pairSpeed: { initial: 70, min: 10, max: 400, decimals: 1 },
  gapHeight: { initial: 80, min: 16, max: 240, decimals: 1 },
  spawnInterval: { initial: 2.4, min: 0.5, max: 60, decimals: 2 },
};

export const TUNING_NAMES = Object.keys(TUNINGS) as readonly (keyof Tuning)[];
