// A pupil in a learning platform that speaks SCORM.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { hashOf } from '../../../src/school/workshop/code/hash.js';
import { readText } from '../../../src/school/workshop/platform/format.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { STEP_NAMES, STEPS } from '../../../src/school/workshop/steps/index.js';
import { handIn } from '../marking/hand-ins.mjs';
import { PLAIN_PROGRAM } from '../pages/studio.mjs';
import { Computer, download, draftIn, openCopy, openOwn, pass, photo } from './computer.mjs';
import { replace, solve, textsIn, useClock } from './computer.mjs';
import { Platform, statusOf, WORK } from './scorm-platform.mjs';

useClock();

const sourceIn = (library, step) => draftIn(library, step).source;
const storedIn = ({ record }) => workOf(readText(record[WORK], '').game);
const solveAll = (library) => STEP_NAMES.forEach((step) => solve(library, step));
let noises = 0;
/** Text that does not compress. */
const noise = (length) =>
  `// ${createHash('shake256', { outputLength: length }).update(String(noises++)).digest('base64').slice(0, length)}`;

test('the code follows a pupil to another device, and the score reaches the gradebook', async () => {
  const platform = new Platform({ wrap: (result) => new String(result) });
  const first = await platform.launch();
  assert.deepEqual(
    [first.state.question, first.state.work.name, statusOf(first)],
    [null, 'Zoë Núñez', 'empty'],
  );
  assert.deepEqual(
    [platform.record['cmi.core.exit'], platform.marks[1]],
    ['suspend', 'incomplete'],
  );
  const source = `${STEPS.flap.answer} // \\n 鳥 🐦`;
  solve(first, 'flap', source);
  first.editor.useAnswer('fall');
  assert.equal(statusOf(first), 'waiting');
  await pass(3);
  assert.deepEqual([statusOf(first), ...platform.marks], ['sent', '11', 'incomplete', 'passed']);

  const second = await platform.launch();
  assert.deepEqual([statusOf(second), sourceIn(second, 'flap')], ['sent', source]);
  assert.deepEqual(draftIn(second, 'fall'), draftIn(first, 'fall'));
  for (const step of STEP_NAMES)
    solve(second, step, `${STEPS[step].answer}\nconst own${step} = 1;`);
  second.saveNow();
  assert.deepEqual(platform.marks, ['100', 'completed', 'passed']);
});

test('nine steps that were each changed after their check, and a modest studio, fit in 4,096 characters', async () => {
  const platform = new Platform({ limit: 4096 });
  const library = await platform.launch();
  for (const step of STEP_NAMES) {
    solve(library, step);
    await pass(60);
    library.editor.type(step, `${STEPS[step].answer}\n// Done.`);
  }
  library.editor.type('studio', PLAIN_PROGRAM.replace('400', '300') + noise(200));
  await pass(3);
  assert.deepEqual([statusOf(library), storedIn(platform).drafts.loop.status], ['sent', 'right']);
});

for (const cuts of [false, true]) {
  test(`where a long value is ${cuts ? 'cut' : 'refused'}, the code is saved alone, and code that is too long loses nothing`, async () => {
    const [platform, computer] = [new Platform({ limit: 4096, cuts }), new Computer()];
    const library = await platform.launch(computer);
    for (let version = 0; version < 9; version++) replace(library, 'draw', noise(900));
    await pass(3);
    const saved = sourceIn(library, 'draw');
    assert.equal(statusOf(library), 'sent');
    library.editor.type('studio', noise(9000));
    solve(library, 'flap');
    await pass(3);
    assert.deepEqual([statusOf(library), platform.marks[0]], ['host.too-long', '11']);
    assert.deepEqual(textsIn(storedIn(platform), 'draw'), [saved]);
    assert.equal(sourceIn(await platform.launch(computer), 'studio'), sourceIn(library, 'studio'));
  });
}

test('a text that could not be read back is never written', async () => {
  const platform = new Platform({ limit: Infinity });
  const library = await platform.launch();
  solve(library, 'flap');
  await pass(3);
  library.editor.type('draw', noise(600_000));
  await pass(3);
  assert.deepEqual(
    [statusOf(library), storedIn(platform).drafts.flap.status],
    ['host.too-long', 'right'],
  );
});

test('long histories are trimmed to stay under 32,000 characters, and a cut in them spares the code', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  for (const step of STEP_NAMES)
    for (let version = 0; version < 30; version++) replace(library, step, noise(400));
  await pass(3);
  const text = platform.record[WORK];
  assert.ok(text.length > 16_000 && text.length <= 32_000, String(text.length));
  assert.equal(textsIn(storedIn(platform), 'loop')[1], textsIn(library.state.work, 'loop')[1]);
  platform.record[WORK] = text.slice(0, -9);
  assert.equal(storedIn(platform).drafts.loop.source, sourceIn(library, 'loop'));
});

