import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { readGameFile } from '../../../src/school/workshop/game-file/read.js';
import { readText } from '../../../src/school/workshop/platform/format.js';
import { merge } from '../../../src/school/workshop/saving/merge.js';
import { migrateGame, oldGamesIn } from '../../../src/school/workshop/saving/migration.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { gameOf } from '../marking/hand-ins.mjs';
import { Computer, photo, textsIn } from './computer.mjs';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const statusesOf = ({ drafts }) => STEP_NAMES.map((step) => drafts[step].status).join(' ');
const dataOf = (files) => files.map(({ name, data }) => `${name} ${data.split(',')[1]}`);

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
  const about = { name: 'Zoë', changedAt: 1e12, lineage: ['a', 'b'], isDownloaded: true };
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
  const oldGames = oldGamesIn(storage, '');
  const computer = Object.assign(new Computer(), { oldGames, failure: 'QuotaExceededError' });
  const { others } = (await computer.openTab()).state;
  assert.deepEqual([others.map(({ name }) => name).sort(), storage.map.size], [['', 'Zoë'], 6]);

  computer.failure = null;
  await computer.openTab();
  assert.deepEqual([...storage.map.keys()], ['gap-flight:workshop/other:flap', 'gap-flight:cells']);
  const [first, second] = [...computer.records.values()].map(workOf);
  assert.deepEqual(
    [textsIn(first, 'flap'), first.drafts.flap.status],
    [['now\n“é”', 'then'], 'right'],
  );
  const { status, isSetAside, checks, hasFailed, hasSeenAnswer } = second.drafts.flap;
  assert.deepEqual(
    [textsIn(second, 'flap').join(), status, isSetAside, checks, hasFailed, hasSeenAnswer],
    ['mine,newer,older', 'right', true, 3, true, true],
  );
  assert.deepEqual(
    [second.name, dataOf(second.files), second.changedAt, second.isInFile],
    ['Zoë', ['me.png AAAA'], 1e12, true],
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
      assert.ok(textsIn(workOf(game), 'flap').every((each) => typeof each === 'string'));
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

test('drafts of version 3 open whole, and each step keeps its status', () => {
  const { games, files } = JSON.parse(fixture('drafts-3.json'));
  const game = migrateGame({ ...games, ...files });
  const work = workOf(game);
  assert.equal(
    statusesOf(work),
    'right ours started started untouched untouched outside untouched untouched',
  );
  for (const [step, { source, versions, checks, isSetAside }] of Object.entries(games.drafts)) {
    const draft = work.drafts[step];
    assert.deepEqual([draft.source, draft.checks, draft.isSetAside], [source, checks, isSetAside]);
    for (const version of versions) assert.ok(textsIn(work, step).includes(version.source));
  }
  assert.deepEqual(
    [
      work.name,
      game.labels.language.text,
      dataOf(work.files),
      dataOf(work.removedFiles),
      work.isInFile,
    ],
    ['Zoë', 'es', ['me.png AAAA'], ['old.png T0xE'], true],
  );
});

test('a platform text of version 1 opens whole', () => {
  const work = workOf(readText(fixture('platform-work-1.txt'), 'Zoë').game);
  assert.deepEqual(textsIn(work, 'flap'), [
    'function flap(bird) { bird.velocity = -180; } // 鳥',
    'first();',
  ]);
  const { flap, fall } = work.drafts;
  assert.deepEqual(
    [flap.status, flap.checks, fall.status, work.absentFiles],
    ['right', 1, 'ours', ['me.png']],
  );
});

test('a download and a platform text of version 2 open whole', () => {
  const { games, files } = JSON.parse(fixture('drafts-3.json'));
  const { id, steps } = migrateGame({ ...games, ...files });
  const [file, text] = [
    readGameFile(fixture('saved-game-2.html')),
    readText(fixture('platform-work-2.txt'), ''),
  ];
  for (const { game } of [file, text])
    assert.deepEqual([game.id, game.steps, game.labels.language.text], [id, steps, 'es']);
  assert.deepEqual(
    [file.edited, dataOf(file.game.files), workOf(text.game).absentFiles],
    [[], ['me.png AAAA'], ['me.png']],
  );
});

test('old copies of one game get one ID, and those of two pupils who began from one file do not', () => {
  const idOf = (name, lineage) => gameOf(name, {}, { lineage }).id;
  assert.equal(idOf('Ana', ['a']), idOf(' ana', ['a', 'b']));
  assert.notEqual(idOf('Ana', ['a', 'b']), idOf('Ben', ['a', 'c']));
  assert.notEqual(idOf('', ['a', 'b']), idOf('', ['a', 'c']));
});

test('of two old copies, a step that was finished in the one is not undone by the later date of the other', () => {
  const half = { source: 'half', savedAt: 1 };
  const copy = (steps, changedAt) => gameOf('Ana', steps, { lineage: ['a'], changedAt });
  const school = copy({ fall: { source: STEPS.fall.answer, isRight: true, versions: [half] } }, 2);
  const home = copy({ fall: { source: 'half', versions: [half] }, pipes: 'mine' }, 3);
  const { fall, pipes } = workOf(merge(home, school)).drafts;
  assert.deepEqual([fall.status, pipes.source], ['right', 'mine']);
});
