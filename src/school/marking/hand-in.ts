import {
  loadEngine,
  markWork,
  MAX_FILE_BYTES,
  readGameFile,
  STEP_NAMES,
  textOf,
  textOfFile,
  tooLarge,
  UnreadableFile,
  type Copy,
  type Marks,
  type Status,
  type StepName,
} from '../workshop/for-marking.js';
import type { Found } from './gather.js';
import { pupilInPath, type PlatformPupil } from './platform-path.js';
import { phrase } from './words.js';

/** One pupil's file, marked. Its `name` is the one that they typed. */
export interface HandIn extends Marks {
  readonly path: string;
  readonly pupil: PlatformPupil | null;
  readonly work: Copy;
}

/** A file that is no game of ours, and why. */
export interface Unread {
  readonly path: string;
  readonly reason: string;
}

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export const shortPath = (path: string): string => path.replace(/^.*?\.zip\//i, '');

/** The platform's name for the pupil, or else the one that they typed, or else their file's. */
export const nameOf = ({ pupil, name, path }: HandIn): string =>
  pupil?.name ?? (name.trim() || path.replace(/^.*\.zip\//i, '').replace(/\.html?$/i, ''));

/** The name that they typed, where it is not the one that they are listed by. */
export const otherNameOf = (handIn: HandIn): string =>
  byName.compare(nameOf(handIn), handIn.name.trim()) === 0 ? '' : handIn.name.trim();

export const stepsWith = ({ steps }: Marks, ...statuses: Status[]): StepName[] =>
  STEP_NAMES.filter((step) => statuses.includes(steps[step].status));

export const hasStudio = ({ work }: HandIn): boolean => work.drafts.studio.source.trim() !== '';

export const hasStarted = (handIn: HandIn): boolean =>
  hasStudio(handIn) || stepsWith(handIn, 'untouched').length < STEP_NAMES.length;

export const stuckSteps = (marks: Marks): StepName[] => stepsWith(marks, 'wrong', 'error');

export async function readHandIn({ path, size, open }: Found): Promise<HandIn | Unread> {
  let work: Copy;
  try {
    if (size > MAX_FILE_BYTES) throw tooLarge();
    ({ work } = readGameFile(await textOfFile(await open())));
  } catch (error) {
    return {
      path,
      reason: textOf(error instanceof UnreadableFile ? error.reason : phrase('unreadable')),
    };
  }
  if (!(await loadEngine().catch(() => null))) return { path, reason: textOf(phrase('noEngine')) };
  return { path, pupil: pupilInPath(path), work, ...(await markWork(work)) };
}