for (const fault of ['refuses', 'throws'])
  test(`after a commit that ${fault} it says so, tries again, and everything arrives`, async () => {
    const platform = new Platform();
    const library = await platform.launch();
    platform.fault = fault;
    solveAll(library);
    await pass(18);
    assert.equal(statusOf(library), 'host.failed');
    platform.fault = null;
    await pass(15);
    assert.deepEqual(
      [statusOf(library), ...platform.marks],
      ['sent', '100', 'completed', 'passed'],
    );
    assert.equal(sourceIn(await platform.launch(), 'loop'), STEPS.loop.answer);
  });

test('offline it says that nothing is sent, and every value goes again when the connection returns', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  // The browser notices only later that the connection is gone.
  platform.fault = 'lies';
  solve(library, 'flap');
  await pass(3);
  platform.view.navigator.onLine = false;
  library.editor.type('fall', 'half');
  await pass(3);
  assert.equal(statusOf(library), 'host.offline');
  [platform.fault, platform.view.navigator.onLine] = [null, true];
  platform.view.dispatchEvent(new Event('online'));
  library.sendAgain();
  await pass();
  assert.deepEqual([statusOf(library), ...platform.marks], ['sent', '11', 'incomplete', 'passed']);
});

test('a score that was lost with no sign is sent with the next save, and the statuses at the next launch', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  platform.fault = 'lies';
  solve(library, 'flap');
  await pass(3);
  platform.fault = null;
  library.editor.type('fall', 'half');
  await pass(3);
  assert.equal(platform.marks[0], '11');
  await platform.launch();
  assert.deepEqual(platform.marks, ['11', 'incomplete', 'passed']);
});

test('of two copies each step shows its newer code, and the other text is among the versions', async () => {
  const [platform, school] = [new Platform(), new Computer()];
  const lesson = await platform.launch(school);
  lesson.editor.type('flap', 'first();');
  await pass(3);
  platform.fault = 'lies';
  lesson.editor.type('flap', 'atSchool();');
  lesson.editor.type('keys', 'onlyAtSchool();');
  await pass(3);
  platform.fault = null;
  (await platform.launch()).editor.type('flap', 'atHome();');
  await pass(3);
  await platform.launch(school);
  assert.deepEqual(
    ['flap', 'keys'].map((step) => textsIn(storedIn(platform), step).join()),
    ['atHome();,atSchool();', 'onlyAtSchool();'],
  );
});

for (const continues of [true, false]) {
  test(`a second activity is offered the first one's game, and each keeps its own if the pupil ${continues ? 'takes' : 'leaves'} it`, async () => {
    const [first, second, computer] = [new Platform(), new Platform(), new Computer()];
    solve(await first.launch(computer), 'flap');
    await pass(3);
    const library = await second.launch(computer);
    const { question, others } = library.state;
    assert.deepEqual([question.kind, second.record[WORK]], ['browser-copy', '']);
    await (continues ? library.choose(others[0].id) : library.create());
    solve(library, 'fall');
    await pass(3);
    assert.equal(second.marks[0], continues ? '22' : '11');
    library.editor.restart('flap');
    await pass(3);
    const { flap, fall } = (await first.launch(computer)).state.work.drafts;
    assert.deepEqual([flap.status, fall.status, first.marks[0]], ['right', 'untouched', '11']);
  });
}

test('a game that never reached the platform is still listed in its browser, and can join the other', async () => {
  const [platform, school] = [Object.assign(new Platform(), { fault: 'lies' }), new Computer()];
  solve(await platform.launch(school), 'fall');
  await pass(3);
  platform.fault = null;
  solve(await platform.launch(), 'flap');
  await pass(3);
  const library = await platform.launch(school);
  await library.choose(library.state.others[0].id);
  await library.openOwn(library.state.question.file.game);
  await pass(3);
  assert.equal(platform.marks[0], '22');
});

test('a text that cannot be read is written over only if it is damaged, and the pupil says so', async () => {
  for (const [text, trouble] of [
    ['gapflight1.abc.cut', 'host.damaged'],
    ['gapflight3.a.b', 'host.newer'],
  ]) {
    const platform = new Platform();
    platform.record[WORK] = text;
    const library = await platform.launch();
    assert.equal(library.state.question.trouble, trouble);
    library.goOn();
    solve(library, 'flap');
    library.saveNow();
    await pass(60);
    assert.deepEqual([statusOf(library), platform.record[WORK]], ['host.off', text]);
    const again = await platform.launch();
    again.state.question.replace?.();
    solve(again, 'flap');
    await pass(3);
    assert.equal(platform.record[WORK] === text, trouble === 'host.newer');
  }
});

test('a new comment keeps the mark, and a change of the code takes it until the next check', async () => {
  const platform = new Platform();
  const library = await platform.launch();
  solve(library, 'flap');
  const scoreWith = async (source) => {
    library.editor.type('flap', source);
    await pass(3);
    return platform.marks[0];
  };
  assert.equal(await scoreWith(`${STEPS.flap.answer} // Mine`), '11');
  assert.equal(await scoreWith(`${STEPS.flap.answer} mine();`), '0');
  assert.equal(await scoreWith(STEPS.flap.answer), '11');
});

