// Connects a library to the browser: its storage, and its other tabs.
import { Library, type TabMemory } from './library.js';
import { oldGamesIn } from './migration.js';
import { browserStore } from './store.js';

/** A sandboxed frame throws at any use of its storage. */
function orNothing<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const tabMemory = (key: string): TabMemory => ({
  get gameId() {
    return orNothing(() => sessionStorage.getItem(key));
  },
  set gameId(id) {
    orNothing(() => sessionStorage.setItem(key, id ?? ''));
  },
});

function openLibrary(project: string): Library {
  const name = `gap-flight:workshop:game/${project}`;
  const store = browserStore(project);
  const otherTabs = new BroadcastChannel(name);
  const library = new Library(
    {
      ...store,
      async update(id, change) {
        const state = await store.update(id, change);
        otherTabs.postMessage(id);
        return state;
      },
    },
    tabMemory(name),
  );
  otherTabs.onmessage = ({ data }) => void library.refresh(String(data));
  // A page that comes back by the Back button has been away, as if it had been closed.
  window.addEventListener('pageshow', ({ persisted }) => persisted && void library.load());
  void library.load(orNothing(() => oldGamesIn(localStorage, project)) ?? []);
  return library;
}

const libraries = new Map<string, Library>();

/** The workshops of a page that name one project share its library. */
export function libraryFor(project: string): Library {
  const library = libraries.get(project) ?? openLibrary(project);
  libraries.set(project, library);
  return library;
}
