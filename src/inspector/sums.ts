import type { FlightRules, FlightSnapshot, Workings } from '../core/flight-rules.js';
import { TICKS_PER_SECOND } from '../core/standard/world.js';
import { formatNumber, signed } from '../words/numbers.js';
import { say } from './words.js';

type Flyer = Pick<FlightSnapshot, 'y' | 'velocity'>;

/** "84 − 1.8 + 0.02 = 82.22" */
const sum = (from: number, terms: readonly number[], to: number): string =>
  `${formatNumber(from)} ${terms.map(signed).join(' ')} = ${formatNumber(to)}`;

const velocitySum = (from: number, to: number): string => `v = ${sum(from, [to - from], to)}`;

interface Sums {
  /** How far this way of moving takes the flyer. */
  readonly distance: number;
  readonly lines: string[];
}

const MOTIONS: Record<
  Workings['motion'],
  (before: Flyer, after: Flyer, rules: FlightRules) => Sums
> = {
  arc(before, after) {
    const carried = before.velocity / TICKS_PER_SECOND;
    const fallen = (after.velocity - before.velocity) / TICKS_PER_SECOND / 2;
    return {
      distance: carried + fallen,
      lines: [
        `y = ${sum(before.y, [carried, fallen], after.y)}`,
        velocitySum(before.velocity, after.velocity),
      ],
    };
  },
  'velocity-first': (before, after) => ({
    distance: after.velocity,
    lines: [
      velocitySum(before.velocity, after.velocity),
      `y = ${sum(before.y, [after.velocity], after.y)}`,
    ],
  }),
  'position-first': (before, after, { timing }) => ({
    distance: before.velocity * timing.stepSeconds,
    lines: [
      `y = ${formatNumber(before.y)} ${signed(before.velocity)} × 1/${formatNumber(1 / timing.stepSeconds)} = ${formatNumber(after.y)}`,
      velocitySum(before.velocity, after.velocity),
    ],
  }),
  sixteenths: (before, after) => ({
    distance: after.velocity,
    lines: [
      say('move.sixteenths', { sum: velocitySum(16 * before.velocity, 16 * after.velocity) }),
      say('move.height', {
        sum: sum(16 * before.y, [16 * after.velocity], 16 * after.y),
        drawn: Math.floor(after.y),
      }),
    ],
  }),
};

/**
 * The sums that lead from `before`, with any flap applied, to `after`. A sum that the rules
 * declare is shown only if it comes out: a border may have stopped the flyer, or a bug moved it.
 */
export function sumsOf(rules: FlightRules, before: Flyer, after: Flyer): string[] {
  const { distance, lines } = MOTIONS[rules.workings.motion](before, after, rules);
  const moved = after.y - before.y;
  if (Math.abs(moved - distance) < 1e-7) return lines;
  return [`y = ${sum(before.y, [moved], after.y)}`, velocitySum(before.velocity, after.velocity)];
}
