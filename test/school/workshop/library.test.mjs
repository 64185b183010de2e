import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { STEPS } from '../../../src/entries/workshop.js';
import { readGameFile } from '../../../src/school/workshop/game-file/read.js';
import { MAX_VERSIONS, versionToRestore } from '../../../src/school/workshop/saving/draft.js';
import { oldGamesIn } from '../../../src/school/workshop/saving/migration.js';
import { Computer, download, newTab, openFile, photo, textsIn } from './computer.mjs';

const namesIn = ({ games }) => games.map(({ state }) => state.name).sort();

function storageWith(items) {
  const map = new Map(Object.entries(items));
  return {
    map,
    length: map.size,
    key: (index) => [...map.keys()][index],
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
  };
}

test('drafts of versions 1 and 2 open whole, and leave their old place only once they are saved', async () => {
  const flap = {
    ...{ source: 'mine', isRight: true, isSetAside: true, checks: 3, hasFailed: true },
    ...{ hasSeenAnswer: true, hasUsedAnswer: true },
    versions: [
      { source: 'newer', isRight: false, savedAt: 9 },
      { source: 'older', isRight: true, savedAt: 5 },
    ],
  };
  const about = { name: 'Zoë', changedAt: 7, lineage: ['a', 'b'], isDownloaded: true };
  const v2 = (record) => JSON.stringify({ ...record, version: 2 });
  const storage = storageWith({
    'gap-flight:workshop:flap':
      '{"version":1,"source":"now\\n“é”","isRight":true,"previous":"then"}',
    'gap-flight:workshop#x1:flap': v2(flap),
    'gap-flight:workshop#x1:about': v2(about),
    'gap-flight:workshop#x1:file:me.png': v2(photo()),
    'gap-flight:workshop/other:flap': v2(flap),
    'gap-flight:cells': '{"version":1,"scores":[3]}',
  });
  const computer = Object.assign(new Computer(), { failure: 'QuotaExceededError' });
  const refused = await computer.openTab({ oldGames: oldGamesIn(storage, '') });
  assert.deepEqual([namesIn(refused), storage.map.size], [['', 'Zoë'], 6]);

  computer.failure = null;
  await computer.openTab({ oldGames: oldGamesIn(storage, '') });
  assert.deepEqual([...storage.map.keys()], ['gap-flight:workshop/other:flap', 'gap-flight:cells']);
  const [first, second] = computer.records.values();
  assert.deepEqual(
    [textsIn(first, 'flap'), first.drafts.flap.isRight],
    [['now\n“é”', 'then'], true],
  );
  assert.deepEqual(second.drafts.flap, { ...flap, outsideSource: null });
  assert.deepEqual(
    [second.name, second.files, second.changedAt, second.lineage, second.isInFile],
    ['Zoë', [photo()], 7, ['a', 'b'], true],
  );
});