test('an older download brings its picture, and does not undo later code that has no versions', async () => {
  const platform = new Platform();
  const first = await platform.launch();
  first.editor.addFile(photo());
  first.editor.type('flap', 'old();');
  const file = download(first);
  for (let version = 0; version < 9; version++) replace(first, 'draw', noise(900));
  solve(first, 'flap');
  platform.limit = 4096;
  await pass(3);
  const second = await platform.launch();
  await openOwn(second, file);
  const { files, absentFiles } = second.state.work;
  assert.deepEqual(
    [sourceIn(second, 'flap'), files.length, absentFiles],
    [STEPS.flap.answer, 1, []],
  );
});

test('once the activity is complete, the studio is still saved, and the score is never lowered', async () => {
  const platform = new Platform();
  solveAll(await platform.launch());
  await pass(3);
  const review = await platform.launch();
  review.editor.type('studio', 'mine();');
  review.editor.restart('flap');
  await pass(3);
  assert.deepEqual(
    [statusOf(review), storedIn(platform).drafts.studio.source, ...platform.marks],
    ['sent', 'mine();', '100', 'completed', 'passed'],
  );
});

test('in a preview it does not claim to have saved', async () => {
  const platform = new Platform({ mode: 'browse' });
  const library = await platform.launch();
  solve(library, 'flap');
  await pass(3);
  assert.deepEqual([statusOf(library), platform.record], ['host.read-only', {}]);
});

test('a picture from another device is named, on every device, and the code is untouched', async () => {
  const platform = new Platform();
  const first = await platform.launch();
  first.editor.addFile(photo());
  first.editor.type('studio', "picture.src = 'me.png';");
  await pass(3);
  solve(await platform.launch(), 'flap');
  await pass(3);
  const third = await platform.launch();
  assert.deepEqual(
    [first, third].map(({ state }) => state.work.absentFiles),
    [[], ['me.png']],
  );
  assert.equal(sourceIn(third, 'studio'), "picture.src = 'me.png';");
});

test("their own file goes into the pupil's one game, under the platform's name, and a browser with no storage is no trouble", async () => {
  const [platform, computer] = [
    new Platform(),
    Object.assign(new Computer(), { failure: 'SecurityError' }),
  ];
  const library = await platform.launch(computer);
  const { id } = library.game;
  await openOwn(library, handIn('Nickname', { flap: { source: 'mine();', isRight: true } }));
  await pass(3);
  assert.deepEqual(
    [
      library.game.id,
      library.state.work.name,
      sourceIn(library, 'flap'),
      statusOf(library),
      platform.marks[0],
    ],
    [id, 'Zoë Núñez', 'mine();', 'sent', '11'],
  );
});

test("a copy of someone else's file fills only the empty steps, and changes no score", async () => {
  const platform = new Platform();
  const library = await platform.launch();
  solve(library, 'flap');
  library.editor.type('fall', 'given up');
  library.editor.restart('fall');
  const theirs = { source: 'theirs();', isRight: true };
  await openCopy(library, handIn('Ben', { flap: theirs, fall: theirs }, { changedAt: 2e12 }));
  await pass(3);
  const { work } = library.state;
  assert.deepEqual(
    [textsIn(work, 'flap'), work.drafts.fall.status, platform.marks[0]],
    [[STEPS.flap.answer, 'theirs();'], 'outside', '11'],
  );
});

test('any text gives a whole game or a refusal', () => {
  const sealed = (version, bytes) => {
    const part = Buffer.from(bytes).toString('base64');
    return `gapflight${version}.${hashOf(part).toString(36)}.${part}`;
  };
  const field = fc.constantFrom(
    ...'id steps drafts flap source revisions versions files fileNames changedAt lineage __proto__'.split(
      ' ',
    ),
  );
  const json = fc
    .anything({ key: field })
    .map((data) => deflateSync(strToU8(JSON.stringify(data) ?? '')));
  const texts = fc
    .tuple(fc.constantFrom(1, 2), fc.oneof(fc.uint8Array(), json))
    .map((parts) => sealed(...parts));
  fc.assert(
    fc.property(fc.oneof(fc.string(), texts), (text) => {
      const read = readText(text, '');
      return (
        read === 'damaged' ||
        STEP_NAMES.every((step) => typeof workOf(read.game).drafts[step].source === 'string')
      );
    }),
    { seed: 1, numRuns: 400 },
  );
  const huge = strToU8(JSON.stringify({ id: 'a'.repeat(5e6) }));
  assert.deepEqual(
    [readText(sealed(2, deflateSync(huge)), ''), readText('a'.repeat(500_001), '')],
    ['damaged', 'damaged'],
  );
});
