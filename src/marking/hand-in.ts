import {
  continues,
  loadEngine,
  markWork,
  MAX_FILE_BYTES,
  readGameFile,
  STEP_NAMES,
  textOfFile,
  filePhrase,
  textOf,
  tooLarge,
  UnreadableFile,
  type Marks,
  type OpenedFile,
  type Origin,
  type Status,
  type StepName,
  type Work,
} from '../workshop/for-marking.js';
import type { Found } from './gather.js';
import { phrase } from './words.js';

/** One pupil's file, marked. */
export interface HandIn extends Marks {
  readonly path: string;
  readonly work: Work;
  readonly origin: Origin;
}

/** A file that is no game of ours, and why. */
export interface Unread {
  readonly path: string;
  readonly reason: string;
}

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/** A game with no name goes by its file's. */
export const nameOf = ({ name, path }: HandIn): string =>
  name.trim() || path.replace(/^.*\.zip\//i, '').replace(/\.html?$/i, '');

export const isSameName = (one: HandIn, other: HandIn): boolean =>
  byName.compare(nameOf(one), nameOf(other)) === 0;

/** The name matters too, since a pupil may go on from a friend's file under their own name. */
export const isOutdated = (handIn: HandIn, all: readonly HandIn[]): boolean =>
  all.some((other) => continues(other.origin, handIn.origin) && isSameName(handIn, other));

export const stepsWith = ({ steps }: Marks, ...statuses: Status[]): StepName[] =>
  STEP_NAMES.filter((step) => statuses.includes(steps[step].status));

export const hasStudio = ({ work }: HandIn): boolean => work.drafts.studio.source.trim() !== '';

export const stuckSteps = (marks: Marks): StepName[] => stepsWith(marks, 'wrong', 'error');

export async function readHandIn({ path, size, open }: Found): Promise<HandIn | Unread> {
  let opened: OpenedFile;
  try {
    if (size > MAX_FILE_BYTES) throw tooLarge();
    const file = await open();
    // Advice on encodings would make no sense for a photo or an essay.
    const isPage = /\.html?$/i.test(path);
    const text = await textOfFile(file).catch((error) =>
      Promise.reject(isPage ? error : new UnreadableFile(filePhrase('open.foreign'))),
    );
    opened = readGameFile(text);
  } catch (error) {
    return {
      path,
      reason: error instanceof UnreadableFile ? error.message : textOf(phrase('unreadable')),
    };
  }
  if (!(await loadEngine().catch(() => null))) return { path, reason: textOf(phrase('noEngine')) };
  const { work, origin } = opened;
  return { path, work, origin, ...(await markWork(work)) };
}
