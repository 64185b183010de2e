// Whole lessons, made at random, on two devices whose clocks disagree.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import fc from 'fast-check';
import { readGameFile } from '../../../src/school/workshop/game-file/read.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { Computer, download, draftIn, openOwn, pass, textsIn, useClock } from './computer.mjs';
import { statusOf } from './scorm-platform.mjs';
import { Server } from './web-host.mjs';

useClock();

const PUPILS = ['Ana', 'Ben', 'Cy'];
const STEPS = ['fall', 'flap'];
const EDITS = 'type type type type answer restart check download open';

const lessonsOf = (kinds) =>
  fc.array(
    fc.record({
      seat: fc.nat(2),
      pupil: fc.constantFrom(...PUPILS),
      step: fc.constantFrom(...STEPS),
      kind: fc.constantFrom(...`${EDITS} ${kinds}`.split(' ')),
      seconds: fc.constantFrom(null, 0, 0, 1, 4),
      pick: fc.nat(),
    }),
    { minLength: 20, maxLength: 28 },
  );

/** Seats 0 and 1 are tabs of one computer. Seat 2 is another, whose clock is a day behind. */
function atSeat(seat, act) {
  const { now } = Date;
  if (seat === 2) Date.now = () => now() - 24 * 3600_000;
  try {
    return act();
  } finally {
    Date.now = now;
  }
}

/** What pupils do in the editor, and what must then not be lost. */
class Lesson {
  typed = [];
  files = Object.fromEntries(PUPILS.map((pupil) => [pupil, []]));

  async act(tab, { seat, step, kind, pick }) {
    const { name } = tab.state.work;
    const { source } = draftIn(tab, step);
    const current = this.typed.find(({ text }) => text === source);
    const file = this.files[name][pick % this.files[name].length];
    if (kind === 'open' && file) await openOwn(tab, file);
    atSeat(seat, () => {
      // The time away is tested by itself, and would only make these pupils choose their game again.
      if (tab.memory) tab.memory.seat = { ...tab.memory.seat, usedAt: Date.now() };
      if (kind === 'type') {
        // Typing goes on from the last text, which is kept only if something has happened to it since.
        if (current?.tab === tab && !current.isKept) current.isTypedOver = true;
        const text = `by('${name}', ${this.typed.length})`;
        this.typed.push({ tab, name, step, text });
        tab.editor.type(step, text);
        assert.equal(draftIn(tab, step).source, text);
      }
      if (kind === 'answer') tab.editor.useAnswer(step);
      if (kind === 'restart') tab.editor.restart(step);
      if (kind === 'check') tab.editor.recordCheck(step, source, true);
      if (kind === 'download') this.files[name].push(download(tab));
      if (tab.memory)
        tab.memory.seat = {
          ...tab.memory.seat,
          usedAt: Date.now() + (seat === 2 ? 24 * 3600_000 : 0),
        };
    });
    if (current?.tab === tab && /check|download/.test(kind)) current.isKept = true;
  }

