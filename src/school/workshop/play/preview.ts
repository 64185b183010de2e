// The picture beside the editor: the learner's code flown through a scenario, with another flight as its ghost.
import type { RuleSet } from '../../../games/flight/rule-set.js';
import { picturesOf } from '../files/decode.js';
import { fileSizesOf } from '../files/sizes.js';
import { loadProgram } from '../program/load.js';
import { activeSources, prepareGame, type Playable } from '../program/prepare.js';
import { programOf } from '../program/program.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { tableOf } from '../saving/record.js';
import type { Work } from '../saving/work.js';
import { DRAFT_NAMES, STEPS, type DraftName, type StepName } from '../steps/index.js';
import type { Scenario } from '../steps/scenario.js';
import { isNear } from '../steps/trial.js';
import { CanvasReplayer } from './canvas-replayer.js';
import type { Moment } from './flight.js';
import { fly, flyToEnd, frameSecondsOf } from './fly.js';
import { recordedRules, type Recording } from './recording.js';

/** What is shown on either side of the frame at which two flights first differ. */
const [SECONDS_BEFORE, SECONDS_AFTER] = [1.2, 3];
/** A picture is shown once this many of its frames are ready. The rest are ready before they are reached. */
const FIRST_FRAMES = 80;

/** A scenario, as a check or a play has chosen it. */
export interface Showing extends Scenario {
  /** The tick at which the code that was last checked first differs from ours. */
  readonly differsAt?: number;
  /** For a flight of the learner's own: each frame, as they flew it. */
  readonly flown?: Recording;
}

export interface Preview {
  readonly scenario: Showing;
  readonly yours: Recording;
  readonly rules: RuleSet;
  /** Our answer's flight, or the learner's own as they flew it. A drawing has none. */
  readonly ghost: { readonly recording: Recording; readonly rules: RuleSet } | null;
  readonly isComplete: boolean;
}

const ourFlights = new WeakMap<Scenario, Recording>();

async function ourFlight(scenario: Scenario, slicer: TimeSlicer): Promise<Recording> {
  const recording =
    ourFlights.get(scenario) ??
    (await flyToEnd({ program: programOf({}), files: {} }, scenario, slicer));
  ourFlights.set(scenario, recording);
  return recording;
}

/** The program to fly, or null if this step's code cannot load. */
async function programFor(
  step: DraftName,
  work: Work,
  { flown }: Showing,
  slicer: TimeSlicer,
): Promise<Pick<Playable, 'program' | 'files'> | null> {
  if (step === 'studio') {
    const playable = await prepareGame(work, slicer);
    return playable.standIns.some((standIn) => standIn.step === step) ? null : playable;
  }
  // Our scenarios are timed for our answers, so there the other steps bring only their helpers.
  const drafts = flown
    ? work.drafts
    : tableOf(DRAFT_NAMES, (name) => ({ ...work.drafts[name], isSetAside: true }));
  const sources = { ...activeSources(drafts), [step]: drafts[step].source };
  const files = fileSizesOf(work);
  const { sandbox, program, errors } = await loadProgram(sources, { files }, slicer);
  sandbox.close();
  return errors[step] ? null : { program, files };
}

/** Yields the picture as soon as it can be shown, and again when it is complete. Code that cannot run yields none. */
export async function* previews(
  step: DraftName,
  work: Work,
  scenario: Showing,
  slicer: TimeSlicer,
): AsyncGenerator<Preview> {
  const program = await programFor(step, work, scenario, slicer);
  if (!program) return;
  const isDrawn = scenario.setUp?.callsDraw;
  const replayer = isDrawn ? new CanvasReplayer(await picturesOf(work.files)) : undefined;
  const other = isDrawn ? scenario.flown : await ourFlight(scenario, slicer);
  const seconds = frameSecondsOf(scenario);
  let rules: RuleSet | undefined;
  const previewOf = (yours: Recording, isComplete: boolean): Preview => ({
    scenario,
    yours,
    rules: (rules ??= recordedRules(yours, seconds, replayer)),
    ghost: other ? { recording: other, rules: recordedRules(other, seconds) } : null,
    isComplete,
  });

  let yours: Recording = [];
  for await (yours of fly(program, scenario, slicer)) {
    if (yours.at(-1)?.failure) break;
    if (yours.length === (scenario.from ?? 0) + FIRST_FRAMES) yield previewOf(yours, false);
  }
  if (rules || yours.at(-1)?.failure === null) yield previewOf(yours, true);
}

const numbersOf = ({ game: { lost, score, bird, pipeCount, pipes } }: Moment): number[] => [
  ...[Number(lost), score, bird.y, bird.velocity, pipeCount],
  ...pipes.flatMap(({ x, gapTop, gapBottom }) => [x, gapTop, gapBottom]),
];

export function differ(one: Moment, other: Moment): boolean {
  const expected = numbersOf(other);
  return numbersOf(one).some((value, index) => !isNear(value, expected[index] ?? NaN));
}

/** The part of a scenario in which a wrong answer first differs from ours. Null if its mistake shows in none. */
export async function firstDifference(
  step: StepName,
  work: Work,
  slicer: TimeSlicer,
): Promise<Showing | null> {
  const { scenarios } = STEPS[step];
  // A drawing is not compared with ours.
  const program =
    !scenarios[0].setUp?.callsDraw && (await programFor(step, work, scenarios[0], slicer));
  if (!program) return null;
  for (const scenario of scenarios) {
    const frames = (seconds: number): number => Math.round(seconds / frameSecondsOf(scenario));
    const ours = await ourFlight(scenario, slicer);
    for await (const yours of fly(program, scenario, slicer)) {
      const index = yours.length - 1;
      const [own, our] = [yours[index] as Moment, ours[index] as Moment];
      if (own.failure) return null;
      if (!differ(own, our)) continue;
      return {
        ...scenario,
        differsAt: our.game.tick,
        from: Math.max(index - frames(SECONDS_BEFORE), 0),
        frames: Math.min(index + frames(SECONDS_AFTER), scenario.frames),
      };
    }
  }
  return null;
}
