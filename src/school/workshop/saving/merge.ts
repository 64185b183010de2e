// Joins a game in this browser with another copy of it, such as a file. No text of either is lost.
import { DRAFT_NAMES, starterOf, type DraftName } from '../steps/index.js';
import { withSourceKept, withVersion, type Draft } from './draft.js';
import { MAX_REMOVED_FILES, type GameState } from './game-state.js';
import type { Origin } from './origin.js';
import { isSameFile, isSameName, isSameWork, toDrafts, type OwnFile, type Work } from './work.js';

export type Copy = Work & Origin;

/** A game with another name is another game, even if it was begun from the same file. */
export const isCopyOf = (copy: Copy, game: Copy): boolean =>
  copy.lineage[0] === game.lineage[0] && isSameName(copy.name, game.name);

/** Whether one draft has held the other's text, and has gone on from it. */
const hasHeld = (name: DraftName, draft: Draft, { source }: Draft): boolean =>
  source === starterOf(name) || draft.versions.some((each) => each.source === source);

/** The code of `shown`, with the history of both. */
function joinDrafts(name: DraftName, shown: Draft, other: Draft): Draft {
  const { versions } = other.source === shown.source ? other : withSourceKept(name, other);
  const oldestFirst = [...versions, ...shown.versions]
    .reverse()
    .sort((a, b) => (a.savedAt ?? 0) - (b.savedAt ?? 0));
  const joined: Draft = {
    ...shown,
    isRight: shown.isRight || (other.isRight && other.source === shown.source),
    checks: Math.max(shown.checks, other.checks),
    hasFailed: shown.hasFailed || other.hasFailed,
    hasSeenAnswer: shown.hasSeenAnswer || other.hasSeenAnswer,
    hasUsedAnswer: shown.hasUsedAnswer || other.hasUsedAnswer,
    outsideSource: shown.outsideSource ?? other.outsideSource,
    versions: [],
  };
  return oldestFirst.reduce((draft, version) => withVersion(name, draft, version), joined);
}

/** The copy's code is shown, unless the game has already gone on from that very code. */
function mergeDrafts(name: DraftName, own: Draft, copy: Draft, isCopyNewer: boolean): Draft {
  const isPast = own.source === copy.source || hasHeld(name, own, copy);
  // Each has held the other's text if the learner went back to an earlier version.
  const isRevert = isCopyNewer && (own.source === copy.source || hasHeld(name, copy, own));
  return isPast && !isRevert ? joinDrafts(name, own, copy) : joinDrafts(name, copy, own);
}

/** Of two files with one name, the newer game's is used, and the other can be brought back. */
function mergeFiles(
  game: GameState,
  copy: Copy,
  isCopyNewer: boolean,
): Pick<GameState, 'files' | 'removedFiles'> {
  const isIn = (files: readonly OwnFile[], file: OwnFile): boolean =>
    files.some((each) => isSameFile(each, file));
  const arriving = copy.files.filter((file) => isCopyNewer || !isIn(game.removedFiles, file));
  const all = isCopyNewer ? [...arriving, ...game.files] : [...game.files, ...arriving];
  const files = all.filter((file) => all.find(({ name }) => name === file.name) === file);
  const removedFiles = [...all, ...game.removedFiles].filter(
    (file, index, list) => !isIn(files, file) && !isIn(list.slice(0, index), file),
  );
  return { files, removedFiles: removedFiles.slice(0, MAX_REMOVED_FILES) };
}

export function merge(game: GameState, copy: Copy): GameState {
  const isNew = game.usedAt === 0;
  const isCopyNewer = isNew || copy.changedAt > game.changedAt;
  const work = {
    name: copy.name,
    drafts: toDrafts((name) =>
      mergeDrafts(name, game.drafts[name], copy.drafts[name], isCopyNewer),
    ),
    ...mergeFiles(game, copy, isCopyNewer),
  };
  return {
    ...game,
    ...work,
    language: game.language ?? copy.language,
    // Opening is no change, so it never makes the work newer.
    changedAt: Math.max(game.changedAt, copy.changedAt),
    lineage: [...new Set([...copy.lineage, ...(isNew ? [] : game.lineage)])],
    isShared: true,
    isInFile: isSameWork(work, copy) || (game.isInFile && isSameWork(work, game)),
  };
}

/** Joins a game with a host's copy of it, which has no files. The newer one's code is shown, in each step that it has begun. */
export function mergeByTime(
  game: GameState,
  copy: Pick<Copy, 'drafts' | 'changedAt' | 'lineage' | 'language'>,
): GameState {
  const [newer, older] = copy.changedAt >= game.changedAt ? [copy, game] : [game, copy];
  const drafts = toDrafts((name) => {
    const [one, other] = [newer.drafts[name], older.drafts[name]];
    const isBegun = one.source !== starterOf(name) || one.versions.length > 0;
    return isBegun ? joinDrafts(name, one, other) : joinDrafts(name, other, one);
  });
  return {
    ...game,
    drafts,
    changedAt: newer.changedAt,
    lineage: newer.lineage,
    language: newer.language ?? older.language,
    isInFile: game.isInFile && isSameWork(game, { ...game, drafts }),
  };
}

/** For a game whose host may have kept no versions, so that only the dates can tell which code is the later. */
export function mergeFileByTime(game: GameState, copy: Copy): GameState {
  const merged = { ...merge(game, copy), drafts: mergeByTime(game, copy).drafts };
  return { ...merged, isInFile: isSameWork(merged, copy) };
}

/** The steps in which a game shows other code than the copy that it was merged with. */
export const stepsNotTaken = (merged: Work, copy: Work): DraftName[] =>
  DRAFT_NAMES.filter((name) => merged.drafts[name].source !== copy.drafts[name].source);
