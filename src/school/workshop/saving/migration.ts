// Drafts of versions 1 to 3, downloads of version 1 and platform texts of version 1 had one shape:
// a `source` for each step, with its earlier `versions`, and one date for the whole game.
import { isSameCode } from '../code/compare.js';
import { hashOf } from '../code/hash.js';
import { DRAFT_NAMES, starterOf, STEPS, type DraftName } from '../steps/index.js';
import { isUnwritten } from './authorship.js';
import { merge } from './merge.js';
import { fieldsOf, toCount, toGame, toList, toText } from './parse.js';
import { NOBODY, OURS, OUTSIDE, relabel, tableOf, type Game } from './record.js';
import { workOf } from './work.js';

type Fields = Record<string, unknown>;

export interface OldGame {
  readonly game: Game;
  /** Call it once the game is safe in the new store. */
  remove(): unknown;
}

/** Made from the content, so that every old copy of a thing gets the same one. */
export const idFor = (content: unknown): string => hashOf(JSON.stringify(content)).toString(36);

/** Copies of one game shared their name and the first of a list of random IDs. */
function gameIdOf({ lineage, name, drafts }: Fields): string {
  const ids = toList(lineage).map(toText);
  const owner = toText(name).trim().normalize().toLowerCase();
  // With no name, only the later IDs tell apart two pupils who began from one file.
  return `${ids[0] ?? idFor([drafts])}-${idFor(owner || ids)}`;
}

function historyOf(gameId: string, name: DraftName, draft: Fields, changedAt: number): Fields {
  const authorOf = (source: string): string => {
    if (isUnwritten(name, source)) return NOBODY;
    if (name !== 'studio' && draft.hasUsedAnswer === true && isSameCode(source, STEPS[name].answer))
      return OURS;
    return draft.outsideSource && isSameCode(source, toText(draft.outsideSource))
      ? OUTSIDE
      : gameId;
  };
  const revisions: Fields[] = [];
  let time = 0;
  const add = (source: string, savedAt: number, rest: Fields): void => {
    time = Math.max(savedAt, time + 1);
    const author = authorOf(source);
    // It does not depend on the game's ID, so that marking can still tell a renamed copy.
    const id = idFor([time, source, author === gameId || author, rest]);
    revisions.push({ id, time, source, author, ...rest });
  };

  const source = typeof draft.source === 'string' ? draft.source : starterOf(name);
  const versions = toList(draft.versions).map(fieldsOf).reverse();
  const kept = versions.find((version) => version.source === source);
  for (const version of versions)
    if (version !== kept && typeof version.source === 'string')
      add(version.source, toCount(version.savedAt), version.isRight ? { isRight: true } : {});
  // The game's date may be that of a change to another step.
  if (source !== starterOf(name) || revisions.length > 0)
    add(source, toCount(kept?.savedAt) || changedAt, {
      ...(name !== 'studio' && { isRight: draft.isRight === true }),
      isSetAside: draft.isSetAside,
    });
  return { ...draft, revisions };
}

export function migrateGame(data: unknown): Game {
  const old = fieldsOf(data);
  const [id, time] = [gameIdOf(old), toCount(old.changedAt)];
  const filesIn = (list: unknown, isRemoved: boolean): Fields[] =>
    toList(list).map((file, index) => ({
      ...fieldsOf(file),
      id: idFor([isRemoved, fieldsOf(file).name, fieldsOf(file).data]),
      time: time + (isRemoved ? -index : index),
      isRemoved,
    }));
  const game = toGame({
    id,
    labels: {
      name: { text: old.name, time },
      language: { text: old.language, time: old.language && time },
      deleted: { text: old.deletedAt && 'deleted', time: old.deletedAt },
    },
    steps: tableOf(DRAFT_NAMES, (name) =>
      historyOf(id, name, fieldsOf(fieldsOf(old.drafts)[name]), time),
    ),
    files: [...filesIn(old.files, false), ...filesIn(old.removedFiles, true)],
  });
  return old.isInFile ? merge(game, relabel(game, 'filed', workOf(game).fingerprint)) : game;
}

function recordAt(storage: Storage, key: string): Fields | null {
  try {
    const record = JSON.parse(storage.getItem(key) ?? '');
    // A draft of version 1 had a single earlier version, called `previous`.
    if (record.version === 1) return { ...record, versions: [{ source: record.previous }] };
    return record.version === 2 ? record : null;
  } catch {
    return null;
  }
}

/** Drafts of versions 1 and 2 kept each part of a game under `gap-flight:workshop[/<project>][#<id>]:<part>`. */
export function oldGamesIn(storage: Storage, project: string): OldGame[] {
  const prefix = `gap-flight:workshop${project && `/${encodeURIComponent(project)}`}`;
  const found = new Map<string, { keys: string[]; parts: Record<string, Fields> }>();
  for (let index = 0; index < storage.length; index++) {
    const key = storage.key(index) ?? '';
    const match = key.startsWith(prefix) && /^(?:#(\w+))?:(.+)/s.exec(key.slice(prefix.length));
    const record = match && recordAt(storage, key);
    if (!match || !record) continue;
    const [, id = '', part = ''] = match;
    const { keys = [], parts = {} } = found.get(id) ?? {};
    found.set(id, { keys: [...keys, key], parts: { ...parts, [part]: record } });
  }
  return [...found.values()].map(({ keys, parts: { about = {}, ...drafts } }) => {
    const files = Object.keys(drafts).flatMap((part) => (/^file:/.test(part) ? drafts[part] : []));
    return {
      game: migrateGame({ ...about, isInFile: about.isDownloaded, drafts, files }),
      remove: () => keys.forEach((key) => storage.removeItem(key)),
    };
  });
}
