import { parse, UNREADABLE } from '../code/syntax.js';
import { lineCount } from '../code/text.js';
import { fileSizesOf } from '../files/sizes.js';
import { loadEngine } from '../sandbox/engine.js';
import { asFailure } from '../sandbox/failure.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { sourcesOf, type Work } from '../saving/work.js';
import {
  MAX_STUDIO_LENGTH,
  STEP_NAMES,
  STEPS,
  type DraftName,
  type Sources,
  type StepName,
} from '../steps/index.js';
import { explainError } from './errors.js';
import { hiddenAnswer } from './held-back.js';
import { errorBeforeRunning, loadProgram, type StepError } from './load.js';
import { answerWithHelpers, programOf, type Program } from './program.js';
import { openRound } from './round.js';
import type { StandIn } from './stand-ins.js';

/** What Play it and the download run. */
export interface Playable {
  readonly program: Program;
  readonly isStudio: boolean;
  readonly standIns: readonly StandIn[];
  /** What it was made from. */
  readonly drafts: Work['drafts'];
  readonly files: FileSizes;
}

/** The learner's steps, with our answer and their helpers for those that they have set aside. */
export function activeSources(drafts: Work['drafts']): Sources {
  const written = sourcesOf(drafts);
  const setAside = STEP_NAMES.filter((step) => written[step] && drafts[step].isSetAside);
  return {
    ...written,
    ...Object.fromEntries(
      setAside.map((step) => [step, answerWithHelpers(step, drafts[step].source)]),
    ),
  };
}

function standInsOf(
  drafts: Work['drafts'],
  broken: Partial<Record<DraftName, StandIn['error']>>,
): StandIn[] {
  const written = sourcesOf(drafts);
  return STEP_NAMES.flatMap((step): StandIn[] => {
    if (!written[step]) return [{ step, reason: 'untouched' }];
    if (drafts[step].isSetAside) return [{ step, reason: 'set-aside' }];
    return step in broken ? [{ step, reason: 'broken', error: broken[step] }] : [];
  });
}

const studioProgram = (text: string): Program => ({
  text,
  sources: {},
  placeOf: (line) => ({ step: 'studio', line }),
});

async function errorInStudio(
  source: string,
  files: FileSizes,
  slicer: TimeSlicer,
): Promise<StepError | null> {
  const error = await errorBeforeRunning(source, [], MAX_STUDIO_LENGTH);
  if (error) return error;
  // The parser remembers its result, so a long program is read in one task and loaded in the next.
  parse(source);
  await slicer.pause();
  try {
    openRound(await loadEngine(), source, { files }).close();
    return null;
  } catch (error) {
    const failure = asFailure(error);
    const line =
      failure.lines.find(({ line, isInEval }) => !isInEval && line <= lineCount(source))?.line ??
      null;
    return { failure, line };
  }
}

/** The program of the nine steps. Every one that the learner has written runs, right or not, if it can load. */
export async function prepareSteps(work: Work, slicer: TimeSlicer): Promise<Playable> {
  const [{ drafts }, files] = [work, fileSizesOf(work)];
  const { sandbox, program, errors } = await loadProgram(activeSources(drafts), { files }, slicer);
  sandbox.close();
  const broken = STEP_NAMES.flatMap((step) =>
    errors[step] ? [[step, explainError(drafts[step].source, errors[step])]] : [],
  );
  return {
    program,
    isStudio: false,
    standIns: standInsOf(drafts, Object.fromEntries(broken)),
    drafts,
    files,
  };
}

/** The studio's program once it has been edited, and otherwise that of the steps. */
export async function prepareGame(work: Work, slicer: TimeSlicer): Promise<Playable> {
  const { drafts } = work;
  const { source } = drafts.studio;
  if (source.trim() === '') return prepareSteps(work, slicer);
  const files = fileSizesOf(work);
  const error = await errorInStudio(source, files, slicer);
  await slicer.pause();
  if (!error)
    return { program: studioProgram(source), isStudio: true, standIns: [], drafts, files };
  const steps = await prepareSteps(work, slicer);
  const studio: StandIn = { step: 'studio', reason: 'broken', error: explainError(source, error) };
  return { ...steps, standIns: [studio, ...steps.standIns] };
}

/** The same program, with a comment in place of our answer for each of these steps. */
export function withAnswersHeldBack(playable: Playable, steps: readonly StepName[]): Playable {
  if (playable.isStudio) return playable;
  const sources = { ...playable.program.sources };
  for (const step of steps.filter((each) => playable.standIns.some(({ step }) => step === each))) {
    const { answer } = STEPS[step];
    sources[step] = (sources[step] ?? answer).replace(answer, hiddenAnswer(step));
  }
  return { ...playable, program: programOf(sources) };
}

/** What the studio holds until it is edited. */
export const programOfSteps = (work: Work, heldBack: readonly StepName[]): string =>
  withAnswersHeldBack(stepsWithoutRunning(work), heldBack).program.text;

const isReadable = (source: string): boolean =>
  parse(source).every(({ type }) => type !== UNREADABLE);

/** The same as `prepareGame`, as far as the syntax alone can tell, for a page on which the engine cannot start. */
export function prepareWithoutRunning(work: Work): Playable {
  const [{ drafts }, files] = [work, fileSizesOf(work)];
  const { source } = drafts.studio;
  return source.trim() && isReadable(source)
    ? { program: studioProgram(source), isStudio: true, standIns: [], drafts, files }
    : stepsWithoutRunning(work);
}

function stepsWithoutRunning(work: Work): Playable {
  const [{ drafts }, files] = [work, fileSizesOf(work)];
  const sources = { ...activeSources(drafts) };
  const broken = STEP_NAMES.filter((step) => !isReadable(sources[step] ?? ''));
  for (const step of broken) sources[step] = answerWithHelpers(step, drafts[step].source);
  const standIns = standInsOf(drafts, Object.fromEntries(broken.map((step) => [step, undefined])));
  return { program: programOf(sources), isStudio: false, standIns, drafts, files };
}
