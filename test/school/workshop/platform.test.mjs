// A pupil in a learning platform: a real SCORM runtime, with the quirks of real platforms put on top.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, mock, test } from 'node:test';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { Scorm12API } from 'scorm-again/scorm12';
import { scormHost } from '../../../src/school/scorm/host.js';
import { hashOf } from '../../../src/school/workshop/code/hash.js';
import { readText } from '../../../src/school/workshop/platform/format.js';
import { HostedLibrary } from '../../../src/school/workshop/platform/hosted-library.js';
import { STEP_NAMES, STEPS } from '../../../src/school/workshop/steps/index.js';
import { Computer, download, openFile, photo, textsIn } from './computer.mjs';
import { handIn } from '../marking/hand-ins.mjs';

beforeEach(() => mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1e12 }));
afterEach(() => mock.timers.reset());

async function pass(seconds) {
  mock.timers.tick(seconds * 1000);
  await new Promise(setImmediate);
}

const WORK = 'cmi.suspend_data';

/** One pupil's record on a server. As in Moodle, a commit sends only what has changed since the last, whether that arrived or not. */
class Platform {
  record = {};
  isDown = false;

  constructor({ limit = 64_000, cuts = false, wrap = (result) => result, mode = 'normal' } = {}) {
    Object.assign(this, { limit, cuts, wrap, mode });
  }

  session() {
    const runtime = new Scorm12API({ logLevel: 5, autocommit: false });
    const core = { student_id: 'p1', student_name: 'Núñez, Zoë', lesson_mode: this.mode };
    const { [WORK]: work = '', 'cmi.core.lesson_status': status = 'not attempted' } = this.record;
    runtime.loadFromJSON({ core: { ...core, lesson_status: status } }, 'cmi');
    // The runtime has a limit of its own for the work, so that one value is held here.
    const values = { [WORK]: work };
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
        if (!this.isDown) Object.assign(this.record, Object.fromEntries(changed));
        return String(!this.isDown);
      },
    };
    return Object.fromEntries(
      Object.entries(calls).map(([name, call]) => [name, (...given) => this.wrap(call(...given))]),
    );
  }

  async launch(computer = new Computer()) {
    const library = new HostedLibrary(computer.store, scormHost(this.session()));
    await library.load();
    return library;
  }

  get marks() {
    return ['cmi.core.score.raw', 'cmi.core.lesson_status', 'cmi.objectives.2.status'].map(
      (name) => this.record[name],
    );
  }
}

function solve({ current }, step, source = STEPS[step].answer) {
  current.edit(step, source);
  current.recordCheck(step, source, true);
}

const sourceIn = ({ current }, step) => current.draft(step).source;
let noises = 0;
/** Text that does not compress. */
const noise = (length) =>
  `// ${createHash('shake256', { outputLength: length }).update(String(noises++)).digest('base64').slice(0, length)}`;

test('the code follows a pupil to another device, and the score reaches the gradebook', async () => {
  const platform = new Platform({ wrap: (result) => new String(result) });
  const first = await platform.launch();
  assert.deepEqual(
    [first.question, first.current.state.name, first.status],
    [null, 'Zoë Núñez', 'empty'],
  );
  assert.deepEqual(
    [platform.record['cmi.core.exit'], platform.marks[1]],
    ['suspend', 'incomplete'],
  );
  const source = `${STEPS.flap.answer} // \\n 鳥 🐦`;
  solve(first, 'flap', source);
  first.current.useAnswer('fall');
  assert.equal(first.status, 'waiting');
  await pass(3);
  assert.deepEqual([first.status, ...platform.marks], ['saved', '11', 'incomplete', 'passed']);

  const second = await platform.launch();
  assert.deepEqual([second.status, sourceIn(second, 'flap')], ['saved', source]);
  assert.deepEqual(second.current.draft('fall'), first.current.draft('fall'));
  for (const step of STEP_NAMES)
    solve(second, step, `${STEPS[step].answer}\nconst own${step} = 1;`);
  await second.saveNow();
  assert.deepEqual(platform.marks, ['100', 'completed', 'passed']);
});