test('any text in the old storage gives a game or none, and never a crash', () => {
  const near = fc.record({
    version: fc.constantFrom(1, 2, 3, '1', null),
    ...Object.fromEntries(
      ['source', 'previous', 'versions', 'lineage'].map((key) => [key, fc.jsonValue()]),
    ),
  });
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), near.map(JSON.stringify));
  const property = fc.property(fc.constantFrom('flap', 'about', 'file:a'), text, (part, stored) => {
    const games = oldGamesIn(storageWith({ [`gap-flight:workshop:${part}`]: stored }), '');
    assert.equal(games.length, Number(/^\{"version":[12],/.test(stored)));
    for (const { game } of games)
      assert.ok(textsIn(game, 'flap').every((each) => typeof each === 'string'));
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

test('30 pupils who open their file in each lesson have one game each', async () => {
  const [computer, files] = [new Computer(), []];
  for (const lesson of [1, 2, 3, 4]) {
    for (let pupil = 0; pupil < 30; pupil++) {
      const tab = await computer.openTab();
      if (files[pupil]) await openFile(tab, files[pupil]);
      else tab.create(`Pupil ${pupil}`);
      if (lesson === 1 && pupil % 3 === 0) tab.current.addFile(photo());
      tab.current.edit('flap', `${pupil} in lesson ${lesson}`);
      files[pupil] = download(tab);
      await tab.current.save();
    }
  }
  const games = [...computer.records.values()];
  assert.deepEqual([games.length, games.flatMap(({ files }) => files).length], [30, 10]);
  assert.deepEqual(
    textsIn(games[7], 'flap'),
    [4, 3, 2, 1].map((lesson) => `7 in lesson ${lesson}`),
  );
});

test('where the file and the browser have both changed, each step shows the change, and no text is lost', async () => {
  const [school, home] = [await newTab(), await newTab()];
  for (const step of ['fall', 'flap', 'keys']) school.current.edit(step, 'first');
  await openFile(home, download(school));
  for (const step of ['fall', 'flap']) home.current.edit(step, 'home');
  for (const step of ['flap', 'keys']) school.current.edit(step, 'school');
  await openFile(school, download(home));
  const { state } = school.current;
  assert.deepEqual(
    ['fall', 'flap', 'keys'].map((step) => textsIn(state, step).join()),
    ['home,first', 'home,school,first', 'school,first'],
  );
  assert.deepEqual([school.games.length, state.isInFile], [1, false]);
});

test('an old file takes nothing away, and opening it does not make it newer', async () => {
  const tab = await newTab();
  tab.current.edit('flap', 'old');
  tab.current.addFile(photo('me.png', 'OLD'));
  const old = download(tab);
  tab.current.edit('flap', 'new');
  tab.current.edit('fall', 'new');
  tab.current.addFile(photo('me.png', 'NEW'));
  const { changedAt } = tab.current.state;
  await openFile(tab, old);
  const { state } = tab.current;
  assert.deepEqual(
    [textsIn(state, 'flap'), textsIn(state, 'fall'), state.files, state.changedAt],
    [['new', 'old'], ['new'], [photo('me.png', 'NEW')], changedAt],
  );

  const wiped = await newTab();
  await openFile(wiped, old);
  wiped.current.recordCheck('flap', 'old', false);
  const [before, after] = [old, download(wiped)].map((text) => readGameFile(text).work);
  assert.deepEqual([after.changedAt, after.lineage], [before.changedAt, before.lineage]);
});

test("a friend's renamed copy never merges with the original", async () => {
  const [school, friend] = [await newTab(), await newTab()];
  school.create('Ana');
  await openFile(friend, download(school));
  friend.keepGameAs('Ben');
  friend.current.edit('flap', 'by Ben');
  await openFile(school, download(friend));
  assert.deepEqual(namesIn(school), ['Ana', 'Ben']);
});

test('with storage full, an opened game is whole until the reload, and then is not there at all', async () => {
  const home = await newTab();
  home.create('Ana');
  home.current.edit('flap', 'finished');
  const computer = Object.assign(new Computer(), { failure: 'QuotaExceededError' });
  const tab = await computer.openTab();
  await openFile(tab, download(home));
  assert.deepEqual([tab.current.trouble, tab.current.draft('flap').source], ['full', 'finished']);
  const { name, isInFile } = (await computer.openTab(tab)).current.state;
  assert.deepEqual([name, isInFile], ['', false]);
});

test('the next visit is asked: in a new tab, or over three minutes later, even after only a look at our answer', async (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  const computer = new Computer();
  const tab = await computer.openTab();
  assert.equal(tab.question, null);
  tab.current.showAnswer('flap');
  await tab.current.save();
  const seen = async (options) => {
    const { question, current } = await computer.openTab(options);
    return [question?.kind, current.draft('flap').hasSeenAnswer];
  };
  assert.deepEqual(await seen(), ['whose', false]);
  context.mock.timers.tick(3 * 60_000);
  assert.deepEqual(await seen(tab), [undefined, true]);
  context.mock.timers.tick(1);
  assert.deepEqual(await seen(tab), ['whose', false]);
});

test('a deleted game is erased after 30 days, or when its room is needed', async (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  const computer = new Computer();
  const tab = await computer.openTab();
  for (const name of ['Ana', 'Ben']) {
    tab.create(name);
    tab.current.delete();
    await tab.current.save();
    context.mock.timers.tick(16 * 24 * 3600_000);
  }
  const later = await computer.openTab();
  assert.deepEqual([namesIn(later), later.question], [['Ben'], null]);
  computer.failure = 'QuotaExceededError';
  later.current.edit('flap', 'mine');
  await later.current.save();
  assert.equal(computer.records.size, 0);
});

test('after two new starts with a letter between them, the version on offer is the finished one', async () => {
  const game = (await newTab()).current;
  game.edit('flap', STEPS.flap.answer);
  game.recordCheck('flap', STEPS.flap.answer, true);
  game.replace('flap', STEPS.flap.starter);
  game.edit('flap', `${STEPS.flap.starter}x`);
  game.replace('flap', STEPS.flap.starter);
  game.replace('flap', versionToRestore('flap', game.draft('flap')).source);
  const { source, isRight, versions } = game.draft('flap');
  assert.deepEqual([source, isRight, versions.length], [STEPS.flap.answer, true, 2]);
});

test('the limit on versions drops the oldest, and never the last right one', async () => {
  const game = (await newTab()).current;
  game.edit('flap', 'right');
  game.recordCheck('flap', 'right', true);
  for (let count = 0; count < 50; count++) game.replace('flap', `try ${count}`);
  const texts = textsIn(game.work, 'flap');
  assert.deepEqual(
    [texts.length, texts[1], texts.at(-2), texts.at(-1)],
    [MAX_VERSIONS + 1, 'try 48', 'try 20', 'right'],
  );
});

test("through whole lessons of pupils, tabs, files, reloads and failing writes, nothing typed is lost or reaches another's file", async () => {
  const action = fc.record({
    seat: fc.nat(1),
    pupil: fc.constantFrom('Ana', 'Ben', 'Cy'),
    step: fc.constantFrom('fall', 'flap'),
    kind: fc.constantFrom(
      ...'type type type type answer restart check download open arrive arrive reload refresh fail'.split(
        ' ',
      ),
    ),
    waits: fc.boolean(),
    pick: fc.nat(),
  });
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 20, maxLength: 28 }),
    async (actions) => {
      const computer = new Computer();
      const files = { Ana: [], Ben: [], Cy: [] };
      const saveAll = (tab) => Promise.all(tab.games.map((game) => game.save()));
      /** The page warns of work that leaving would lose, so these pupils do not leave then. */
      const mayLeave = async (tab) => (
        await saveAll(tab),
        !tab.games.some(({ trouble }) => trouble)
      );
      async function arrive(pupil, pick, options) {
        const tab = await computer.openTab(options);
        const own = tab.games.find(({ state }) => state.name === pupil);
        const file = files[pupil][pick % files[pupil].length];
        if (tab.current.state.name === pupil) return tab;
        if (file && (!own || pick % 2)) await openFile(tab, file);
        else if (own) await tab.choose(own);
        else tab.create(pupil);
        return tab;
      }
      const tabs = [await arrive('Ana', 0), await arrive('Ana', 0)];
      const typed = [];

      for (const [index, { seat, pupil, step, kind, waits, pick }] of actions.entries()) {
        const tab = tabs[seat];
        const game = tab.current;
        const { name } = game.state;
        const { source } = game.draft(step);
        const current = typed.find(({ text }) => text === source);
        if (kind === 'type') {
          // Typing goes on from the last text, which is kept only if something has happened to it since.
          if (current?.tab === tab && !current.isKept) current.isTypedOver = true;
          typed.push({ tab, name, step, text: `by ${name}, ${index}` });
          game.edit(step, typed.at(-1).text);
        }
        if (kind === 'answer') game.useAnswer(step);
        if (kind === 'restart') game.replace(step, STEPS[step].starter);
        if (kind === 'check') game.recordCheck(step, source, true);
        if (kind === 'download') files[name].push(download(tab));
        if (current && /check|download/.test(kind)) current.isKept = true;
        if (kind === 'open' && files[name][0])
          await openFile(tab, files[name][pick % files[name].length]);
        if (kind === 'refresh') await tab.refresh(game.id);
        if (kind === 'fail') computer.failure = computer.failure ? null : 'QuotaExceededError';
        if (kind === 'arrive' && (await mayLeave(tab))) tabs[seat] = await arrive(pupil, pick);
        if (kind === 'reload' && (await mayLeave(tab))) tabs[seat] = await arrive(name, pick, tab);
        if (waits) await saveAll(tab);
      }

      computer.failure = null;
      for (const tab of tabs) await saveAll(tab);
      const games = [...computer.records.values()];
      for (const { name, step, text } of typed.filter(({ isTypedOver }) => !isTypedOver))
        assert.ok(
          games.some((game) => game.name === name && textsIn(game, step).includes(text)),
          text,
        );
      const holdings = [
        ...games.map((game) => [game.name, JSON.stringify(game)]),
        ...Object.entries(files).map(([name, texts]) => [name, texts.join()]),
      ];
      for (const [name, text] of holdings)
        for (const [, author] of text.matchAll(/by (\w+), \d/g)) assert.equal(author, name);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 200 });
});
