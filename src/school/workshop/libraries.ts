// Connects a library to the browser: its storage, its other tabs, and any host that the page has.
import type { WorkshopHost } from './platform/host.js';
import { HostedLibrary } from './platform/hosted-library.js';
import { browserStore, type BrowserStore } from './saving/browser-store.js';
import { Library, type TabMemory } from './saving/library.js';
import { oldGamesIn } from './saving/migration.js';

/** A sandboxed frame throws at any use of its storage. */
function orNothing<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

function tabMemory(key: string): TabMemory {
  let seat: TabMemory['seat'] = orNothing(() => JSON.parse(sessionStorage.getItem(key) ?? ''));
  return {
    get seat() {
      return seat;
    },
    set seat(taken) {
      seat = taken;
      orNothing(() => sessionStorage.setItem(key, JSON.stringify(taken)));
    },
  };
}

const tabsKey = (project: string): string => `gap-flight:workshop:game/${project}`;

/** Makes a library on the store that this browser's tabs share, and loads it. */
function start<Made extends Library>(project: string, make: (store: BrowserStore) => Made): Made {
  const otherTabs = new BroadcastChannel(tabsKey(project));
  let hasAskedToPersist = false;
  const store = browserStore(project, (id) => {
    otherTabs.postMessage(id);
    // Safari otherwise clears it after a week. Firefox asks the reader, so this waits for work of theirs.
    if (hasAskedToPersist || library.state.work.isEmpty) return;
    hasAskedToPersist = true;
    void navigator.storage?.persist();
  });
  const library = make({
    ...store,
    oldGames: async () => [
      ...(orNothing(() => oldGamesIn(localStorage, project)) ?? []),
      ...(await store.oldGames().catch(() => [])),
    ],
  });
  otherTabs.onmessage = ({ data }) => void library.refresh(String(data));

  // Before `load`, in which a host may add the listener that ends its session.
  window.addEventListener('visibilitychange', () => document.hidden && library.saveNow());
  window.addEventListener('pagehide', () => library.saveNow());
  window.addEventListener('beforeunload', (event) => {
    library.saveNow();
    const { trouble, work } = library.state;
    if (trouble && trouble !== 'host.read-only' && !work.isEmpty && !work.isInFile)
      event.preventDefault();
  });
  void library.load();
  return library;
}

/** Calls `act` when the page comes back by the Back button. */
const onReturn = (act: () => unknown): void =>
  window.addEventListener('pageshow', ({ persisted }) => persisted && act());

function startHosted(project: string, host: WorkshopHost): Library {
  // No project's name has a quote in it, so no other library lists this pupil's games.
  const scope = JSON.stringify([project, String(host.pupil.id)]);
  const library = start(scope, (store) => new HostedLibrary(store, host));
  window.addEventListener('online', () => library.sendAgain());
  // The host's session has ended, and someone else may have logged in.
  onReturn(() => location.reload());
  return library;
}

function startAlone(project: string): Library {
  const library = start(project, (store) => new Library(store, tabMemory(tabsKey(project))));
  onReturn(() => library.load());
  return library;
}

function hostOf(project: string): WorkshopHost | undefined {
  const host = globalThis.gapFlightHost;
  return (host?.project ?? '') === project ? host : undefined;
}

/** An author's script may give anything. Without an ID, all pupils would share one game. */
const isUsable = (host: Partial<WorkshopHost>): boolean =>
  String(host.pupil?.id ?? '') !== '' &&
  typeof host.load === 'function' &&
  typeof host.save === 'function';

const libraries = new Map<string, Library>();

/** The workshops of a page that name one project share its library. */
export function libraryFor(project: string): Library {
  if (!libraries.has(project)) {
    const host = hostOf(project);
    libraries.set(
      project,
      host && isUsable(host) ? startHosted(project, host) : startAlone(project),
    );
  }
  return libraries.get(project) as Library;
}

/** Why the page's host does not keep a project's work, if it has one that does not. */
export function hostProblem(project: string): 'host.late' | 'host.unusable' | null {
  const host = hostOf(project);
  if (!host || libraryFor(project).state.host) return null;
  return isUsable(host) ? 'host.late' : 'host.unusable';
}
