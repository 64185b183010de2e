import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { gamePage, mark, STEPS } from 'gap-flight/workshop';
import { readGameFile, textOfFile } from '../../dist/modules/workshop/game-file/read.js';
import { fileNameFor, writeGameFile } from '../../dist/modules/workshop/game-file/write.js';
import { prepareWithoutRunning } from '../../dist/modules/workshop/program/prepare.js';
import { MAX_VERSIONS, versionToRestore } from '../../dist/modules/workshop/saving/draft.js';
import { Library } from '../../dist/modules/workshop/saving/library.js';

const anyText = fc.string({ unit: 'binary' });

function fakeStorage() {
  const items = new Map();
  return {
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException('', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

function newTab(storage = fakeStorage()) {
  const own = fakeStorage();
  return new Library(
    '',
    () => storage,
    () => own,
  );
}

const fileOf = ({ work, origin }) => writeGameFile(work, prepareWithoutRunning(work), [], origin);
const textsIn = (game, step) =>
  [game.draft(step), ...game.draft(step).versions].map(({ source }) => source);

test('any stored text opens as a draft, and one of a newer version is never overwritten', () => {
  const near = fc.record({
    version: fc.constantFrom(1, 2, 3, '1', null),
    source: fc.oneof(anyText, fc.jsonValue()),
    previous: fc.jsonValue(),
    versions: fc.jsonValue(),
  });
  const property = fc.property(fc.oneof(anyText, fc.json(), near.map(JSON.stringify)), (text) => {
    const storage = fakeStorage();
    storage.setItem('gap-flight:workshop:flap', text);
    const game = newTab(storage).current;
    assert.ok(textsIn(game, 'flap').every((source) => typeof source === 'string'));
    game.edit('flap', 'mine');
    assert.equal(game.draft('flap').source, 'mine');
    assert.equal(
      storage.getItem('gap-flight:workshop:flap') === text,
      text.startsWith('{"version":3,'),
    );
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

test('through any typing, replacing and opening in two tabs, with storage that fills, no text is lost', () => {
  const action = fc.record({
    tab: fc.nat(1),
    step: fc.constantFrom('fall', 'flap'),
    kind: fc.constantFrom(
      ...'type type type answer restart restore check open switch reload fill'.split(' '),
    ),
    text: anyText,
  });
  const property = fc.property(fc.array(action, { minLength: 15, maxLength: 28 }), (actions) => {
    const storage = fakeStorage();
    const tabs = [newTab(storage), newTab(storage)];
    /** Each text that was typed, but for those that the same tab then typed over. */
    const typed = [];
    for (const [index, { tab, step, kind, text }] of actions.entries()) {
      const library = tabs[tab];
      const game = library.current;
      const { source, versions } = game.draft(step);
      if (kind === 'type') {
        const last = typed.findLast(
          (each) => each.library === library && each.id === game.id && each.step === step,
        );
        if (last?.text === source && !last.isRight) last.isTypedOver = true;
        typed.push({ library, id: game.id, step, text: `mine ${index} ${text}` });
        game.edit(step, typed.at(-1).text);
      }
      if (kind === 'answer') game.useAnswer(step);
      if (kind === 'restart') game.replace(step, STEPS[step].starter);
      if (kind === 'restore') game.replace(step, versions.at(-1)?.source ?? source);
      if (kind === 'check') {
        game.recordCheck(step, source, true);
        Object.assign(typed.findLast((each) => each.text === source && !each.isTypedOver) ?? {}, {
          isRight: true,
        });
      }
      if (kind === 'open') library.create(readGameFile(fileOf(game)));
      if (kind === 'switch') library.choose(library.games.at(-1) ?? game);
      if (kind === 'fill') storage.isFull = !storage.isFull;
      // The page warns of work that a reload would lose, so this learner does not reload then.
      if (kind === 'reload' && !library.games.some(({ trouble }) => trouble))
        tabs[tab] = newTab(storage);

      for (const each of typed.filter(({ isTypedOver }) => !isTypedOver)) {
        const isHeldBy = ({ games }) =>
          games.some((game) => game.id === each.id && textsIn(game, each.step).includes(each.text));
        const isWarnedOf = (library) =>
          library.games.some(({ id, trouble }) => id === each.id && trouble);
        assert.ok(
          isHeldBy(newTab(storage)) ||
            tabs.some((library) => isHeldBy(library) && isWarnedOf(library)),
          each.text,
        );
      }
    }
  });
  fc.assert(property, { seed: 8, numRuns: 120 });
});

test('after two new starts with a letter between them, the version on offer is the finished one', () => {
  const game = newTab().current;
  game.edit('flap', STEPS.flap.answer);
  game.recordCheck('flap', STEPS.flap.answer, true);
  game.replace('flap', STEPS.flap.starter);
  game.edit('flap', `${STEPS.flap.starter}x`);
  game.replace('flap', STEPS.flap.starter);
  game.replace('flap', versionToRestore('flap', game.draft('flap')).source);
  const { source, isRight, versions } = game.draft('flap');
  assert.deepEqual([source, isRight, versions.length], [STEPS.flap.answer, true, 2]);
});

test('the limit on versions drops the oldest, and never the last right one', () => {
  const game = newTab().current;
  game.edit('flap', 'right');
  game.recordCheck('flap', 'right', true);
  for (let count = 0; count < 50; count++) game.replace('flap', `try ${count}`);
  const texts = textsIn(game, 'flap');
  assert.deepEqual(
    [texts.length, texts[1], texts.at(-2), texts.at(-1)],
    [MAX_VERSIONS + 1, 'try 48', 'try 20', 'right'],
  );
});

test('any name and any code come back from a file just as they went in', () => {
  const code = fc
    .array(
      fc.oneof(
        anyText,
        fc.constantFrom(
          '</script>',
          '<!--',
          '<\\/script',
          '\n// ===== flap =====\n',
          'id="gap-flight-game">{',
          '\r\n',
          '\u2028',
        ),
      ),
    )
    .map((pieces) => pieces.join(''));
  const property = fc.property(anyText, code, code, fc.boolean(), (name, fall, text, isComment) => {
    const game = newTab().current;
    game.rename(name);
    game.edit('fall', fall);
    game.edit('flap', isComment ? `${STEPS.flap.answer}\n/* ${text} */` : text);
    const file = fileOf(game);
    assert.deepEqual(readGameFile(file), { work: game.work, origin: game.origin, changed: [] });
    assert.equal(file.match(/<\/script/gi).length, 3);
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

const SAMPLE = readFileSync(`${import.meta.dirname}/../fixtures/saved-game-1.html`, 'utf8');
const sourcesIn = (text) =>
  Object.values(readGameFile(text).work.drafts).map(({ source }) => source);

test('a file of version 1 opens whole, whatever its line ends, indentation or byte order mark', async () => {
  const { name, drafts, files } = readGameFile(SAMPLE).work;
  assert.deepEqual([name, files.map((file) => file.name)], ['Zoë', ['me.png']]);
  assert.deepEqual(drafts.flap, {
    ...{
      source: 'function flap(bird) {\n  bird.velocity = -220; // ¡más!\n}',
      isRight: false,
      isSetAside: false,
    },
    ...{ checks: 2, hasFailed: true, hasSeenAnswer: true, hasUsedAnswer: false },
    versions: [
      { source: STEPS.flap.answer, isRight: true, savedAt: drafts.flap.versions[0].savedAt },
    ],
  });
  for (const text of [
    SAMPLE.replaceAll('\n', '\r\n'),
    SAMPLE.replaceAll('\n', '\n\t'),
    `\ufeff${SAMPLE}`,
  ])
    assert.deepEqual(readGameFile(await textOfFile(new Blob([text]))), readGameFile(SAMPLE));
});

test('changes made in a text editor come back: in their step, or else in the studio', () => {
  const edited = readGameFile(
    SAMPLE.replace('-220', '-300').replace('game.score += 1', 'game.score += 10'),
  );
  assert.deepEqual(edited.changed, ['flap', 'score']);
  assert.equal(edited.work.drafts.score.source, STEPS.score.answer.replace('+= 1', '+= 10'));
  assert.match(edited.work.drafts.flap.versions[0].source, /-220/);

  const tuned = readGameFile(SAMPLE.replaceAll('GRAVITY = 400', 'GRAVITY = 900'));
  assert.deepEqual(tuned.changed, ['studio']);
  assert.match(tuned.work.drafts.studio.source, /GRAVITY = 900[^]*-220/);

  const unmarked = SAMPLE.replace(/\/\/ >>>>>.*/, '');
  assert.deepEqual(
    [readGameFile(unmarked).changed, sourcesIn(unmarked)],
    [null, sourcesIn(SAMPLE)],
  );
});

test('a file that is foreign, old, cut short, newer, too large or not in UTF-8 gets its own message', async () => {
  const old = readFileSync(`${import.meta.dirname}/../../dist/plain.html`, 'utf8');
  for (const [content, message] of [
    ['<h1>Homework</h1>', /not a game from/],
    [readFileSync('dist/tutorial-offline.html', 'utf8'), /one of our pages/],
    ['', /empty/],
    [old, /earlier workshop/],
    [SAMPLE.slice(0, SAMPLE.indexOf('"drafts"') + 99), /damaged/],
    [SAMPLE.slice(0, SAMPLE.indexOf('function draw')), /damaged/],
    [SAMPLE.replace('"version": 1', '"version": 2'), /newer/],
    [SAMPLE.padEnd(10_000_001), /over 10 MB/],
    [Buffer.from(`\ufeff${SAMPLE}`, 'utf16le'), /UTF-8/],
    [Buffer.from(SAMPLE, 'latin1'), /UTF-8/],
  ])
    await assert.rejects(textOfFile(new Blob([content])).then(readGameFile), { message });
});

test('any damage to a file gives a game or a message, and never a crash', () => {
  const junk = fc.oneof(anyText, fc.constantFrom('null', '[]', '{}', '0', '"', '<'));
  const outcomes = new Set();
  const property = fc.property(fc.nat(SAMPLE.length), fc.nat(30), junk, (at, cut, insert) => {
    try {
      assert.ok(
        sourcesIn(SAMPLE.slice(0, at) + insert + SAMPLE.slice(at + cut)).every(
          (each) => typeof each === 'string',
        ),
      );
      outcomes.add('opened');
    } catch (error) {
      outcomes.add(error.name);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 1500 });
  assert.deepEqual([...outcomes].sort(), ['UnreadableFile', 'opened']);
  const record = fc.record({
    version: fc.constant(1),
    name: fc.jsonValue(),
    drafts: fc.record({ flap: fc.jsonValue() }),
    files: fc.jsonValue(),
    fingerprints: fc.jsonValue(),
  });
  const withRecord = (data) =>
    SAMPLE.replace(/(?<=-game">)[^<]*/, () => JSON.stringify(data).replaceAll('<', ' '));
  fc.assert(
    fc.property(record, (data) => sourcesIn(withRecord(data)).length === 10),
    { seed: 8, numRuns: 300 },
  );
});

test('any values in the record of a file give a game that can be marked and saved again, or a message', async () => {
  const page = gamePage({});
  const [, json] = /id="gap-flight-game">([^<]*)/.exec(page);
  const any = fc.jsonValue({ maxDepth: 2 });
  const shaped = (keys, value = any) =>
    fc.oneof(any, fc.dictionary(fc.constantFrom(...keys, '__proto__'), value));
  const versions = fc.array(shaped(['source', 'isRight', 'savedAt']));
  const draft = shaped(['source', 'checks', 'versions', 'hasUsedAnswer'], fc.oneof(any, versions));
  const file = fc.record({
    name: fc.oneof(any, fc.constantFrom('bird.png', '__proto__', 'a(.b[')),
    data: fc.oneof(any, fc.constant('data:image/png;base64,AAAA')),
    size: shaped(['width', 'height']),
  });
  const changes = fc.record(
    {
      name: any,
      drafts: shaped(['flap', 'studio'], draft),
      files: fc.oneof(any, fc.array(file)),
      isStudio: any,
      fingerprints: any,
    },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(changes, async (changed) => {
    const text = page.replace(json, () =>
      JSON.stringify({ ...JSON.parse(json), ...changed }).replaceAll('<', '\\u003c'),
    );
    const marks = await mark(text).catch((error) =>
      assert.equal(error.name, 'UnreadableFile', error),
    );
    if (!marks) return;
    assert.ok(typeof marks.name === 'string' && Number.isSafeInteger(marks.steps.flap.checks));
    const opened = readGameFile(text);
    assert.deepEqual(readGameFile(fileOf(opened)).work.drafts, opened.work.drafts);
  });
  await fc.assert(property, { seed: 4, numRuns: 120 });
});

test('a file is named after its game, and gamePage can be opened too', () => {
  assert.deepEqual(['Zoë', ' a/b: "c"? ', '..', ''].map(fileNameFor), [
    'Zoë.html',
    'a b c.html',
    'my-flappy-bird.html',
    'my-flappy-bird.html',
  ]);
  assert.equal(readGameFile(gamePage({ flap: 'mine' })).work.drafts.flap.source, 'mine');
});
