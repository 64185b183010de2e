// A real SCORM runtime, with the quirks of real platforms put on top.
import assert from 'node:assert/strict';
import { Scorm12API } from 'scorm-again/scorm12';
import { scormHost } from '../../../src/school/scorm/host.js';
import { HostedLibrary } from '../../../src/school/workshop/platform/hosted-library.js';
import { Computer, pass } from './computer.mjs';

export const WORK = 'cmi.suspend_data';

/**
 * One pupil's record of one activity. As in Moodle, a commit sends only what has changed since the last,
 * whether that arrived or not, and a completed activity opens for review.
 */
export class Platform {
  record = {};
  /** With `refuses`, a commit fails, and with `throws` it throws. With `lies`, it is lost and says that it has succeeded. */
  fault = null;
  view = Object.assign(new EventTarget(), { navigator: { onLine: true } });

  constructor({ limit = 64_000, cuts = false, wrap = (result) => result, mode } = {}) {
    Object.assign(this, { limit, cuts, wrap, mode });
  }

  session() {
    const runtime = new Scorm12API({ logLevel: 5, autocommit: false });
    const [raw = '', status = 'not attempted'] = this.marks;
    const core = {
      ...{ student_id: 'p1', student_name: 'Núñez, Zoë', lesson_status: status, score: { raw } },
      lesson_mode: this.mode ?? (status === 'completed' ? 'review' : 'normal'),
    };
    runtime.loadFromJSON({ core }, 'cmi');
    // The runtime has a limit of its own for the work, so that one value is held here.
    const values = { [WORK]: this.record[WORK] ?? '' };
    let sent = { ...this.record };
    const calls = {
      LMSInitialize: () => runtime.LMSInitialize(''),
      LMSGetLastError: () => runtime.LMSGetLastError(),
      LMSGetValue: (name) => (name === WORK ? values[name] : runtime.LMSGetValue(name)),
      LMSSetValue: (name, value) => {
        if (name === WORK && value.length > this.limit && !this.cuts) return 'false';
        if (name !== WORK)
          assert.equal(runtime.LMSSetValue(name, value), 'true', `${name}=${value}`);
        values[name] = name === WORK ? value.replaceAll('\\', '').slice(0, this.limit) : value;
        return 'true';
      },
      LMSCommit: () => {
        const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
        sent = { ...sent, ...values };
        if (!this.fault) Object.assign(this.record, Object.fromEntries(changed));
        if (this.fault === 'throws') throw new TypeError('The sign-in has expired.');
        return String(this.fault !== 'refuses');
      },
    };
    return Object.fromEntries(
      Object.entries(calls).map(([name, call]) => [name, (...given) => this.wrap(call(...given))]),
    );
  }

  async launch(computer = new Computer()) {
    const library = new HostedLibrary(computer.store, scormHost(this.session(), this.view));
    await library.load();
    await pass();
    return library;
  }

  get marks() {
    const { record } = this;
    const score = record['cmi.core.score.raw']?.replace(/\.0$/, '');
    return [score, record['cmi.core.lesson_status'], record['cmi.objectives.2.status']];
  }
}

/** What the footer would say. */
export const statusOf = ({ state }) => state.trouble ?? state.host.sending;