  assertKeptIn(works) {
    for (const { name, step, text } of this.typed.filter(({ isTypedOver }) => !isTypedOver))
      assert.ok(
        works.some((work) => work.name === name && textsIn(work, step).includes(text)),
        text,
      );
    const downloads = Object.entries(this.files).flatMap(([name, texts]) =>
      texts.map((text) => ({ ...workOf(readGameFile(text).game), name })),
    );
    for (const work of [...works, ...downloads])
      for (const [, author] of JSON.stringify(work).matchAll(/by\('(\w+)'/g))
        assert.equal(author, work.name);
  }
}

test("with tabs, files, reloads and failing writes, nothing typed is lost or reaches another's game", async () => {
  const property = fc.asyncProperty(
    lessonsOf('arrive arrive reload refresh fail'),
    async (actions) => {
      const [lesson, school, home] = [new Lesson(), new Computer(), new Computer()];
      const computers = [school, school, home];
      /** The page warns of work that leaving would lose, so these pupils do not leave then. */
      const mayLeave = async (tab) => (tab.saveNow(), await pass(), !tab.state.trouble);
      async function arrive(seat, pupil, pick, options) {
        const tab = await computers[seat].openTab(options);
        const own = tab.state.others.find(({ name }) => name === pupil);
        const file = lesson.files[pupil][pick % lesson.files[pupil].length];
        if (tab.state.work.name === pupil) return tab;
        if (file && (!own || pick % 2)) await openOwn(tab, file);
        else if (own) await tab.choose(own.id);
        else tab.create(pupil);
        return tab;
      }
      const tabs = [
        await arrive(0, 'Ana', 0),
        await arrive(1, 'Ana', 0),
        await arrive(2, 'Ana', 0),
      ];

      for (const action of actions) {
        const { seat, pupil, kind, seconds, pick } = action;
        const [tab, computer] = [tabs[seat], computers[seat]];
        await lesson.act(tab, action);
        if (kind === 'refresh') await tab.refresh(tab.game.id);
        if (kind === 'fail') computer.failure = computer.failure ? null : 'QuotaExceededError';
        if (kind === 'arrive' && (await mayLeave(tab)))
          tabs[seat] = await arrive(seat, pupil, pick);
        if (kind === 'reload' && (await mayLeave(tab)))
          tabs[seat] = await arrive(seat, tab.state.work.name, pick, tab);
        if (seconds === null) continue;
        await pass(seconds);
        const { work } = tabs[seat].state;
        if (work.isInFile && !work.isEmpty)
          assert.ok(
            lesson.files[work.name].some(
              (text) => workOf(readGameFile(text).game).fingerprint === work.fingerprint,
            ),
          );
      }

      school.failure = home.failure = null;
      for (const tab of tabs) assert.ok(await mayLeave(tab));
      lesson.assertKeptIn([...school.records.values(), ...home.records.values()].map(workOf));
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 150 });
});

test("with a host, slow and failing saves and changing sign-ins, nothing typed is lost or reaches another's record, and the footer is true", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(
    lessonsOf('arrive hide slow slow fail sign wipe'),
    async (actions) => {
      const [lesson, server] = [new Lesson(), new Server()];
      const copies = [0, 1].map(() =>
        Object.fromEntries(PUPILS.map((pupil) => [pupil, new Computer()])),
      );
      const computerAt = (seat, pupil) => copies[Number(seat === 2)][pupil];
      async function arrive(seat, pupil) {
        const tab = await server.openTab(pupil, { computer: computerAt(seat, pupil) });
        if (tab.state.question) await tab.choose(tab.state.others[0].id);
        return tab;
      }
      const tabs = [await arrive(0, 'Ana'), await arrive(1, 'Ben'), await arrive(2, 'Ana')];

      for (const action of actions) {
        const { seat, pupil, kind, seconds, pick } = action;
        const tab = tabs[seat];
        const { name } = tab.state.work;
        await lesson.act(tab, action);
        if (kind === 'hide') tab.saveNow();
        if (kind === 'slow')
          tab.line[pick % 2 ? 'loadSeconds' : 'saveSeconds'] = [0, 2, 6, 20, Infinity][pick % 5];
        if (kind === 'fail') tab.line.isDown = !tab.line.isDown;
        if (kind === 'sign') tab.line.signedIn = pick % 3 ? pupil : null;
        if (kind === 'wipe') computerAt(seat, name).records.clear();
        if (kind === 'arrive' && /saved|empty/.test(statusOf(tab)))
          tabs[seat] = await arrive(seat, pupil);
        if (seconds !== null) await pass(seconds);

        for (const each of tabs) {
          const { work } = each.state;
          seen.add(statusOf(each));
          if (statusOf(each) !== 'saved') continue;
          for (const step of STEPS) {
            const [own] = work.drafts[step].revisions;
            const { revisions } = server.workOf(work.name).drafts[step];
            assert.ok(!own || revisions.some(({ id, time }) => id === own.id && time >= own.time));
          }
        }
      }

      for (const { line, state } of tabs)
        Object.assign(line, {
          signedIn: state.work.name,
          isDown: false,
          loadSeconds: 0,
          saveSeconds: 0,
        });
      await pass(60);
      for (const tab of tabs) assert.match(statusOf(tab), /saved|empty/);
      lesson.assertKeptIn(
        [...server.records.keys()].map((name) => ({ ...server.workOf(name), name })),
      );
      mock.timers.runAll();
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 200 });
  for (const status of ['saved', 'waiting', 'host.failed', 'host.other', 'host.off'])
    assert.ok(seen.has(status), status);
});
