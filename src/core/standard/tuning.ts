import type { Pose, Tunable, Tuning } from '../tunable.js';

/** The limits on decimals are what keep a tuned run exact. */
export const TUNINGS: Readonly<Record<keyof Tuning, Tunable>> = {
  gravity: { initial: 400, min: 0, max: 4000, decimals: 2, unit: 'px/s²', step: 10 },
  flapVelocity: { initial: -180, min: -1000, max: 0, decimals: 1, unit: 'px/s', step: 5 },
  pairSpeed: { initial: 70, min: 10, max: 400, decimals: 1, unit: 'px/s', step: 5 },
  gapHeight: { initial: 80, min: 16, max: 240, decimals: 1, unit: 'px', step: 2 },
  spawnInterval: { initial: 2.4, min: 0.5, max: 60, decimals: 2, unit: 's', step: 0.1 },
};

export const POSE: Readonly<Record<keyof Pose, Tunable>> = {
  startY: { initial: 112, min: -100, max: 340, decimals: 2, unit: 'px', step: 1 },
  startVelocity: { initial: 0, min: -1000, max: 1000, decimals: 1, unit: 'px/s', step: 5 },
  startPairX: { initial: 320, min: -36, max: 320, decimals: 2, unit: 'px', step: 1 },
};

export const TUNABLES = { ...TUNINGS, ...POSE };
