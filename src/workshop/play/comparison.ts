import type { RuleSet } from '../../flight/rule-set.js';
import { isNear } from '../checker/trial.js';
import { programOf } from '../program.js';
import type { Engine } from '../sandbox/engine.js';
import type { Sources, StepName } from '../steps.js';
import { frame, LearnerFlight, type Moment } from './flight.js';
import { frameSecondsFor, SCENARIOS, type Scenario } from './scenarios.js';
import { sideBySide, type Recordings } from './side-by-side.js';

const SECONDS_BEFORE = 1.2;
const SECONDS_AFTER = 3;

export interface Comparison extends Recordings {
  readonly scenario: Scenario['name'];
  /** The frames that are worth watching. */
  readonly from: number;
  readonly to: number;
  readonly rules: RuleSet;
}

function fly(
  engine: Engine,
  sources: Sources,
  step: StepName,
  { setUp, frames, before }: Scenario,
): Moment[] {
  const flight = new LearnerFlight(engine, programOf(sources).text);
  const moments = [flight.begin({ setUp, callsDraw: step === 'draw' })];
  for (let index = 0; index < frames; index++) {
    const [last, action] = [moments[index] as Moment, before?.(index)];
    moments.push(
      flight.after(action ? flight.after(last, action) : last, frame(frameSecondsFor(step))),
    );
  }
  flight.close();
  return moments;
}

const numbersOf = ({ game: { lost, score, bird, pipeCount, pipes } }: Moment): number[] => [
  ...[Number(lost), score, bird.y, bird.velocity, pipeCount],
  ...pipes.flatMap(({ x, gapTop, gapBottom }) => [x, gapTop, gapBottom]),
];

function differ(one: Moment, other: Moment): boolean {
  const expected = numbersOf(other);
  return numbersOf(one).some((value, index) => !isNear(value, expected[index] ?? NaN));
}

/** The first flight in which a wrong answer parts from ours. Null if its fault shows in none. */
function compareAmong(
  engine: Engine,
  step: StepName,
  source: string,
  others: Sources,
): Comparison | null {
  for (const scenario of SCENARIOS[step]) {
    const yours = fly(engine, { ...others, [step]: source }, step, scenario);
    if (yours.at(-1)?.failure) return null;
    const ours = fly(engine, { ...others, [step]: undefined }, step, scenario);
    const parting =
      step === 'draw'
        ? null
        : yours.findIndex((moment, index) => differ(moment, ours[index] as Moment));
    if (parting === -1) continue;

    const frames = (seconds: number): number => Math.round(seconds / frameSecondsFor(step));
    const from = Math.max((parting ?? 0) - frames(SECONDS_BEFORE), 0);
    const to = Math.min((parting ?? Infinity) + frames(SECONDS_AFTER), scenario.frames);
    const rules = sideBySide(step, { yours, ours, parting });
    return { scenario: scenario.name, yours, ours, parting, from, to, rules };
  }
  return null;
}

/**
 * The flights are timed for our answers, so the learner's other steps come in only if this one
 * cannot do without their helpers.
 */
export const compare = (
  engine: Engine,
  step: StepName,
  source: string,
  others: Sources,
): Comparison | null =>
  compareAmong(engine, step, source, {}) ??
  (Object.keys(others).length > 0 ? compareAmong(engine, step, source, others) : null);
