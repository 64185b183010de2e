// The teacher's handouts, and a class in a learning platform.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { STEPS } from '../../../src/entries/workshop.js';
import { scratchFolder } from '../../support/scratch.mjs';
import { handIn } from '../marking/hand-ins.mjs';
import { downloadedBy, openAlone } from './files.mjs';
import { enter, press } from './learner.mjs';
import {
  assertAccessible,
  documentOf,
  found,
  rendered,
  ROOT,
  textOf,
  useBrowser,
} from '../../support/site.mjs';

const context = useBrowser();
const FLAP = 'gap-flight-workshop[step=flap]';
const PAGE = 'gap-flight-marking';

const pageIn = (zip) => strFromU8(unzipSync(zip)['index.html']);
const PACKAGE = pageIn(readFileSync(`${ROOT}/dist/gap-flight-scorm.zip`));

/** A platform's player, which holds each pupil's record. `logIn` starts a session in its frame. */
const player = (address) =>
  documentOf(`<script src="/node_modules/scorm-again/dist/scorm12.js"></script>
    <iframe title="Course" width="800" height="400"></iframe>
    <script>
      window.records = {};
      window.logIn = async (id, name) => {
        // As in Forma, the frame is removed, so its page gets no beforeunload.
        const old = document.querySelector('iframe');
        const frame = old.cloneNode();
        old.remove();
        const api = (window.API = new Scorm12API({ logLevel: 5 }));
        api.loadFromJSON({ suspend_data: records[id]?.work ?? '', core: { student_id: id, student_name: name } }, 'cmi');
        api.on('LMSCommit', () => (records[id] = { work: api.cmi.suspend_data, score: api.cmi.core.score.raw }));
        await new Promise((onload) => document.body.append(Object.assign(frame, { onload, src: ${JSON.stringify(address)} })));
      };
    </script>`);

async function logIn(page, ...pupil) {
  await page.evaluate((...pupil) => window.logIn(...pupil), ...pupil);
  const frame = page.frames()[1];
  await found(frame, '[step=studio] >>> .panes:not([inert])');
  return frame;
}

