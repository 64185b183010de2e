import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { format } from 'prettier';
import { gamePage, mark, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { readGameFile, textOfFile } from '../../../src/school/workshop/game-file/read.js';
import { fileNameFor, writeGameFile } from '../../../src/school/workshop/game-file/write.js';
import {
  prepareWithoutRunning,
  withAnswersHeldBack,
} from '../../../src/school/workshop/program/prepare.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { PLAIN_PROGRAM } from '../pages/studio.mjs';
import { ANSWERS } from './answers.mjs';
import { newTab, photo, textsIn } from './computer.mjs';
import { fileOf, gameOf, handIn } from '../marking/hand-ins.mjs';

const anyText = fc.string({ unit: 'binary' });
const workIn = (text) => workOf(readGameFile(text).game);
const statusesOf = async (text) =>
  Object.values((await mark(text)).steps).map(({ status }) => status);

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
    const flap = isComment ? `${STEPS.flap.answer}\n/* ${text} */` : text;
    const rest = { changedAt: 5, language: 'es', files: [photo('not-named.png')] };
    const game = gameOf(name, { fall, flap }, rest);
    const file = fileOf(game);
    assert.deepEqual(readGameFile(file), { game, edited: [] });
    assert.equal(file.match(/<\/script/gi).length, 3);
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

const SAMPLE = readFileSync(`${import.meta.dirname}/../../fixtures/saved-game-1.html`, 'utf8');
const sourcesIn = (text) => Object.values(workIn(text).drafts).map(({ source }) => source);

test('a file of version 1 opens whole, whatever its line ends, indentation or byte order mark', async () => {
  const { name, drafts, files } = workIn(SAMPLE);
  assert.deepEqual([name, files.map((file) => file.name)], ['Zoë', ['me.png']]);
  const { checks, hasFailed, hasSeenAnswer, revisions } = drafts.flap;
  assert.deepEqual([checks, hasFailed, hasSeenAnswer], [2, true, true]);
  assert.deepEqual(
    revisions.map(({ source, isRight }) => [source, isRight]),
    [
      ['function flap(bird) {\n  bird.velocity = -220; // ¡más!\n}', false],
      [STEPS.flap.answer, true],
    ],
  );
  for (const text of [
    SAMPLE.replaceAll('\n', '\r\n'),
    SAMPLE.replaceAll('\n', '\n\t'),
    `\ufeff${SAMPLE}`,
  ])
    assert.deepEqual(readGameFile(await textOfFile(new Blob([text]))), readGameFile(SAMPLE));
});

test('changes made in a text editor come back: in their step, or else in the studio', () => {
  const edited = SAMPLE.replace('-220', '-300').replace('game.score += 1', 'game.score += 10');
  assert.deepEqual(readGameFile(edited).edited, ['flap', 'score']);
  assert.equal(workIn(edited).drafts.score.source, STEPS.score.answer.replace('+= 1', '+= 10'));
  assert.match(textsIn(workIn(edited), 'flap').join(), /-300[^]*-220/);

  const tuned = SAMPLE.replaceAll('GRAVITY = 400', 'GRAVITY = 900');
  assert.deepEqual(readGameFile(tuned).edited, ['studio']);
  assert.match(workIn(tuned).drafts.studio.source, /GRAVITY = 900[^]*-220/);

  const unmarked = SAMPLE.replace(/\/\/ >>>>>.*/, '');
  assert.deepEqual([readGameFile(unmarked).edited, sourcesIn(unmarked)], [null, sourcesIn(SAMPLE)]);
});

test('their own code that a text editor mends comes back, even where it is then the same as our answer', async () => {
  const file = handIn('Ana', { flap: 'function flap(bird) { bird.velocity += FLAP_VELOCITY; }' });
  const mended = file.replace('+= FLAP_VELOCITY', '= FLAP_VELOCITY');
  assert.deepEqual(readGameFile(mended).edited, ['flap']);
  assert.equal((await mark(mended)).steps.flap.status, 'right');
});

test('a text editor does not make our answer theirs, once their step has held it', async () => {
  const tab = await newTab('Ana');
  tab.editor.useAnswer('flap');
  tab.editor.type('flap', STEPS.flap.answer.replace('= FLAP', '+= FLAP'));
  const file = fileOf(tab.game).replace('+= FLAP', '= /* Mine. */ FLAP');
  assert.equal((await mark(file)).steps.flap.status, 'ours');
});

test('a change to our code is kept, is not counted as theirs, and never takes the place of their draft', async () => {
  const broken = 'function fall(bird, dt) { mine(';
  const file = handIn('Ana', { fall: broken, flap: STEPS.flap.answer })
    .replace('GRAVITY * dt;', 'dt * GRAVITY;')
    .replace('= FLAP_VELOCITY;', '= -180;')
    .replace('game.score += 1', 'game.score++');
  const [, fall, flap, , , , score] = await statusesOf(file);
  assert.deepEqual([fall, flap, score], ['error', 'right', 'outside']);
  assert.deepEqual(textsIn(workIn(file), 'fall'), [
    broken,
    STEPS.fall.answer.replace('GRAVITY * dt;', 'dt * GRAVITY;'),
  ]);
  assert.equal((await statusesOf(fileOf(readGameFile(file).game)))[6], 'outside');
});

test('a formatter changes nothing in a file, whatever it holds', async () => {
  const own = (pick) =>
    Object.fromEntries(
      STEP_NAMES.map((step) => [
        step,
        ANSWERS.filter((each) => each.step === step && each.verdict === 'right')[pick].source,
      ]),
    );
  const empty = gameOf('Ana');
  const files = [
    SAMPLE,
    fileOf(empty),
    writeGameFile(empty, withAnswersHeldBack(prepareWithoutRunning(workOf(empty)), STEP_NAMES)),
    handIn('Ana', { studio: `// Mine\n${PLAIN_PROGRAM}` }),
    handIn('Ana', { flap: `const GRAVITY = .50;\n${STEPS.flap.answer}` }),
    ...[0, 1, 2, 3, 4].map((pick) => handIn('Ana', own(pick))),
  ];
  for (const [index, file] of files.entries()) {
    const style =
      index % 2 ? {} : { semi: false, useTabs: true, printWidth: 50, arrowParens: 'avoid' };
    const formatted = await format(file, { parser: 'html', ...style });
    assert.notEqual(formatted, file);
    assert.deepEqual(readGameFile(formatted), readGameFile(file));
  }
});

test('brackets that change a sum, and a stray semicolon, are changes', () => {
  for (const [before, after] of [
    ['(a + b) * c;', 'a + b * c;'],
    ['if (a); b();', 'if (a) b();'],
  ]) {
    const file = handIn('', { flap: `function flap() { ${before} }` }).replace(before, after);
    assert.deepEqual(readGameFile(file).edited, ['flap']);
  }
});

test('a file that is foreign, old, cut short, newer, too large or not in UTF-8 gets its own message', async () => {
  const old = readFileSync(`${import.meta.dirname}/../../../dist/plain.html`, 'utf8');
  for (const [content, message] of [
    ['<h1>Homework</h1>', /not a game from/],
    [readFileSync('dist/tutorial-offline.html', 'utf8'), /one of our pages/],
    ['', /empty/],
    [readFileSync('docs/game.png'), /not a game from/],
    [old, /earlier workshop/],
    [SAMPLE.slice(0, SAMPLE.indexOf('"drafts"') + 99), /damaged/],
    [SAMPLE.slice(0, SAMPLE.indexOf('function draw')), /damaged/],
    [SAMPLE.replace('"version": 1', '"version": 3'), /newer/],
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
  const versions = fc.array(shaped(['source', 'isRight', 'savedAt', 'id', 'time', 'author']));
  const draft = shaped(
    ['source', 'checks', 'versions', 'revisions', 'hasUsedAnswer'],
    fc.oneof(any, versions),
  );
  const file = fc.record({
    name: fc.oneof(any, fc.constantFrom('bird.png', '__proto__', 'a(.b[')),
    data: fc.oneof(any, fc.constant('data:image/png;base64,AAAA')),
    size: shaped(['width', 'height']),
  });
  const changes = fc.record(
    {
      version: fc.constantFrom(1, 2),
      id: any,
      name: any,
      labels: shaped(['name', 'language'], shaped(['text', 'time'])),
      steps: shaped(['flap', 'studio'], draft),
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
    assert.deepEqual(workIn(fileOf(readGameFile(text).game)).drafts, workIn(text).drafts);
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
  assert.equal(workIn(gamePage({ flap: 'mine' })).drafts.flap.source, 'mine');
});
