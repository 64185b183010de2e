import type { FlightRules, FlightSnapshot, Workings } from '../../core/flight-rules.js';
import { TICKS_PER_SECOND } from '../../core/standard/world.js';
import type { Language } from '../../ui/words/language.js';
import { signed } from '../../ui/words/numbers.js';
import { inspectorWords } from './words.js';

type Flyer = Pick<FlightSnapshot, 'y' | 'velocity'>;

/** "84 − 1.8 + 0.02 = 82.22" */
const sum = ({ number }: Language, from: number, terms: readonly number[], to: number): string =>
  `${number(from)} ${terms.map((term) => signed(term, number)).join(' ')} = ${number(to)}`;

const velocitySum = (language: Language, from: number, to: number): string =>
  `v = ${sum(language, from, [to - from], to)}`;

interface Sums {
  /** How far this way of moving takes the flyer. */
  readonly distance: number;
  readonly lines: string[];
}

const MOTIONS: Record<
  Workings['motion'],
  (language: Language, before: Flyer, after: Flyer, rules: FlightRules) => Sums
> = {
  arc(language, before, after) {
    const carried = before.velocity / TICKS_PER_SECOND;
    const fallen = (after.velocity - before.velocity) / TICKS_PER_SECOND / 2;
    return {
      distance: carried + fallen,
      lines: [
        `y = ${sum(language, before.y, [carried, fallen], after.y)}`,
        velocitySum(language, before.velocity, after.velocity),
      ],
    };
  },
  'velocity-first': (language, before, after) => ({
    distance: after.velocity,
    lines: [
      velocitySum(language, before.velocity, after.velocity),
      `y = ${sum(language, before.y, [after.velocity], after.y)}`,
    ],
  }),
  'position-first': (language, before, after, { timing }) => ({
    distance: before.velocity * timing.stepSeconds,
    lines: [
      `y = ${language.number(before.y)} ${signed(before.velocity, language.number)} × 1/${language.number(1 / timing.stepSeconds)} = ${language.number(after.y)}`,
      velocitySum(language, before.velocity, after.velocity),
    ],
  }),
  sixteenths: (language, before, after) => ({
    distance: after.velocity,
    lines: [
      inspectorWords(language)('move.sixteenths', {
        sum: velocitySum(language, 16 * before.velocity, 16 * after.velocity),
      }),
      inspectorWords(language)('move.height', {
        sum: sum(language, 16 * before.y, [16 * after.velocity], 16 * after.y),
        drawn: Math.floor(after.y),
      }),
    ],
  }),
};

/**
 * The sums that lead from `before`, with any flap applied, to `after`. A sum that the rules
 * declare is shown only if it comes out: a border may have stopped the flyer, or a bug moved it.
 */
export function sumsOf(
  language: Language,
  rules: FlightRules,
  before: Flyer,
  after: Flyer,
): string[] {
  const { distance, lines } = MOTIONS[rules.workings.motion](language, before, after, rules);
  const moved = after.y - before.y;
  if (Math.abs(moved - distance) < 1e-7) return lines;
  return [
    `y = ${sum(language, before.y, [moved], after.y)}`,
    velocitySum(language, before.velocity, after.velocity),
  ];
}
