import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { strToU8, zipSync } from 'fflate';
import { STEPS } from '../../../src/entries/workshop.js';
import { scratchFolder } from '../../support/scratch.mjs';
import { handIn } from '../marking/hand-ins.mjs';
import { downloadedBy, openAlone } from './files.mjs';
import { enter, openGame, press } from './learner.mjs';
import { PLAIN_PROGRAM } from './studio.mjs';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  found,
  rendered,
  sendFrames,
  textOf,
  useBrowser,
} from '../../support/site.mjs';

const context = useBrowser();
const folder = scratchFolder();
const ADDS = 'function flap(bird) { bird.velocity += FLAP_VELOCITY }';

function write(name, content) {
  writeFileSync(`${folder}/${name}`, content);
  return `${folder}/${name}`;
}

/** One lesson on a computer that has been wiped. It gives the file that the pupil takes away. */
async function lesson({ name, file }, work) {
  const page = await openAlone(context, 'tutorial-offline.html', {
    width: 1366,
    height: 650,
    isFresh: true,
  });
  const at = (step) => `gap-flight-workshop[step=${step}]`;
  assert.equal(await page.$('>>> .question'), null);
  if (file) {
    await openGame(page, write('mine.html', file));
  } else {
    await page.type('>>> .owner input', name);
  }
  for (const [step, source] of work) {
    if (source === 'ours') {
      for (const button of ['Our answer', 'Use our answer']) await press(page, button, at(step));
      continue;
    }
    await enter(page, source, at(step));
    const checked = page.evaluate(
      () => new Promise((done) => addEventListener('gap-flight-check', () => done())),
    );
    await press(page, 'Check', at(step));
    await checked;
    await found(page, `${at(step)} >>> .see, ${at(step)} >>> [data-verdict=error]`);
  }
  const taken = await downloadedBy(page, () => press(page, 'Download my game'));
  assert.equal(page.requests.length, 1);
  return taken;
}

async function markFiles(page, ...paths) {
  await (await page.$('>>> [multiple]')).uploadFile(...paths);
  await rendered(page);
  while (await page.$('>>> progress')) await rendered(page);
}

const gridOf = (page) =>
  page.$$eval('>>> tbody tr', (rows) =>
    rows.map(({ cells: [head, ...cells] }) =>
      [head.querySelector('bdi') ?? head, ...cells]
        .map(({ textContent }) =>
          textContent
            .trim()
            .replace(/\s+/g, ' ')
            .replace(/ (?=\d+$)/, ''),
        )
        .join(' '),
    ),
  );
const textsOf = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (nodes) =>
    nodes.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

