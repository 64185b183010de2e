import { randomId, type Origin } from './origin.js';
import { SavedGame } from './saved-game.js';
import { Store } from './store.js';
import type { Work } from './work.js';

/** The first game has no ID, so its keys are those that version 1 drafts were stored under. */
const FIRST_GAME = '';

const changes = new EventTarget();

/** Calls the listener after each change to any game, in this tab or another. */
export function onLibraryChange(view: Window, listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
  view.addEventListener('storage', listener, { signal });
  // A page that was kept for the Back button has heard nothing meanwhile.
  view.addEventListener('pageshow', listener, { signal });
}

/** The games that a browser holds for one project, and which of them is open in this tab. */
export class Library {
  readonly #store: Store;
  readonly #tabStore: Store;
  readonly #prefix: string;
  readonly #games = new Map<string, SavedGame>();

  /** `storage` lasts, and `tabStorage` belongs to one visit in one tab. */
  constructor(project: string, storage: () => Storage, tabStorage: () => Storage) {
    this.#store = new Store(storage);
    this.#tabStore = new Store(tabStorage);
    this.#prefix = `gap-flight:workshop${project && `/${encodeURIComponent(project)}`}`;
  }

  /** Those that hold anything, the latest first. */
  get games(): SavedGame[] {
    const ids = this.#store
      .keysUnder(this.#prefix)
      .flatMap((key) => /^(?:#(\w+))?:/.exec(key.slice(this.#prefix.length))?.slice(1) ?? []);
    return [...new Set(ids)]
      .map((id = FIRST_GAME) => this.#game(id))
      .filter(({ isEmpty }) => !isEmpty)
      .sort((a, b) => b.origin.changedAt - a.origin.changedAt);
  }

  get current(): SavedGame {
    return this.#game(this.#chosenId ?? this.games[0]?.id ?? FIRST_GAME);
  }

  /** Whether the game on show was left by an earlier visit, and so may be someone else's. */
  get isUnclaimed(): boolean {
    return this.#chosenId === undefined && !this.current.isEmpty;
  }

  choose({ id }: SavedGame): void {
    this.#tabStore.set(this.#prefix, { id });
    changes.dispatchEvent(new Event('change'));
  }

  /** Opens a new game, empty or with the work from a file. */
  create(file?: { work: Work; origin: Origin }): void {
    const game = this.#game(randomId());
    if (file) game.fill(file.work, file.origin);
    this.choose(game);
  }

  delete(game: SavedGame): void {
    const { current } = this;
    game.delete();
    current.saveAgain();
    this.choose(current);
  }

  get #chosenId(): string | undefined {
    const id = this.#tabStore.get(this.#prefix)?.id;
    return typeof id === 'string' ? id : undefined;
  }

  #game(id: string): SavedGame {
    // The first change to an empty game claims it for this visit.
    const onChange = (): void => this.choose(this.#game(this.#chosenId ?? id));
    const prefix = `${this.#prefix}${id && `#${id}`}:`;
    const game = this.#games.get(id) ?? new SavedGame(id, this.#store, prefix, onChange);
    this.#games.set(id, game);
    return game;
  }
}

const libraries = new Map<string, Library>();

/** The workshops of a page that name one project share its library. */
export function libraryFor(project: string): Library {
  const library =
    libraries.get(project) ??
    new Library(
      project,
      () => localStorage,
      () => sessionStorage,
    );
  libraries.set(project, library);
  return library;
}
