import type { Course, FlightRules } from '../../core/flight-rules.js';
import type { Range } from '../../core/limits.js';
import { hasStage, maxGapHeight } from '../../core/standard/course.js';
import { TUNING_NAMES, TUNINGS, type Tuning } from '../../core/standard/tuning.js';

/** Coarse enough that an arrow key makes a difference that can be seen. */
export const TUNING_STEPS: Tuning = {
  gravity: 10,
  flapVelocity: 5,
  pairSpeed: 5,
  gapHeight: 2,
  spawnInterval: 0.1,
};

/** The tunings that have an effect under these rules and stages. */
export const tuningsInUse = ({
  ruleSet,
  options,
}: {
  ruleSet: FlightRules;
  options: Course;
}): (keyof Tuning)[] =>
  TUNING_NAMES.filter(
    (name) =>
      ruleSet.tunable &&
      hasStage(options, name === 'gravity' ? 'fall' : name === 'flapVelocity' ? 'flap' : 'pairs'),
  );

/** What a reader may choose. The author's gaps must still lie within the field. */
export const tuningRange = (name: keyof Tuning, { gaps }: Course): Range =>
  name === 'gapHeight' ? { ...TUNINGS[name], max: maxGapHeight(gaps) } : TUNINGS[name];
