// A game as it stands now, which is all that the program, the elements and marking read.
import { hashOf } from '../code/hash.js';
import { DRAFT_NAMES, starterOf, STEP_NAMES } from '../steps/index.js';
import type { DraftName, Sources, StepName } from '../steps/index.js';
import { isJudgedRight } from './authorship.js';
import { NOBODY, OURS, tableOf, type FileEntry, type Game, type History } from './record.js';

/** `started` and `right` are the pupil's own. `outside` is from a text editor, or from the file that they began with. */
export type Status = 'untouched' | 'started' | 'right' | 'ours' | 'outside';

export interface Draft extends History {
  readonly source: string;
  readonly status: Status;
  readonly isSetAside: boolean;
  /** Of the two above that decide what runs. */
  readonly fingerprint: number;
}

export interface Work {
  readonly id: string;
  readonly name: string;
  readonly drafts: Readonly<Record<DraftName, Draft>>;
  readonly files: readonly FileEntry[];
  /** Those that can be brought back. */
  readonly removedFiles: readonly FileEntry[];
  /** The names of files that were added on another device. */
  readonly absentFiles: readonly string[];
  /** In milliseconds since 1970, or 0 if that is not known. */
  readonly changedAt: number;
  /** Whether it has never held any code or file. */
  readonly isEmpty: boolean;
  readonly isDeleted: boolean;
  /** It changes with the name, the code and the files. */
  readonly fingerprint: string;
  /** Whether all of those are in a file that was downloaded or opened. */
  readonly isInFile: boolean;
}

/** A part of a game never changes in place, so a key press works out only its own step again. */
function remembering<Key extends object, Rest extends unknown[], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): typeof make {
  const made = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!made.has(key)) made.set(key, make(key, ...rest));
    return made.get(key) as Value;
  };
}

function statusOf({ revisions }: History, gameId: string): Status {
  const [newest] = revisions;
  if (!newest || newest.author === NOBODY) return 'untouched';
  if (newest.author !== gameId) return newest.author === OURS ? 'ours' : 'outside';
  return isJudgedRight(newest, revisions) ? 'right' : 'started';
}

const draftOf = remembering((history: History, name: DraftName, gameId: string): Draft => {
  const { source = starterOf(name), isSetAside = false } = history.revisions[0] ?? {};
  const status = statusOf(history, gameId);
  return { ...history, source, status, isSetAside, fingerprint: hashOf(isSetAside + source) };
});

const filesOf = remembering((entries: Game['files']) => {
  const held = entries.filter(({ data }) => data).reverse();
  // Of two with one name, the later takes the place of the earlier.
  const byName = new Map(held.filter((file) => !file.isRemoved).map((file) => [file.name, file]));
  const absent = entries.filter(
    ({ name, isRemoved }) => !isRemoved && !held.some((file) => file.name === name),
  );
  return {
    files: [...byName.values()],
    removedFiles: held.filter(({ name, data }) => byName.get(name)?.data !== data).reverse(),
    absentFiles: [...new Set(absent.map(({ name }) => name))],
  };
});

/** Times before this only keep an order, as for work whose date was never recorded. */
export const FIRST_DATE = Date.UTC(2000, 0);

export const workOf = remembering(({ id, labels, steps, files: entries }: Game): Work => {
  const drafts = tableOf(DRAFT_NAMES, (name) => draftOf(steps[name], name, id));
  const files = filesOf(entries);
  const made = [...DRAFT_NAMES.flatMap((name) => steps[name].revisions.slice(0, 1)), ...entries];
  const latest = Math.max(labels.name.time, ...made.map(({ time }) => time));
  const parts = [
    labels.name.text,
    ...DRAFT_NAMES.map((name) => drafts[name].fingerprint),
    ...files.files.map((file) => file.id),
  ];
  const fingerprint = String(hashOf(parts.join()));
  return {
    id,
    name: labels.name.text.trim(),
    drafts,
    ...files,
    changedAt: latest < FIRST_DATE ? 0 : latest,
    isEmpty: made.length === 0,
    isDeleted: labels.deleted.text !== '',
    fingerprint,
    isInFile: labels.filed.text === fingerprint,
  };
});

export const isWritten = ({ status }: Draft): boolean => status !== 'untouched';

/** Whether there is nothing more to do in a step, whoever wrote it. */
export const isFinished = ({ status }: Draft): boolean =>
  status !== 'untouched' && status !== 'started';

export const stepsWith = ({ drafts }: Work, status: Status): StepName[] =>
  STEP_NAMES.filter((step) => drafts[step].status === status);

const names = new Intl.Collator('en', { sensitivity: 'accent' });
export const isSameName = (one: string, other: string): boolean =>
  names.compare(one.trim(), other.trim()) === 0;

/** The code of each step that has any, right or not. */
export const sourcesOf = (drafts: Work['drafts']): Sources =>
  tableOf(
    STEP_NAMES.filter((step) => isWritten(drafts[step])),
    (step) => drafts[step].source,
  );
