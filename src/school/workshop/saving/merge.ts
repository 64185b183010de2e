// The one way in which a game changes. The order of merges never matters, and a second one changes nothing.
import { DRAFT_NAMES } from '../steps/index.js';
import { LABEL_NAMES, NOBODY, randomId, tableOf, timeAfter, withoutData } from './record.js';
import type { FileEntry, Game, History, Label, Part, Revision, Stamped } from './record.js';

/** A step's code, and 30 earlier versions. */
export const MAX_REVISIONS = 31;
/** So many removed files can be brought back. */
const MAX_REMOVED_FILES = 5;

/** What has not changed stays the same object, so that it is not rendered or stored again. */
function unlessSame<Value extends object>(before: Value, after: Value): Value {
  const keys = Object.keys(after) as (keyof Value)[];
  const isSame =
    keys.length === Object.keys(before).length && keys.every((key) => before[key] === after[key]);
  return isSame ? before : after;
}

const newestFirst = (a: Stamped, b: Stamped): number => b.time - a.time || (a.id < b.id ? 1 : -1);

/** Of two with one ID, the later is kept, or else the one that comes first. */
function union<Item extends Stamped>(items: readonly Item[]): Item[] {
  const byId = new Map<string, Item>();
  for (const item of items)
    if (item.time > (byId.get(item.id)?.time ?? -1)) byId.set(item.id, item);
  return [...byId.values()].sort(newestFirst);
}

/** The newest revisions, and with them the newest right one of the pupil's own. */
function cut(gameId: string, revisions: readonly Revision[], most: number): Revision[] {
  const right = revisions.find(({ isRight, author }) => isRight && author === gameId);
  return revisions.filter((revision, index) => index < most || revision === right);
}

function mergeHistories(gameId: string, one: History, other: Partial<History> = {}): History {
  const revisions = union([...one.revisions, ...(other.revisions ?? [])]);
  return unlessSame(one, {
    revisions: unlessSame(one.revisions, cut(gameId, revisions, MAX_REVISIONS)),
    checks: Math.max(one.checks, other.checks ?? 0),
    hasFailed: one.hasFailed || Boolean(other.hasFailed),
    hasSeenAnswer: one.hasSeenAnswer || Boolean(other.hasSeenAnswer),
  });
}

const laterLabel = (one: Label, other = one): Label =>
  other.time > one.time || (other.time === one.time && other.text > one.text) ? other : one;

function mergeFiles(one: Game['files'], other: Game['files'] = []): Game['files'] {
  const withDataFirst = (a: FileEntry, b: FileEntry): number => Number(!a.data) - Number(!b.data);
  const files = union([...one, ...other].sort(withDataFirst));
  const forgotten = files.filter(({ isRemoved }) => isRemoved).slice(MAX_REMOVED_FILES);
  return unlessSame(
    one,
    files.map((file) => (file.data && forgotten.includes(file) ? withoutData(file) : file)),
  );
}

/** `other` is an edit, or another copy of the same game. */
export function merge(game: Game, other: Part): Game {
  const { id, labels, steps, files } = game;
  const labelsNow = tableOf(LABEL_NAMES, (name) => laterLabel(labels[name], other.labels?.[name]));
  const stepsNow = tableOf(DRAFT_NAMES, (name) =>
    mergeHistories(id, steps[name], other.steps?.[name]),
  );
  return unlessSame(game, {
    id,
    labels: unlessSame(labels, labelsNow),
    steps: unlessSame(steps, stepsNow),
    files: mergeFiles(files, other.files),
  });
}

const withRevisions = (
  game: Game,
  change: (revisions: readonly Revision[]) => Revision[],
): Game => ({
  ...game,
  steps: tableOf(DRAFT_NAMES, (name) => ({
    ...game.steps[name],
    revisions: change(game.steps[name].revisions),
  })),
});

/** For a store with little room. */
export const trimmed = (game: Game, most: number): Game =>
  withRevisions(game, (revisions) => cut(game.id, revisions, most));

/** Writes a game with as many revisions as keep its text within a length, and at least its code. */
export function writeWithin(length: number, game: Game, write: (game: Game) => string): string {
  for (let most = MAX_REVISIONS; ; most = Math.floor(most / 2)) {
    const text = write(trimmed(game, most));
    if (text.length <= length || most === 1) return text;
  }
}

/** The same pupil's work, as a copy of their game with this ID. */
export const withId = (game: Game, id: string): Game =>
  withRevisions({ ...game, id }, (revisions) =>
    revisions.map((each) => (each.author === game.id ? { ...each, author: id } : each)),
  );

/** Someone else's code and files, for a game to begin from. Where the pupil has their own, that stays in front. */
export const starterFor = (game: Game, { steps, files }: Game): Part => ({
  steps: tableOf(DRAFT_NAMES, (name) => {
    const [[newest], [given]] = [game.steps[name].revisions, steps[name].revisions];
    // Comments alone are shown only in a step that has nothing.
    const isBehind = newest && (newest.author === game.id || given?.author === NOBODY);
    const time = isBehind ? newest.time - 1 : timeAfter(newest);
    return { revisions: given ? [{ ...given, id: randomId(), time }] : [] };
  }),
  files: files.map((file) => ({ ...file, time: 0 })),
});
