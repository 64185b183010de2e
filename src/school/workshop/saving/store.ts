import { openDB, type IDBPDatabase } from 'idb';
import { toGameState, type Change, type GameState } from './game-state.js';

/** Where the games of one project are kept. Any call may fail. */
export interface GameStore {
  /** Every game, without its files. */
  list(): Promise<GameState[]>;
  /** A game that is not there is read as a new one. */
  read(id: string): Promise<GameState>;
  /** Changes a game as it now is in the store, wholly or not at all, and gives the result. */
  update(id: string, change: Change): Promise<GameState>;
  erase(id: string): Promise<void>;
}

/** Why something lasts only as long as the page. */
export type Trouble = 'refused' | 'full' | 'newer';

export const troubleOf = (error: unknown): Trouble =>
  (({ QuotaExceededError: 'full', VersionError: 'newer' }) as Record<string, Trouble>)[
    (error as Error | null)?.name ?? ''
  ] ?? 'refused';

/** Versions 1 and 2 were in `localStorage`. */
const STORAGE_VERSION = 3;
/** Files are apart, so that typing does not write them again. Both have the key `[project, id]`. */
const TABLES = ['games', 'files'];

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => (connection = undefined);
  connection ??= openDB('gap-flight-workshop', STORAGE_VERSION, {
    upgrade: (database) => TABLES.forEach((name) => database.createObjectStore(name)),
    // A newer workshop, in another tab, is waiting to upgrade the database.
    blocking(_old, _new, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export function browserStore(project: string): GameStore {
  /** Reads a game, and with `change` writes it again in the same transaction. */
  async function use(id: string, change?: Change): Promise<GameState> {
    const key = [project, id];
    const transaction = (await connect()).transaction(TABLES, change ? 'readwrite' : 'readonly');
    const [games, files] = [transaction.objectStore('games'), transaction.objectStore('files')];
    const work = async (): Promise<GameState> => {
      const parts = await Promise.all([games.get(key), files.get(key)]);
      const before = toGameState(id, Object.assign({}, ...parts));
      if (!change) return before;
      const after = change(before);
      const { files: own, removedFiles, ...rest } = after;
      const hasNewFiles = own !== before.files || removedFiles !== before.removedFiles;
      // Files go first, so that a refusal of them leaves nothing written.
      if (hasNewFiles) await files.put?.({ files: own, removedFiles }, key);
      await games.put?.(rest, key);
      return after;
    };
    const [state] = await Promise.all([work(), transaction.done]);
    return state;
  }

  return {
    async list() {
      const range = IDBKeyRange.bound([project], [project, []]);
      const records = await (await connect()).getAll('games', range);
      return records.map((record) => toGameState(record.id, record));
    },
    read: use,
    update: use,
    async erase(id) {
      const transaction = (await connect()).transaction(TABLES, 'readwrite');
      const deletions = TABLES.map((name) => transaction.objectStore(name).delete([project, id]));
      await Promise.all([...deletions, transaction.done]);
    },
  };
}
