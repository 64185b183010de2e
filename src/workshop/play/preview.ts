// The picture beside the editor: the learner's code flown through a scenario, with another flight as its ghost.
import type { RuleSet } from '../../flight/rule-set.js';
import { isNear } from '../checker/trials/trial.js';
import { picturesOf } from '../files/decode.js';
import { fileSizesOf } from '../files/sizes.js';
import { loadProgram } from '../program/load.js';
import { activeSources, prepareGame, type Playable } from '../program/prepare.js';
import { programOf } from '../program/program.js';
import type { Budget } from '../sandbox/budget.js';
import { loadEngine } from '../sandbox/engine.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import { toDrafts, type Work } from '../saving/work.js';
import type { DraftName, StepName } from '../steps.js';
import { Easel, measureText } from './easel.js';
import { LearnerFlight, type Moment } from './flight.js';
import { recordedRules, type Recording } from './recording.js';
import { MAX_WEIGHT } from './rule-set.js';
import { frameSecondsFor, SCENARIOS, type Scenario } from './scenarios.js';

/** What is shown on either side of the frame at which two flights part. */
const [SECONDS_BEFORE, SECONDS_AFTER] = [1.2, 3];
/** A picture is shown once this many of its frames are ready. The rest are ready before they are reached. */
const FIRST_FRAMES = 80;
/** Enough for the first pipe to pass the bird. */
const TRIAL_FRAMES = 450;

export interface Preview {
  readonly scenario: Scenario;
  readonly yours: Recording;
  readonly rules: RuleSet;
  /** Our answer's flight, or the learner's own as they flew it. A drawing has none. */
  readonly ghost: { readonly recording: Recording; readonly rules: RuleSet } | null;
  readonly isComplete: boolean;
}

const drawsItself = (step: DraftName, { flown }: Scenario): boolean =>
  step === 'draw' || step === 'studio' || flown !== undefined;

/** Flies a program through a scenario, and yields the same recording after each new frame. */
async function* fly(
  program: string,
  files: FileSizes,
  step: DraftName,
  scenario: Scenario,
  budget: Budget,
): AsyncGenerator<Recording> {
  const flight = new LearnerFlight(await loadEngine(), program, { files, measureText });
  try {
    let moment = flight.begin({
      seed: 1,
      callsDraw: drawsItself(step, scenario),
      ...scenario.setUp,
    });
    const moments = [moment];
    for (
      let index = 0;
      index < scenario.frames && !moment.failure && moment.weight < MAX_WEIGHT;
      index++
    ) {
      await budget.pause();
      const actions = [
        scenario.before?.(index, moment.game) || [],
        { seconds: frameSecondsFor(step) },
      ];
      for (const action of actions.flat()) moment = flight.after(moment, action);
      moments.push(moment);
      yield moments;
    }
  } finally {
    flight.close();
  }
}

async function finish(flying: AsyncGenerator<Recording>): Promise<Recording> {
  let recording: Recording = [];
  for await (recording of flying);
  return recording;
}

const ourFlights = new WeakMap<Scenario, Recording>();

async function ourFlight(step: DraftName, scenario: Scenario, budget: Budget): Promise<Recording> {
  const recording =
    ourFlights.get(scenario) ?? (await finish(fly(programOf({}).text, {}, step, scenario, budget)));
  ourFlights.set(scenario, recording);
  return recording;
}

/** The program to fly, or null if this step's code cannot load. */
async function programFor(
  step: DraftName,
  work: Work,
  { flown }: Scenario,
  budget: Budget,
): Promise<string | null> {
  if (step === 'studio') {
    const { program, standIns } = await prepareGame(work, budget);
    return standIns.some((standIn) => standIn.step === step) ? null : program.text;
  }
  // Our scenarios are timed for our answers, so there the other steps bring only their helpers.
  const drafts = flown
    ? work.drafts
    : toDrafts((name) => ({ ...work.drafts[name], isSetAside: true }));
  const sources = { ...activeSources(drafts), [step]: drafts[step].source };
  const { sandbox, program, errors } = await loadProgram(
    sources,
    { files: fileSizesOf(work) },
    budget,
  );
  sandbox.close();
  return errors[step] ? null : program.text;
}

/** Yields the picture as soon as it can be shown, and again when it is complete. Code that cannot run yields none. */
export async function* previews(
  step: DraftName,
  work: Work,
  scenario: Scenario,
  budget: Budget,
): AsyncGenerator<Preview> {
  const program = await programFor(step, work, scenario, budget);
  if (program === null) return;
  const isDrawn = drawsItself(step, scenario);
  const easel = isDrawn ? new Easel(await picturesOf(work.files)) : undefined;
  const other = isDrawn ? scenario.flown : await ourFlight(step, scenario, budget);
  const seconds = frameSecondsFor(step);
  let rules: RuleSet | undefined;
  const previewOf = (yours: Recording, isComplete: boolean): Preview => ({
    scenario,
    yours,
    rules: (rules ??= recordedRules(yours, seconds, easel)),
    ghost: other ? { recording: other, rules: recordedRules(other, seconds) } : null,
    isComplete,
  });

  let yours: Recording = [];
  for await (yours of fly(program, fileSizesOf(work), step, scenario, budget)) {
    if (yours.at(-1)?.failure) break;
    if (yours.length === (scenario.from ?? 0) + FIRST_FRAMES) yield previewOf(yours, false);
  }
  if (rules || yours.at(-1)?.failure === null) yield previewOf(yours, true);
}

/** What stops a whole game within its first seconds, if anything does. */
export async function failureInFlight(
  { program, files }: Playable,
  budget: Budget,
): Promise<Moment['failure'] | undefined> {
  const scenario = { ...(SCENARIOS.studio[0] as Scenario), frames: TRIAL_FRAMES };
  return (await finish(fly(program.text, files, 'studio', scenario, budget))).at(-1)?.failure;
}

const numbersOf = ({ game: { lost, score, bird, pipeCount, pipes } }: Moment): number[] => [
  ...[Number(lost), score, bird.y, bird.velocity, pipeCount],
  ...pipes.flatMap(({ x, gapTop, gapBottom }) => [x, gapTop, gapBottom]),
];

function differ(one: Moment, other: Moment): boolean {
  const expected = numbersOf(other);
  return numbersOf(one).some((value, index) => !isNear(value, expected[index] ?? NaN));
}

/** The part of a scenario in which a wrong answer first parts from ours. Null if its fault shows in none. */
export async function findParting(
  step: StepName,
  work: Work,
  budget: Budget,
): Promise<Scenario | null> {
  const scenarios = step === 'draw' ? [] : SCENARIOS[step];
  const program = scenarios[0] && (await programFor(step, work, scenarios[0], budget));
  if (!program) return null;
  const frames = (seconds: number): number => Math.round(seconds / frameSecondsFor(step));
  for (const scenario of scenarios) {
    const ours = await ourFlight(step, scenario, budget);
    for await (const yours of fly(program, fileSizesOf(work), step, scenario, budget)) {
      const index = yours.length - 1;
      const [own, our] = [yours[index] as Moment, ours[index] as Moment];
      if (own.failure) return null;
      if (!differ(own, our)) continue;
      return {
        ...scenario,
        partsAt: our.game.tick,
        from: Math.max(index - frames(SECONDS_BEFORE), 0),
        frames: Math.min(index + frames(SECONDS_AFTER), scenario.frames),
      };
    }
  }
  return null;
}
