import type { ResolvedOptions } from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import type { RulesName } from '../../core/rule-sets.js';
import { collide } from '../../core/standard/stages.js';
import { TICKS_PER_SECOND } from '../../core/standard/world.js';
import { findRescue } from '../../lessons/rescue.js';
import { placed } from '../../lessons/staged.js';
import { figure, signed } from '../numbers.js';

export type Stage = 'Move' | 'Collide' | 'Score' | 'Spawn';
type Flyer = Pick<FlightSnapshot, 'y' | 'velocity'>;

/** What the inspector knows of a rule set beyond its snapshots. It is no part of the game's script. */
export interface Insight {
  readonly stages: readonly Stage[];
  /** The sums that lead from `before`, with any flap applied, to `after`. */
  sums(before: Flyer, after: Flyer): string[];
  /** For rules that sweep: whether the flyer is clear again at the tick of its loss. */
  isClearAt?(lost: FlightSnapshot, options: ResolvedOptions): boolean;
  readonly findRescue?: typeof findRescue;
}

const velocitySum = (before: number, after: number): string =>
  `v = ${figure(before)} ${signed(after - before)} = ${figure(after)}`;

/** Enough for a rule set that has no entry below. */
const PLAIN: Insight = {
  stages: ['Move', 'Collide', 'Score', 'Spawn'],
  sums: (before, after) => [
    velocitySum(before.velocity, after.velocity),
    `y = ${figure(before.y)} ${signed(after.y - before.y)} = ${figure(after.y)}`,
  ],
};

const INSIGHTS: Partial<Record<RulesName, Partial<Insight>>> = {
  standard: {
    sums(before, after) {
      const carried = before.velocity / TICKS_PER_SECOND;
      const fallen = (after.velocity - before.velocity) / TICKS_PER_SECOND / 2;
      return [
        `y = ${figure(before.y)} ${signed(carried)} ${signed(fallen)} = ${figure(after.y)}`,
        velocitySum(before.velocity, after.velocity),
      ];
    },
    isClearAt({ y, pairs, loss }, options) {
      const x = pairs.find(({ id }) => id === loss?.pairId)?.x ?? Infinity;
      const world = placed({ y, x }, options);
      return !collide(world, world).loss;
    },
    findRescue,
  },
  'fixed-point': {
    stages: ['Move', 'Spawn', 'Score', 'Collide'],
    sums(before, after) {
      const [from, to] = [16 * before.y, 16 * after.y];
      const velocity = 16 * after.velocity;
      if (from + velocity !== to)
        return [`In sixteenths: the flyer is stopped at height ${to}, and v = 0`];
      return [
        `In sixteenths: ${velocitySum(16 * before.velocity, velocity)}`,
        `height = ${figure(from)} ${signed(velocity)} = ${figure(to)}, drawn at ${figure(Math.floor(after.y))}`,
      ];
    },
  },
  cells: {
    stages: ['Move', 'Spawn', 'Score', 'Collide'],
    sums: (before, after) => [
      `y = ${figure(before.y)} ${signed(before.velocity)} × 1/30 = ${figure(after.y)}`,
      velocitySum(before.velocity, after.velocity),
    ],
  },
};

export const insightOf = (rules: RulesName): Insight => ({ ...PLAIN, ...INSIGHTS[rules] });