for (const cuts of [false, true]) {
  test(`where a long value is ${cuts ? 'cut' : 'refused'}, the code is saved alone, and code that is too long loses nothing`, async () => {
    const [platform, computer] = [new Platform({ limit: 4096, cuts }), new Computer()];
    const library = await platform.launch(computer);
    for (let version = 0; version < 9; version++) library.current.replace('draw', noise(900));
    await pass(3);
    const saved = sourceIn(library, 'draw');
    assert.equal(library.status, 'saved');
    library.current.edit('studio', noise(9000));
    solve(library, 'flap');
    await pass(3);
    assert.deepEqual([library.status, platform.marks[0]], ['too-long', '11']);
    assert.deepEqual(textsIn((await platform.launch()).current.state, 'draw'), [saved]);
    assert.equal(sourceIn(await platform.launch(computer), 'studio'), sourceIn(library, 'studio'));
  });
}

test('long histories are trimmed to stay under 32,000 characters, and a cut in them spares the code', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  for (const step of STEP_NAMES)
    for (let version = 0; version < 30; version++) library.current.replace(step, noise(400));
  await pass(3);
  const text = platform.record[WORK];
  assert.ok(text.length > 16_000 && text.length <= 32_000, String(text.length));
  assert.equal(
    readText(text).drafts.loop.versions[0].source,
    library.current.draft('loop').versions[0].source,
  );
  assert.equal(readText(text.slice(0, -9)).drafts.loop.source, sourceIn(library, 'loop'));
});

test('after a failed commit it says so, tries again, and everything arrives', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  platform.isDown = true;
  for (const step of STEP_NAMES) solve(library, step);
  await pass(3);
  await pass(15);
  assert.equal(library.status, 'failed');
  platform.isDown = false;
  await pass(15);
  assert.deepEqual([library.status, ...platform.marks], ['saved', '100', 'completed', 'passed']);
  assert.equal(sourceIn(await platform.launch(), 'loop'), STEPS.loop.answer);
});

test('of two copies the newer opens, and the other text is among the versions', async () => {
  const [platform, school] = [new Platform(), new Computer()];
  const lesson = await platform.launch(school);
  lesson.current.edit('flap', 'first();');
  await pass(3);
  // The tab closes before these are sent.
  lesson.current.edit('flap', 'atSchool();');
  lesson.current.edit('keys', 'onlyAtSchool();');
  mock.timers.reset();
  mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 2e12 });
  const home = await platform.launch();
  home.current.edit('flap', 'atHome();');
  await pass(3);

  const next = await platform.launch(school);
  assert.deepEqual(textsIn(next.current.state, 'flap').slice(0, 2), ['atHome();', 'atSchool();']);
  assert.deepEqual([sourceIn(next, 'keys'), next.status], ['onlyAtSchool();', 'waiting']);
});

test("a new, empty attempt is offered the browser's copy, which is kept either way", async () => {
  for (const answer of ['keepBrowserCopy', 'startAgain']) {
    const [platform, computer] = [new Platform(), new Computer()];
    solve(await platform.launch(computer), 'flap');
    await pass(3);
    platform.record = {};
    const library = await platform.launch(computer);
    assert.equal(library.question.kind, 'browser-copy');
    library[answer]();
    await pass(3);
    assert.equal(platform.marks[0], answer === 'startAgain' ? '0' : '11');
    assert.ok(textsIn((await platform.launch()).current.state, 'flap').includes(STEPS.flap.answer));
  }
});

test('data that cannot be read is written over only when the pupil says so', async () => {
  for (const [text, cause] of [
    ['gapflight1.abc.cut', 'damaged'],
    ['gapflight2.a.b', 'newer'],
  ]) {
    const platform = new Platform();
    platform.record[WORK] = text;
    const library = await platform.launch();
    assert.deepEqual(library.question, { kind: 'unreadable', cause });
    library.leaveHostAlone();
    solve(library, 'flap');
    await library.saveNow();
    await pass(60);
    assert.deepEqual([library.status, platform.record[WORK]], ['off', text]);
    (await platform.launch()).keepBrowserCopy();
    await pass(3);
    assert.equal(typeof readText(platform.record[WORK]), 'object');
  }
});

