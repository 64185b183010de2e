// The one record of a pupil's work. Every store holds it, and `merge.ts` joins any two copies of it.
import { DRAFT_NAMES, type DraftName } from '../steps/index.js';

export interface Stamped {
  readonly id: string;
  /** In milliseconds since 1970. It is later than all that it follows, whatever the clock said. */
  readonly time: number;
}

/** Code that a step has held. Only the page that began a revision ever changes it. */
export interface Revision extends Stamped {
  readonly source: string;
  /** The ID of the game in which it was typed, or one of the three below. */
  readonly author: string;
  /** The verdict, once there is one. */
  readonly isRight?: boolean | undefined;
  /** Whether the learner has asked for our answer to run in its place. */
  readonly isSetAside?: boolean | undefined;
}

/** For our answer, for our code that was changed in a text editor, and for the text that a step begins with. */
export const [OURS, OUTSIDE, NOBODY] = ['ours', 'outside', 'nobody'];

export interface History {
  /** The newest first. That one is the step's code. */
  readonly revisions: readonly Revision[];
  readonly checks: number;
  /** Whether an attempt of their own has ever failed a check. */
  readonly hasFailed: boolean;
  readonly hasSeenAnswer: boolean;
}

/** A picture or a sound that a learner has added. */
export interface OwnFile {
  readonly name: string;
  /** A `data:` address. It is empty in a copy that only names the file. */
  readonly data: string;
  /** A picture's size in pixels. A sound has none. */
  readonly size: { readonly width: number; readonly height: number } | null;
  /** A sound's length. */
  readonly seconds?: number | undefined;
}

/** A removed file stays in the record, or an older copy would bring it back. */
export interface FileEntry extends OwnFile, Stamped {
  readonly isRemoved?: boolean | undefined;
}

/**
 * `filed` is the fingerprint of the work that was last in a file. `deleted` is empty unless the game is,
 * and `stray` unless it was begun while its host could not be read.
 */
export const LABEL_NAMES = ['name', 'language', 'filed', 'deleted', 'stray'] as const;
export type LabelName = (typeof LABEL_NAMES)[number];

export interface Label {
  readonly text: string;
  readonly time: number;
}

export interface Game {
  readonly id: string;
  readonly labels: Readonly<Record<LabelName, Label>>;
  readonly steps: Readonly<Record<DraftName, History>>;
  /** The newest first. */
  readonly files: readonly FileEntry[];
}

/** Some of a game, such as one edit. */
export interface Part {
  readonly labels?: Partial<Game['labels']>;
  readonly steps?: Partial<Record<DraftName, Partial<History>>>;
  readonly files?: Game['files'];
}

export const MAX_NAME_LENGTH = 60;

export const tableOf = <Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> =>
  Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;

export const randomId = (): string => Math.random().toString(36).slice(2);

export const newGame = (id = randomId()): Game => ({
  id,
  labels: tableOf(LABEL_NAMES, () => ({ text: '', time: 0 })),
  steps: tableOf(DRAFT_NAMES, () => ({
    revisions: [],
    checks: 0,
    hasFailed: false,
    hasSeenAnswer: false,
  })),
  files: [],
});

/** The clock of this computer may be behind that of the last. */
export const timeAfter = (earlier?: { readonly time: number }): number =>
  Math.max(Date.now(), (earlier?.time ?? 0) + 1);

export const relabel = ({ labels }: Game, name: LabelName, text: string): Part =>
  labels[name].text === text ? {} : { labels: { [name]: { text, time: timeAfter(labels[name]) } } };

export const withoutData = (file: FileEntry): FileEntry => ({ ...file, data: '' });
