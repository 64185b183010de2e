// A school computer for tests in Node: a store that can fail, and tabs that share it.
import { readGameFile } from '../../../src/school/workshop/game-file/read.js';
import { toGameState } from '../../../src/school/workshop/saving/game-state.js';
import { Library } from '../../../src/school/workshop/saving/library.js';
import { fileOf } from '../marking/hand-ins.mjs';

export class Computer {
  records = new Map();
  /** The name of the error that every write fails with, if any. */
  failure = null;

  store = {
    list: async () => [...this.records.values()].map((game) => ({ ...game, files: [] })),
    read: async (id) => toGameState(id, this.records.get(id)),
    update: async (id, change) => {
      // Other work goes on before a write is made.
      await null;
      if (this.failure) throw new DOMException('', this.failure);
      this.records.set(id, change(toGameState(id, this.records.get(id))));
      return this.records.get(id);
    },
    erase: async (id) => void this.records.delete(id),
  };

  /** Give it another tab's `memory` for a reload of that tab. */
  async openTab({ memory = { gameId: null }, oldGames } = {}) {
    const library = Object.assign(new Library(this.store, memory), { memory });
    await library.load(oldGames);
    return library;
  }
}

export const newTab = () => new Computer().openTab();

export function download({ current }) {
  const work = current.share();
  current.markDownloaded(work);
  return fileOf(work);
}

export const openFile = (library, text) => library.open(readGameFile(text).work);

/** A step's code, and then its earlier versions. */
export const textsIn = ({ drafts }, step) => [
  ...new Set([drafts[step], ...drafts[step].versions].map(({ source }) => source)),
];

export const photo = (name = 'me.png', data = 'AAAA') => ({
  name,
  data: `data:image/png;base64,${data}`,
  size: { width: 1, height: 1 },
});