test('a new comment keeps the mark, and a change of the code takes it until the next check', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  solve(library, 'flap');
  const scoreWith = async (source) => (
    library.current.edit('flap', source),
    await pass(3),
    platform.marks[0]
  );
  assert.equal(await scoreWith(`${STEPS.flap.answer} // Mine`), '11');
  assert.equal(await scoreWith(`${STEPS.flap.answer} mine();`), '0');
  assert.equal(await scoreWith(STEPS.flap.answer), '11');
});

test('an older download brings its picture, and does not undo later code that has no versions', async () => {
  const platform = new Platform();
  const first = await platform.launch();
  first.current.addFile(photo());
  first.current.edit('flap', 'old();');
  const file = download(first);
  await pass(3);
  for (let version = 0; version < 9; version++) first.current.replace('draw', noise(900));
  solve(first, 'flap');
  platform.limit = 4096;
  await pass(3);
  const second = await platform.launch();
  await openFile(second, file);
  assert.deepEqual(
    [sourceIn(second, 'flap'), second.current.state.files.length],
    [STEPS.flap.answer, 1],
  );
});

test("two pupils' games have different origins", async () => {
  const [one, other] = [await new Platform().launch(), await new Platform().launch()];
  assert.notEqual(one.current.state.lineage[0], other.current.state.lineage[0]);
});

test('in review mode it does not claim to have saved', async () => {
  const library = await new Platform({ mode: 'review' }).launch();
  solve(library, 'flap');
  await pass(3);
  assert.equal(library.status, 'read-only');
});

test('a picture from another device is named, on every device, and the code is untouched', async () => {
  const platform = new Platform();
  const first = await platform.launch();
  first.current.addFile(photo());
  first.current.edit('studio', "picture.src = 'me.png';");
  await pass(3);
  const second = await platform.launch();
  solve(second, 'flap');
  await pass(3);
  const third = await platform.launch();
  assert.deepEqual([first.absentFiles, third.absentFiles], [[], ['me.png']]);
  assert.equal(sourceIn(third, 'studio'), "picture.src = 'me.png';");
});

test("a file goes into the pupil's one game, under the platform's name, and a browser with no storage is no trouble", async () => {
  const computer = Object.assign(new Computer(), { failure: 'SecurityError' });
  const library = await new Platform().launch(computer);
  await openFile(library, handIn('Nickname', { flap: 'mine();' }, { changedAt: 5 }));
  await pass(3);
  assert.deepEqual(
    [
      library.current.state.name,
      sourceIn(library, 'flap'),
      library.games.length,
      library.status,
      library.trouble,
    ],
    ['Zoë Núñez', 'mine();', 1, 'saved', null],
  );
});

test('version 1 of the format opens whole', () => {
  const { drafts, fileNames } = readText(readFileSync('test/fixtures/platform-work-1.txt', 'utf8'));
  assert.deepEqual(textsIn({ drafts }, 'flap'), [
    'function flap(bird) { bird.velocity = -180; } // 鳥',
    'first();',
  ]);
  assert.deepEqual(
    [drafts.flap.isRight, drafts.flap.checks, drafts.fall.hasUsedAnswer, fileNames],
    [true, 1, true, ['me.png']],
  );
});

test('any text gives a whole game or a refusal', () => {
  const sealed = (bytes) => {
    const part = Buffer.from(bytes).toString('base64');
    return `gapflight1.${hashOf(part).toString(36)}.${part}`;
  };
  const field = fc.constantFrom(
    'drafts',
    'flap',
    'source',
    'versions',
    'fileNames',
    'changedAt',
    'lineage',
    '__proto__',
  );
  const json = fc
    .anything({ key: field })
    .map((data) => sealed(deflateSync(strToU8(JSON.stringify(data) ?? ''))));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.uint8Array().map(sealed), json), (text) => {
      const read = readText(text);
      return (
        read === 'damaged' ||
        STEP_NAMES.every((step) => typeof read.drafts[step].source === 'string')
      );
    }),
    { seed: 1, numRuns: 300 },
  );
  const huge = strToU8(JSON.stringify({ lineage: ['a'.repeat(5e6)] }));
  assert.deepEqual(
    [readText(sealed(deflateSync(huge))), readText('a'.repeat(500_001))],
    ['damaged', 'damaged'],
  );
});
