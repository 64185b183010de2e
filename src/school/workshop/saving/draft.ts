import { isSameCode } from '../code/compare.js';
import { changeBetween } from '../code/text.js';
import { starterOf, STEPS, type DraftName } from '../steps/index.js';

/** Code that a step once held. */
export interface Version {
  readonly source: string;
  readonly isRight: boolean;
  /** In milliseconds since 1970, or null if it is not known. */
  readonly savedAt: number | null;
}

/** What a learner has written for one step, and how they came to it. */
export interface Draft {
  readonly source: string;
  /** Whether this code has been checked, and was right. */
  readonly isRight: boolean;
  /** Whether the learner has asked for our answer to run in its place. */
  readonly isSetAside: boolean;
  readonly checks: number;
  /** Whether an attempt of their own has ever failed a check. */
  readonly hasFailed: boolean;
  readonly hasSeenAnswer: boolean;
  readonly hasUsedAnswer: boolean;
  /** Code that came back from a text editor, where the download had held ours. */
  readonly outsideSource: string | null;
  /** The newest first. */
  readonly versions: readonly Version[];
}

export const MAX_VERSIONS = 30;
/** A version that differs from the starting text by no more than this is hardly work. */
const TRIVIAL_LENGTH = 10;

/** Makes a draft of stored data. Anything that is missing, or of the wrong type, takes its default. */
export function toDraft(name: DraftName, data: unknown): Draft {
  const { source, checks, versions, ...flags } = Object(data) as Record<string, unknown>;
  const toVersion = (each: unknown): Version[] => {
    const { source, isRight, savedAt } = Object(each) as Record<string, unknown>;
    if (typeof source !== 'string') return [];
    return [
      { source, isRight: isRight === true, savedAt: typeof savedAt === 'number' ? savedAt : null },
    ];
  };
  return {
    source: typeof source === 'string' ? source : starterOf(name),
    isRight: flags.isRight === true,
    isSetAside: flags.isSetAside === true,
    checks: Number.isSafeInteger(checks) ? Math.max(checks as number, 0) : 0,
    hasFailed: flags.hasFailed === true,
    hasSeenAnswer: flags.hasSeenAnswer === true,
    hasUsedAnswer: flags.hasUsedAnswer === true,
    outsideSource: typeof flags.outsideSource === 'string' ? flags.outsideSource : null,
    versions: Array.isArray(versions) ? versions.flatMap(toVersion) : [],
  };
}

/** Adds a version. Past the limit the oldest is dropped, but never the newest right one. */
export function withVersion(name: DraftName, draft: Draft, version: Version): Draft {
  const { source } = version;
  if (source.trim() === '' || source === starterOf(name)) return draft;
  const isRight =
    version.isRight || draft.versions.some((each) => each.source === source && each.isRight);
  const versions = [
    { ...version, isRight },
    ...draft.versions.filter((each) => each.source !== source),
  ];
  const lastRight = versions.find((each) => each.isRight);
  while (versions.length > MAX_VERSIONS)
    versions.splice(
      versions.findLastIndex((each) => each !== lastRight),
      1,
    );
  return { ...draft, versions };
}

/** Keeps what a draft holds as a version, unless that is our answer. */
export function withSourceKept(name: DraftName, draft: Draft): Draft {
  const isOurs = name !== 'studio' && draft.hasUsedAnswer && draft.source === STEPS[name].answer;
  const { source, isRight } = draft;
  return isOurs ? draft : withVersion(name, draft, { source, isRight, savedAt: Date.now() });
}

/** Whether this code has been judged right. A new comment or layout does not take a pupil's mark away. */
export function isKnownRight({ versions }: Draft, source: string): boolean {
  const right = versions.filter(({ isRight }) => isRight);
  // This runs at every key, so only the newest is parsed.
  return right.some((each, index) =>
    index === 0 ? isSameCode(each.source, source) : each.source === source,
  );
}

/** Puts other text in a draft, and keeps what it held as a version. */
export function withSource(name: DraftName, draft: Draft, source: string): Draft {
  const kept = withSourceKept(name, draft);
  const isRight = isKnownRight(kept, source);
  return { ...kept, source, isRight, isSetAside: false };
}

/** The version that a learner most likely wants back: the newest that has real work in it. */
export function versionToRestore(
  name: DraftName,
  { source, versions }: Draft,
): Version | undefined {
  const others = versions.filter((each) => each.source !== source);
  const isWork = (each: Version): boolean =>
    changeBetween(starterOf(name), each.source).insert.length > TRIVIAL_LENGTH;
  return others.find(isWork) ?? others[0];
}
