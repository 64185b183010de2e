import {
  isWritten,
  loadEngine,
  markWork,
  MAX_FILE_BYTES,
  merge,
  readGameFile,
  STEP_NAMES,
  tableOf,
  textOf,
  textOfFile,
  tooLarge,
  UnreadableFile,
  workOf,
  type Game,
  type Work,
  type Marks,
  type Message,
  type Status,
  type StepName,
} from '../workshop/for-marking.js';
import type { Found } from './gather.js';
import type { PlatformPupil } from './platform-path.js';
import { phrase } from './words.js';

/** One file, with each step judged again. */
export interface MarkedFile extends Marks {
  readonly path: string;
  readonly pupil: PlatformPupil | null;
  readonly game: Game;
}

/** One pupil's game, merged from all their files of it. Its `name` is the one that they last typed. */
export interface HandIn extends Marks {
  readonly files: readonly MarkedFile[];
  readonly pupil: PlatformPupil | null;
  readonly work: Work;
  /** The steps that count as right by an earlier file, although their newest code is not. */
  readonly rightEarlier: readonly StepName[];
}

/** A file that is no game of ours, and why. */
export interface Unread {
  readonly path: string;
  readonly pupil: PlatformPupil | null;
  readonly reason: string;
}

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export const shortPath = (path: string): string => path.replace(/^.*?\.zip\//i, '');

export const pathsOf = ({ files }: HandIn): string[] => [...new Set(files.map(({ path }) => path))];

/** The platform's name for the pupil, or else the one that they typed, or else their file's. */
export const nameOf = ({ pupil, name, files }: HandIn): string =>
  pupil?.name ?? (name || (files[0]?.path ?? '').replace(/^.*\.zip\/|\.html?$/gi, ''));

/** The names that they typed, other than the one that they are listed by. */
export const otherNameOf = (handIn: HandIn): string =>
  [...new Set(handIn.files.map(({ name }) => name))]
    .filter((name) => name && byName.compare(nameOf(handIn), name) !== 0)
    .join(', ');

export const stepsWith = ({ steps }: Marks, ...statuses: Status[]): StepName[] =>
  STEP_NAMES.filter((step) => statuses.includes(steps[step].status));

export const hasStudio = ({ work }: HandIn): boolean => isWritten(work.drafts.studio);

export const hasStarted = (handIn: HandIn): boolean =>
  hasStudio(handIn) || stepsWith(handIn, 'untouched').length < STEP_NAMES.length;

export const stuckSteps = (marks: Marks): StepName[] => stepsWith(marks, 'wrong', 'error');

/** The files must all be of one game. */
export function handInOf(files: readonly [MarkedFile, ...MarkedFile[]]): HandIn {
  const work = workOf(files.map(({ game }) => game).reduce(merge));
  const rightEarlier: StepName[] = [];
  const steps = tableOf(STEP_NAMES, (step) => {
    const { revisions, checks, hasSeenAnswer } = work.drafts[step];
    const hasNewest = ({ game }: MarkedFile): boolean =>
      game.steps[step].revisions[0] === revisions[0];
    const newest = (files.find(hasNewest) ?? files[0]).steps[step];
    const right = files.map(({ steps }) => steps[step]).find(({ status }) => status === 'right');
    if (right && newest.status !== 'right') rightEarlier.push(step);
    return { ...(right ?? newest), source: newest.source, checks, hasSeenAnswer };
  });
  const pupil = files.find((file) => file.pupil)?.pupil ?? null;
  return { name: work.name, steps, files, pupil, work, rightEarlier };
}

export async function markFile(
  found: Found,
  pupil: PlatformPupil | null,
): Promise<MarkedFile | Unread> {
  // A download is named after its pupil.
  const path = pupil?.isAnonymous ? pupil.name : found.path;
  const unread = (reason: Message): Unread => ({ path, pupil, reason: textOf(reason) });
  let game: Game;
  try {
    if (found.size > MAX_FILE_BYTES) throw tooLarge();
    ({ game } = readGameFile(await textOfFile(await found.open())));
  } catch (error) {
    return unread(error instanceof UnreadableFile ? error.reason : phrase('unreadable'));
  }
  if (!(await loadEngine().catch(() => null))) return unread(phrase('noEngine'));
  const marks = await markWork(workOf(game));
  return { path, pupil, game, ...marks, name: pupil?.isAnonymous ? '' : marks.name };
}
