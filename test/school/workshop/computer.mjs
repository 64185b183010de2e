// A school computer for tests in Node: a store that can fail, and tabs that share it.
import { afterEach, beforeEach, mock } from 'node:test';
import { readGameFile } from '../../../src/school/workshop/game-file/read.js';
import { browserTrouble } from '../../../src/school/workshop/saving/browser-store.js';
import { Library } from '../../../src/school/workshop/saving/library.js';
import { merge } from '../../../src/school/workshop/saving/merge.js';
import { newGame, withoutData } from '../../../src/school/workshop/saving/record.js';
import { STEPS } from '../../../src/school/workshop/steps/index.js';
import { fileOf } from '../marking/hand-ins.mjs';

export function useClock() {
  beforeEach(() => mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1e12 }));
  afterEach(() => mock.timers.reset());
}

/** Lets time pass, a second at a time, so that one timer can set the next. */
export async function pass(seconds = 0) {
  await new Promise(setImmediate);
  for (let second = 0; second < seconds; second++) {
    mock.timers.tick(1000);
    await new Promise(setImmediate);
  }
}

export const never = () => new Promise(() => {});

export class Computer {
  records = new Map();
  /** The name of the error that every write fails with, if any. */
  failure = null;
  oldGames = [];

  store = {
    delay: 0,
    troubleOf: browserTrouble,
    oldGames: async () => this.oldGames,
    list: async () =>
      [...this.records.values()].map((game) => ({ ...game, files: game.files.map(withoutData) })),
    load: async (id) => this.records.get(id) ?? newGame(id),
    save: async (game) => {
      // Other work goes on before a write is made.
      await null;
      if (this.failure) throw new DOMException('', this.failure);
      this.records.set(game.id, merge(game, this.records.get(game.id) ?? {}));
      return this.records.get(game.id);
    },
    erase: async (id) => void this.records.delete(id),
  };

  /** Give it another tab's `memory` for a reload of that tab. */
  async openTab({ memory = { seat: null } } = {}) {
    await pass();
    const library = Object.assign(new Library(this.store, memory), { memory });
    // As an element does.
    library.addEventListener('change', () => library.state);
    await library.load();
    return library;
  }
}

export async function newTab(name) {
  const tab = await new Computer().openTab();
  if (name) tab.editor.rename(name);
  return tab;
}

export function download(library) {
  library.editor.closeRevisions();
  library.markDownloaded(library.state.work);
  return fileOf(library.game);
}

export const openOwn = (library, text) =>
  library.openOwn(readGameFile(text, (id) => library.copyOf(id)).game);
export const openCopy = (library, text, name) => library.openCopy(readGameFile(text).game, name);

export function solve({ editor }, step, source = STEPS[step].answer) {
  editor.type(step, source);
  editor.recordCheck(step, source, true);
}

export const replace = ({ editor }, step, source) =>
  editor.type(step, source, { isReplacement: true });

export const draftIn = ({ state }, step) => state.work.drafts[step];

/** A step's code, and then its earlier versions. */
export const textsIn = ({ drafts }, step) => [
  ...new Set(drafts[step].revisions.map(({ source }) => source)),
];

export const photo = (name = 'me.png', data = 'AAAA') => ({
  name,
  data: `data:image/png;base64,${data}`,
  size: { width: 1, height: 1 },
});
