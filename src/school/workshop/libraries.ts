// Connects a library to the browser: its storage, its other tabs, and any host that the page has.
import type { HostHolder, WorkshopHost } from './platform/host.js';
import { HostedLibrary } from './platform/hosted-library.js';
import { Library, type TabMemory } from './saving/library.js';
import { oldGamesIn } from './saving/migration.js';
import { browserStore, type GameStore } from './saving/store.js';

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

const tabsKey = (project: string): string => `gap-flight:workshop:game/${project}`;

/** Makes a library on a store that this browser's tabs share. */
function onSharedStore<Made extends Library>(
  project: string,
  make: (store: GameStore) => Made,
): Made {
  const store = browserStore(project);
  const otherTabs = new BroadcastChannel(tabsKey(project));
  const library = make({
    ...store,
    async update(id, change) {
      const state = await store.update(id, change);
      otherTabs.postMessage(id);
      return state;
    },
  });
  otherTabs.onmessage = ({ data }) => void library.refresh(String(data));
  return library;
}

function openHostedLibrary(project: string, host: WorkshopHost): Library {
  // No project's name has a quote in it, so no other library lists this pupil's game.
  const library = onSharedStore(
    JSON.stringify([project, String(host.pupil.id)]),
    (store) => new HostedLibrary(store, host),
  );
  // Before `load`, in which a host may add the listener that ends its session.
  for (const type of ['visibilitychange', 'beforeunload', 'pagehide'])
    window.addEventListener(type, () => void library.saveNow());
  // Since the page was left, the host's session has ended, and someone else may have logged in.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  void library.load();
  return library;
}

function openLibrary(project: string): Library {
  const host = (globalThis as HostHolder).gapFlightHost;
  if (host && (host.project ?? '') === project) return openHostedLibrary(project, host);
  const library = onSharedStore(
    project,
    (store) => new Library(store, tabMemory(tabsKey(project))),
  );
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