/** Whether the whole of something is inside a frame that is 400 px high. */
const isInView = (frame, selector) =>
  frame.$eval(selector, (node) => {
    const { top, bottom } = node.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

test('in a small frame a pupil works, the next in that tab sees none of it, and the first carries on elsewhere', async () => {
  const address = context.site.publish(player(context.site.publish(PACKAGE)));
  const page = await context.open(address, { isFresh: true });
  let frame = await logIn(page, 'a', 'Núñez, Zoë');
  assert.equal(await frame.$('>>> .question'), null);
  await press(frame, 'Flap', 'gap-flight-contents');
  assert.equal(await frame.evaluate(() => document.activeElement.textContent), '3. Flap');
  for (const source of [
    'function flap(bird) { bird.velocity += FLAP_VELOCITY }',
    `${STEPS.flap.answer} // Mine`,
  ]) {
    await enter(frame, source, FLAP);
    await press(frame, 'Check', FLAP);
    const verdict = `${FLAP} >>> [data-verdict=${source.includes('+=') ? 'wrong' : 'right'}]`;
    await found(frame, verdict);
    await found(frame, `${FLAP} >>> gap-flight`);
    for (let turns = 0; turns < 100 && !(await isInView(frame, verdict)); turns++)
      await rendered(frame);
    assert.ok(await isInView(frame, verdict));
  }

  frame = await logIn(page, 'b', 'B, Pupil');
  assert.equal(await textOf(frame, 'gap-flight-contents >>> #title'), 'Pupil B’s game');
  await press(frame, 'More', FLAP);
  assert.doesNotMatch(await textOf(frame, `${FLAP} >>> .card`), /Mine|Zoë|New game/);
  const records = await page.evaluate(() => window.records);
  assert.equal(Number(records.a.score), 11);

  const home = await context.open(address, { isFresh: true });
  await home.evaluate((records) => Object.assign(window.records, records), records);
  frame = await logIn(home, 'a', 'Núñez, Zoë');
  assert.match(
    await textOf(frame, `${FLAP} >>> .footer .note`),
    /done 1 of.*Your code has been sent to the platform/,
  );
  assert.ok(await isInView(frame, 'gap-flight-contents >>> .resume button'));
  await press(frame, 'Flap', 'gap-flight-contents');
  assert.ok(await isInView(frame, `${FLAP} >>> #title`));
  assert.match(await textOf(frame, `${FLAP} >>> .cm-content`), /Mine/);
  assert.match(await textOf(frame, 'gap-flight-contents >>> .resume'), /^Continue with Keys/);
});

test("the teacher's page makes both handouts from disk, with the answers held back and a first language, and holds the workshop once", async () => {
  assert.equal(
    readFileSync(`${ROOT}/dist/marking.html`, 'utf8').split('Includes @codemirror').length,
    2,
  );
  const page = await openAlone(context, 'marking.html');
  await page.select('>>> #answers', 'never');
  await page.select('>>> #lang', 'es');
  const zip = await downloadedBy(page, () => press(page, 'Download the SCORM package', PAGE));
  const file = await downloadedBy(page, () => press(page, 'Download the one-file tutorial', PAGE));
  assert.match(
    strFromU8(unzipSync(zip)['imsmanifest.xml']),
    /<schemaversion>1\.2<.*href="index.html"/s,
  );
  for (const [text, hasWarning] of [
    [pageIn(zip), true],
    [String(file), false],
  ]) {
    const handout = await context.open(context.site.publish(text), { isFresh: true });
    assert.deepEqual(
      [
        ...new Set(
          await handout.$$eval('gap-flight-workshop', (all) => all.map(({ answers }) => answers)),
        ),
      ],
      ['never'],
    );
    assert.equal(Boolean(await handout.$('#no-platform:not([hidden])')), hasWarning);
    await (await found(handout, `${FLAP} >>> .card[lang=es] .primary`)).press('Enter');
    await found(handout, `${FLAP} >>> [data-verdict=wrong]`);
    assert.equal(
      await textOf(handout, 'gap-flight-button-name[phrase=check] >>> [lang=es]'),
      await textOf(handout, `${FLAP} >>> .primary`),
    );
    assert.equal(handout.requests.filter((url) => /^http.*(?<!ico)$/.test(url)).length, 1);
  }
});

test("the teacher drops Moodle's worksheet beside its zip, and gets it back filled in", async () => {
  const folder = scratchFolder();
  const game = handIn('Zo', {
    fall: STEPS.fall.answer,
    flap: 'function flap(bird) { bird.velocity += -180 }',
  });
  const files = {
    'Grades.csv':
      'Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,Zoë Núñez,,90.00,\nParticipant 2,Pupil B,55,90.00,\nParticipant 3,Pupil C,,90.00,Absent\n',
    'class.zip': zipSync({
      'Zoë Núñez_1_assignsubmission_file/game.html': strToU8(game),
      'Pupil B_2_assignsubmission_file/game.html': strToU8(game),
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
  const page = await openAlone(context, 'marking.html');
  const add = async (name) => (await page.$('>>> [type=file]')).uploadFile(`${folder}/${name}`);
  await add('Grades.csv');
  await found(page, '>>> .sheet ::-p-text(Now add the zip)');
  await add('class.zip');
  await found(page, '>>> .sheet details');
  assert.match(
    await textOf(page, '>>> .sheet'),
    /stay as they are: Pupil C.*Zoë Núñez ?10 ?This is the same work as Pupil B/,
  );
  assert.match(await textOf(page, '>>> tbody'), /Pupil B.*typed “Zo”.*Zoë Núñez.*typed “Zo”/);
  await assertAccessible(page);
  assert.equal(await textOf(page, '>>> .sheet fieldset label'), 'Pupil B: replace 55 with 10');
  await page.click('>>> .sheet [type=checkbox]');
  const rows = parse(
    await downloadedBy(page, () => press(page, 'Download the filled sheet', PAGE)),
  );
  assert.deepEqual(
    rows.map((row) => row[2]),
    ['Grade', '10', '10', ''],
  );
  assert.match(rows[1][4], /^\[Gap Flight, Flap: Your flap adds to the velocity/);
  await press(page, 'Clear the page', PAGE);
  assert.equal(await page.$('>>> :is(.sheet, tbody)'), null);
});
