import type { RuleSet } from '../../flight/rule-set.js';
import { isNear } from '../checker/trials/trial.js';
import { answerWithHelpers, programOf } from '../program/program.js';
import type { Budget } from '../sandbox/budget.js';
import { loadEngine } from '../sandbox/engine.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { STEP_NAMES, type Sources, type StepName } from '../steps.js';
import { measureText } from './easel.js';
import { LearnerFlight, type Moment } from './flight.js';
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

async function fly(
  sources: Sources,
  step: StepName,
  { setUp, frames, before }: Scenario,
  files: FileSizes,
  budget: Budget,
): Promise<Moment[]> {
  const flight = new LearnerFlight(await loadEngine(), programOf(sources).text, {
    files,
    measureText,
  });
  try {
    const moments = [flight.begin({ ...setUp, seed: 1, callsDraw: step === 'draw' })];
    for (let index = 0; index < frames; index++) {
      await budget.pause();
      const [last, action] = [moments[index] as Moment, before?.(index)];
      moments.push(
        flight.after(action ? flight.after(last, action) : last, {
          seconds: frameSecondsFor(step),
        }),
      );
    }
    return moments;
  } finally {
    flight.close();
  }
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
export async function compare(
  step: StepName,
  sources: Sources,
  files: FileSizes,
  budget: Budget,
): Promise<Comparison | null> {
  // The flights are timed for our answers, so the other steps bring only their helpers.
  const others = STEP_NAMES.filter((name) => sources[name]).map((name) => [
    name,
    answerWithHelpers(name, sources[name] ?? ''),
  ]);
  for (const scenario of SCENARIOS[step]) {
    const yours = await fly(
      { ...Object.fromEntries(others), [step]: sources[step] },
      step,
      scenario,
      files,
      budget,
    );
    if (yours.at(-1)?.failure) return null;
    const ours = await fly({}, step, scenario, files, budget);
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
