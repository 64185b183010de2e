import { openDB, type IDBPDatabase } from 'idb';
import { DRAFT_NAMES } from '../steps/index.js';
import { merge } from './merge.js';
import { migrateGame, type OldGame } from './migration.js';
import { toGame } from './parse.js';
import { newGame, tableOf, withoutData, type Game, type Part } from './record.js';
import { nameOfError, type Store, type Trouble } from './store.js';

/** The games of one project. */
export interface BrowserStore extends Store {
  /** Every game, with its files only named. */
  list(): Promise<Game[]>;
  /** A game that is not there is read as a new one. */
  load(id: string): Promise<Game>;
  erase(id: string): Promise<void>;
  /** Those of the earlier formats. */
  oldGames(): Promise<OldGame[]>;
}

const STORAGE_VERSION = 4;
/** Its keys are `[project, part, id]`. The parts are apart, so that a key press writes only its own step. */
const TABLE = 'parts';
const OLD_TABLES = ['games', 'files'];

const PARTS: Record<string, { isChanged(a: Game, b: Game): boolean; of(game: Game): Part }> = {
  files: { isChanged: (a, b) => a.files !== b.files, of: ({ files }) => ({ files }) },
  about: {
    isChanged: (a, b) => a.labels !== b.labels || a.files !== b.files,
    of: ({ labels, files }) => ({ labels, files: files.map(withoutData) }),
  },
  ...tableOf(DRAFT_NAMES, (name) => ({
    isChanged: (a: Game, b: Game) => a.steps[name] !== b.steps[name],
    of: ({ steps }: Game) => ({ steps: { [name]: steps[name] } }),
  })),
};
const PART_NAMES = Object.keys(PARTS);

const TROUBLES: Record<string, Trouble> = {
  QuotaExceededError: 'store.full',
  VersionError: 'store.newer',
  TimeoutError: 'store.slow',
};
export const browserTrouble = (error: unknown): Trouble =>
  TROUBLES[nameOfError(error)] ?? 'store.refused';

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => (connection = undefined);
  connection ??= openDB('gap-flight-workshop', STORAGE_VERSION, {
    upgrade: (database) => database.createObjectStore(TABLE),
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

const startingWith = (...key: string[]): IDBKeyRange => IDBKeyRange.bound(key, [...key, []]);

const joined = (game: Game, parts: readonly unknown[]): Game =>
  parts.map(toGame).reduce(merge, game);

/** `onSaved` is given the ID of each game that has been written. */
export function browserStore(project: string, onSaved: (id: string) => void): BrowserStore {
  /** Each game as this page last wrote it. */
  const written = new Map<string, Game>();
  const keysOf = (id: string, parts = PART_NAMES): string[][] =>
    parts.map((part) => [project, part, id]);

  return {
    delay: 0,
    troubleOf: browserTrouble,

    async list() {
      const { store } = (await connect()).transaction(TABLE);
      const ranges = PART_NAMES.filter((part) => part !== 'files').map((part) =>
        startingWith(project, part),
      );
      const games = new Map<string, Game>();
      for (const part of (await Promise.all(ranges.map((range) => store.getAll(range)))).flat())
        games.set(part.id, joined(games.get(part.id) ?? newGame(part.id), [part]));
      return [...games.values()];
    },

    async load(id) {
      const { store } = (await connect()).transaction(TABLE);
      return joined(newGame(id), await Promise.all(keysOf(id).map((key) => store.get(key))));
    },

    async save(game) {
      const { id } = game;
      const { store, done } = (await connect()).transaction(TABLE, 'readwrite');
      const write = async (): Promise<Game> => {
        // The site's storage may have been cleared since.
        const last = (await store.getKey([project, 'about', id])) ? written.get(id) : undefined;
        written.delete(id);
        const changed = PART_NAMES.filter((part) => !last || PARTS[part]?.isChanged(last, game));
        const held = await Promise.all(keysOf(id, changed).map((key) => store.get(key)));
        const merged = joined(game, held);
        for (const part of changed)
          await store.put({ id, ...PARTS[part]?.of(merged) }, [project, part, id]);
        return merged;
      };
      const [merged] = await Promise.all([write(), done]);
      written.set(id, game);
      onSaved(id);
      return merged;
    },

    async erase(id) {
      const { store, done } = (await connect()).transaction(TABLE, 'readwrite');
      await Promise.all([...keysOf(id).map((key) => store.delete(key)), done]);
    },

    /** Version 3 had a game in two tables, each with the key `[project, id]`. */
    async oldGames() {
      const database = await connect();
      if (!database.objectStoreNames.contains('games')) return [];
      const read = async (key: IDBValidKey): Promise<OldGame> => {
        const parts = await Promise.all(OLD_TABLES.map((table) => database.get(table, key)));
        return {
          game: migrateGame(Object.assign({}, ...parts)),
          remove: () => Promise.all(OLD_TABLES.map((table) => database.delete(table, key))),
        };
      };
      return Promise.all((await database.getAllKeys('games', startingWith(project))).map(read));
    },
  };
}