test('pupils work over two lessons on wiped computers, and the grid shows what each did', async () => {
  const first = {
    a: await lesson({ name: 'Zoë' }, [
      ['fall', STEPS.fall.answer],
      ['flap', ADDS],
    ]),
    b: await lesson({ name: 'Pupil B' }, [
      ['draw', 'ours'],
      ['flap', ADDS],
    ]),
    c: await lesson({ name: '=1+1' }, []),
  };
  const second = {
    a: await lesson({ file: first.a }, [
      ['flap', STEPS.flap.answer],
      ['keys', 'function onKeyDown() { while (true) {} }'],
    ]),
    b: await lesson({ file: first.b }, [
      ['fall', 'ours'],
      ['flap', `${ADDS}; // Pupil B wrote this.`],
    ]),
  };
  const zip = zipSync({
    '/': new Uint8Array(),
    'Zoë_101_assignsubmission_file/Zoë (1).html': second.a,
    'Zoë_101_assignsubmission_file/Zoë.html': first.a,
    'b_102/packed.zip': zipSync({ 'game.txt': second.b }),
    'c_103/game.html': first.c,
    'c_103/essay.docx': new Uint8Array([0x50, 0x4b, 0xff, 0xfe]),
    '__MACOSX/c_103/._game.html': strToU8('x'),
  });
  const page = await openAlone(context, 'marking.html', { width: 1366, height: 650 });
  await markFiles(page, write('class.zip', zip));
  assert.deepEqual(await gridOf(page), [
    '=1+1 · · · · · · · · · · 0',
    'Pupil B ours ours ✗2 · · · · · · · 0',
    'Zoë · ✓1 ✓2 !1 · · · · · · 2',
    'class.zip/c_103/essay.docx This is not a game from this workshop. Leave out',
  ]);
  assert.deepEqual(await textsOf(page, '.flag'), []);
  assert.deepEqual(await textsOf(page, '.stuck li'), [
    'Flap Pupil B',
    'Keys Zoë',
    'Not started =1+1',
  ]);
  assert.deepEqual(await textsOf(page, '.mistakes p:first-child'), [
    'Flap: flap adds 1 hand-in',
    'Cannot run: endless loop 1 hand-in',
  ]);
  await assertAccessible(page);

  const csv = await downloadedBy(page, () => press(page, 'Download CSV', 'gap-flight-marking'));
  assert.deepEqual([...csv.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  assert.deepEqual(
    parse(csv, { bom: true, columns: true }).map((row) => [
      row.Pupil,
      row.Flap,
      row['Flap mistake'],
      row.File.split('; ').length,
      /^\d{4}-\d\d-\d\d \d\d:\d\d$/.test(row['Last changed']),
      Boolean(row.Problem),
    ]),
    [
      ["'=1+1", 'untouched', '', 1, true, false],
      ['Pupil B', 'wrong', 'flap-adds', 1, true, false],
      ['Zoë', 'right', '', 2, true, false],
      ['', '', '', 1, false, true],
    ],
  );

  await press(page, 'Show the class', 'gap-flight-marking');
  await found(page, '>>> dialog gap-flight-ghost');
  assert.doesNotMatch(await textOf(page, '>>> dialog'), /Zoë|Pupil B/);
  await page.keyboard.press('Escape');

  await page.click('>>> [aria-label="Pupil B, Flap: Wrong, 2 checks"]');
  const game = await found(page, '>>> dialog .play');
  assert.match(await textOf(page, '>>> dialog pre code'), /velocity \+= FLAP/);
  assert.equal(await textOf(page, '>>> dialog .code [aria-hidden]'), '1');
  await game.evaluate((element) => element.focus());
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Space');
  await sendFrames(page, 1);
  assert.equal(await game.evaluate(({ snapshot }) => snapshot.velocity), -540);
  await assertAccessible(page);
  await press(page, 'Leave this hand-in out', 'gap-flight-marking');
  await press(page, 'Leave out', 'gap-flight-marking');
  assert.deepEqual([(await gridOf(page)).length, page.requests.length], [2, 1]);
});

test('pupils who share a name are all counted', async () => {
  const files = [
    handIn('Sam', { flap: ADDS }, { changedAt: 1, lineage: ['a'] }),
    handIn('Sam', { flap: `${ADDS};` }, { changedAt: 2, lineage: ['b'] }),
    handIn('Sam', { flap: STEPS.flap.answer }, { changedAt: 3, lineage: ['c'] }),
  ];
  const page = await openAlone(context, 'marking.html');
  await markFiles(page, ...files.map((file, index) => write(`sam-${index}.html`, file)));
  assert.deepEqual(await textsOf(page, '.flag'), Array(3).fill('Another row has this name.'));
  assert.deepEqual(await textsOf(page, '.mistakes p:first-child'), ['Flap: flap adds 2 hand-ins']);
});

test("a dropped folder is marked, and a pupil's file is never run as a page", async () => {
  const name = '<img src=x onerror="window.ran=1">';
  mkdirSync(`${folder}/drop/inner`, { recursive: true });
  write(
    'drop/inner/a.html',
    `${handIn(name, { flap: `globalThis.ran = 1; ${ADDS}` })}<script>window.ran = 1</script>`,
  );
  write('drop/cut.html', handIn('Cut').split('"steps"')[0]);
  const page = await openAlone(context, 'marking.html', { width: 360 });
  const session = await page.createCDPSession();
  const data = { items: [], files: [`${folder}/drop`], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 20, data });
  await found(page, '>>> .answers');
  const [pupil, cut] = await gridOf(page);
  assert.equal(pupil, `${name} · · ✗1 · · · · · · · 0`);
  assert.match(cut, /^drop\/cut\.html This game is damaged/);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  await assertNoSidewaysScroll(page);
});

test('a studio that was edited is in the grid and the CSV, and its code comes first on a phone', async () => {
  const page = await openAlone(context, 'marking.html', { width: 360 });
  await markFiles(
    page,
    write('edited.html', handIn('A', { studio: `${PLAIN_PROGRAM}\n// Mine` })),
    write('plain.html', handIn('B')),
  );
  assert.deepEqual(await gridOf(page), ['A · · · · · · · · · ✎ 0', 'B · · · · · · · · · · 0']);
  assert.deepEqual(await textsOf(page, '.stuck li'), ['Not started B']);
  const csv = await downloadedBy(page, () => press(page, 'Download CSV', 'gap-flight-marking'));
  assert.deepEqual(
    parse(csv, { bom: true, columns: true }).map((row) => row.Studio),
    ['edited', 'untouched'],
  );
  await page.click('>>> tbody [data-status=edited]');
  const game = await (await found(page, '>>> dialog .play')).boundingBox();
  const code = await (await page.$('>>> dialog .code')).boundingBox();
  assert.ok(code.y < game.y);
});

test('accents are read from the zips of Windows and of macOS', async () => {
  const page = await openAlone(context, 'marking.html');
  const withName = (bytes) => {
    const zip = Buffer.from(
      zipSync({
        [`${'#'.repeat(bytes.length)}.html`]: strToU8(handIn('', {}, { lineage: [String(bytes)] })),
      }),
    );
    for (let at; (at = zip.indexOf(`${'#'.repeat(bytes.length)}.html`)) >= 0;) zip.set(bytes, at);
    return zip;
  };
  await markFiles(
    page,
    write('windows.zip', withName([0x5a, 0x6f, 0x89])),
    write('mac.zip', withName(Buffer.from('Ine\u0300s'))),
  );
  assert.deepEqual(await textsOf(page, 'tbody bdi'), ['Inès', 'Zoë']);
});

test('files past a limit are refused by name, and a zip that lies about a size is called damaged', async () => {
  const page = await openAlone(context, 'marking.html');
  const many = (count, bytes) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.html`, bytes]));
  /** A small zip whose entries declare this size. */
  const declaring = (size, files) => {
    const zip = Buffer.from(zipSync(files));
    for (let at = 0; (at = zip.indexOf('PK\x01\x02', at) + 1) > 0;)
      zip.writeUInt32LE(size, at + 23);
    return zip;
  };
  for (const [zip, refusal] of [
    [zipSync(many(1001, strToU8('x'))), /more than 1000 files/],
    [declaring(9e6, many(60, strToU8('x'))), /more than 500 MB/],
  ]) {
    await markFiles(page, write('big.zip', zip));
    assert.match(await textOf(page, '>>> [role=alert]'), refusal);
    assert.deepEqual(await gridOf(page), []);
  }
  await markFiles(
    page,
    write('huge.zip', declaring(2e9, many(1, strToU8('x')))),
    write('liar.zip', declaring(10, many(1, new Uint8Array(20e6)))),
    write('cut.zip', readFileSync(`${folder}/liar.zip`).subarray(0, 99)),
  );
  assert.deepEqual(await gridOf(page), [
    'huge.zip/0.html This file is over 10 MB, which is too large to be a game. Leave out',
    'liar.zip/0.html This zip is damaged, or is not a zip. Leave out',
    'cut.zip This zip is damaged, or is not a zip. Leave out',
  ]);
});
