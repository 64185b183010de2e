import type { Range } from './limits.js';

/** A number that an author may change. */
export interface Tunable extends Range {
  readonly initial: number;
  /** Such as `px/s`. */
  readonly unit: string;
  /** The smallest change that makes a difference that can be seen. */
  readonly step: number;
  /** How many of its units make one of the picture's, if not one. */
  readonly scale?: number;
}

/** What can be changed about a flight's physics, in its rule set's own units. Up is negative. */
export interface Tuning {
  readonly gravity: number;
  readonly flapVelocity: number;
  readonly pairSpeed: number;
  readonly gapHeight: number;
  readonly spawnInterval: number;
}

/** Where a flight begins, in its rule set's own units. */
export interface Pose {
  readonly startY: number;
  readonly startVelocity: number;
  /** Only the first pair moves. The later ones enter as usual. */
  readonly startPairX: number;
}

export type TunableName = keyof Tuning | keyof Pose;

export const TUNING_NAMES = [
  'gravity',
  'flapVelocity',
  'pairSpeed',
  'gapHeight',
  'spawnInterval',
] as const;
export const POSE_NAMES = ['startY', 'startVelocity', 'startPairX'] as const;
export const TUNABLE_NAMES: readonly TunableName[] = [...TUNING_NAMES, ...POSE_NAMES];

/** Each number of a table: as it was given, or else its default. */
export function tunedValues<Name extends string>(
  table: Readonly<Record<Name, Tunable>>,
  given: Partial<Record<NoInfer<Name>, number>>,
): Record<Name, number> {
  const names = Object.keys(table) as Name[];
  const entries = names.map((name) => [name, given[name] ?? table[name].initial]);
  return Object.fromEntries(entries);
}
