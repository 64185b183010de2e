// Versions 1 and 2 kept each part of a game under its own key in `localStorage`.
import { toGameState, type GameState } from './game-state.js';

type Parts = Record<string, Record<string, unknown>>;

export interface OldGame {
  readonly game: GameState;
  /** Call it once the game is safe in the new store. */
  remove(): void;
}

/** A draft of version 1 had a single earlier version, called `previous`. */
const draftOf = (record: Record<string, unknown>): unknown =>
  record.version === 1 ? { ...record, versions: [{ source: record.previous }] } : record;

function gameOf(oldId: string, { about = {}, ...parts }: Parts): GameState {
  const entries = Object.entries(parts);
  // An older copy of the tutorial may use the same keys again, for another pupil.
  const id = `old-${oldId}-${[about.lineage].flat().at(-1) ?? ''}`;
  return toGameState(id, {
    ...about,
    isInFile: about.isDownloaded,
    drafts: Object.fromEntries(entries.map(([name, record]) => [name, draftOf(record)])),
    files: entries.filter(([name]) => name.startsWith('file:')).map(([, file]) => file),
  });
}

function recordAt(storage: Storage, key: string): Parts[string] | null {
  try {
    const record = JSON.parse(storage.getItem(key) ?? '');
    return record.version === 1 || record.version === 2 ? record : null;
  } catch {
    return null;
  }
}

/** The keys were `gap-flight:workshop[/<project>][#<id>]:<part>`. */
export function oldGamesIn(storage: Storage, project: string): OldGame[] {
  const prefix = `gap-flight:workshop${project && `/${encodeURIComponent(project)}`}`;
  const found = new Map<string, { keys: string[]; parts: Parts }>();
  for (let index = 0; index < storage.length; index++) {
    const key = storage.key(index) ?? '';
    const match = key.startsWith(prefix) && /^(?:#(\w+))?:(.+)/s.exec(key.slice(prefix.length));
    const record = match && recordAt(storage, key);
    if (!match || !record) continue;
    const [, id = '', part = ''] = match;
    const { keys = [], parts = {} } = found.get(id) ?? {};
    found.set(id, { keys: [...keys, key], parts: { ...parts, [part]: record } });
  }
  return [...found].map(([id, { keys, parts }]) => ({
    game: gameOf(id, parts),
    remove: () => keys.forEach((key) => storage.removeItem(key)),
  }));
}
