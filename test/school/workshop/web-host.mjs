// A platform's own server, which can be slow, can fail, and can have another pupil signed in.
import { readText } from '../../../src/school/workshop/platform/format.js';
import { HostedLibrary } from '../../../src/school/workshop/platform/hosted-library.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { Computer, never, pass } from './computer.mjs';

const wait = (seconds) =>
  seconds === Infinity
    ? never()
    : seconds && new Promise((done) => setTimeout(done, seconds * 1000));

export class Server {
  records = new Map();

  /** One that does not check takes any save, for whoever is signed in. */
  constructor({ checks = true } = {}) {
    this.checks = checks;
  }

  workOf(pupil) {
    const { text } = this.records.get(pupil) ?? {};
    return text && workOf(readText(text, '').game);
  }

  /** The tab's `line` says who is signed in, how many seconds a load and a save take, and whether they fail. */
  async openTab(pupil, { computer = new Computer(), ...given } = {}) {
    const line = { signedIn: pupil, loadSeconds: 0, saveSeconds: 0, isDown: false, ...given };
    const host = {
      pupil: { id: pupil, name: pupil },
      load: async () => {
        await wait(line.loadSeconds);
        if (line.isDown) throw new Error('down');
        return line.signedIn ? (this.records.get(line.signedIn)?.text ?? '') : '<h1>Sign in</h1>';
      },
      save: async (text, { score }, { pupilId, number }) => {
        const { signedIn, isDown } = line;
        await wait(line.saveSeconds);
        const isWrong = pupilId !== signedIn || number <= this.records.get(signedIn)?.number;
        if (isDown || (this.checks && isWrong)) throw new Error('refused');
        this.records.set(signedIn, { text, score, number });
      },
    };
    const library = Object.assign(new HostedLibrary(computer.store, host), { line });
    void library.load();
    await pass();
    return library;
  }
}
