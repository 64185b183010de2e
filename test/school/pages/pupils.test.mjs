// Several pupils at one computer, with the browser's real storage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPS } from '../../../src/entries/workshop.js';
import { downloadAs, enter, holdLongTimers, openGame, press, whenSaved } from './learner.mjs';
import {
  assertAccessible,
  documentOf,
  download,
  found,
  rendered,
  sendFrames,
  textOf,
  useBrowser,
} from '../../support/site.mjs';

const context = useBrowser();
const WORKSHOP = documentOf(
  '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js"></script><main><h1>Flap</h1><gap-flight-workshop step="flap" answers="never"></gap-flight-workshop></main>',
);
const READY = '>>> .panes:not([inert]) .cm-editor';

const codeIn = (page) =>
  page.$$eval('>>> .cm-line', (lines) => lines.map(({ textContent }) => textContent).join('\n'));

/** Gives the function that opens a tab in one new profile. */
async function computer() {
  const [profile, url] = [
    await context.browser.createBrowserContext(),
    context.site.publish(WORKSHOP),
  ];
  return async (waitFor, options) => {
    const page = await context.open(url, { profile, ...options });
    await found(page, waitFor);
    return page;
  };
}

const saved = (page) => page.evaluate(whenSaved);

async function begin(page, name, code) {
  await page.type('>>> .owner input', name);
  await enter(page, code);
  await saved(page);
}

test('each pupil is offered their own game, and a deleted one needs a confirmation and can come back', async () => {
  const newTab = await computer();
  await begin(await newTab(READY), 'Ana', 'by Ana');
  const second = await newTab('>>> .question');
  await assertAccessible(second);
  await press(second, 'New game');
  assert.equal(await codeIn(second), STEPS.flap.starter);
  await begin(second, 'Ben', 'by Ben');

  const third = await newTab('>>> .question');
  await third.click('>>> [aria-label="Delete “Ben”"]', { count: 2 });
  assert.match(await textOf(third, '>>> .confirmation'), /Delete “Ben”\?/);
  for (const button of ['Yes, delete it', 'Bring it back', 'Open “Ana”'])
    await press(third, button);
  await found(third, READY);
  assert.deepEqual(
    [await codeIn(third), await textOf(third, '>>> .owner-name')],
    ['by Ana', 'Ana’s game'],
  );
  for (const button of ['More', 'Open “Ben”']) await press(third, button);
  await found(third, '>>> .cm-line ::-p-text(by Ben)');
  await found(third, '>>> .cm-content:focus');
});

test('a pupil who reloads the last one’s tab and types their own name is asked, and overwrites nothing', async () => {
  const page = await (await computer())(READY);
  await begin(page, 'Ana', 'by Ana');
  await page.reload();
  await found(page, '>>> .cm-line ::-p-text(by Ana)');
  await page.click('>>> .owner input', { count: 3 });
  await page.keyboard.type('Ben');
  await page.click('>>> .editor');
  await page.keyboard.type('typed');
  await press(page, 'Yes, start a new game for “Ben”');
  assert.deepEqual(
    [await codeIn(page), await textOf(page, '>>> .owner-name')],
    [STEPS.flap.starter, 'Ben’s game'],
  );
  for (const button of ['More', 'Open “Ana”']) await press(page, button);
  await found(page, '>>> .owner-name ::-p-text(Ana)');
  assert.equal(await codeIn(page), 'by Ana');
});

test('typing survives a crash of the tab, and another tab follows it', async () => {
  const newTab = await computer();
  const first = await newTab(READY);
  await begin(first, 'Ana', 'one');
  const second = await newTab('>>> .question');
  await press(second, 'Open “Ana”');
  await found(second, READY);
  await enter(second, 'two');
  await first.bringToFront();
  await found(first, '>>> .cm-line ::-p-text(two)');

  await enter(first, 'three');
  await saved(first);
  const crashed = new Promise((done) => first.once('error', done));
  (await first.createCDPSession()).send('Page.crash').catch(() => {});
  await crashed;
  const third = await newTab('>>> .question');
  await press(third, 'Open “Ana”');
  await found(third, '>>> .cm-line ::-p-text(three)');
});

test('a draft of version 1 is offered, and a newer database is left alone', async () => {
  const newTab = await computer();
  const page = await newTab(READY);
  await page.evaluate(
    () => (localStorage['gap-flight:workshop:flap'] = '{"version":1,"source":"old"}'),
  );
  await page.reload();
  await found(page, '>>> .question');
  await press(page, 'Open “A game with no name”');
  await found(page, '>>> .cm-line ::-p-text(old)');
  await page.evaluate(
    () => new Promise((done) => (indexedDB.open('gap-flight-workshop', 5).onsuccess = done)),
  );
  await enter(page, 'new');
  await found(page, '>>> .result ::-p-text(A newer workshop)');
});

test('Ctrl+S downloads a game that plays with our answers hidden, and the footer then calls the work safe', async () => {
  const page = await (await computer())(READY);
  const safety = async () => (await textOf(page, '>>> .safety')).slice(0, 16);
  await begin(page, 'Ana', 'function flap(bird) { bird.velocity = -100 }');
  assert.equal(await safety(), 'Your latest work');
  const path = await download(page, async () => {
    await page.keyboard.down('Control');
    await page.keyboard.press('s');
    await page.keyboard.up('Control');
  });
  await rendered(page);
  assert.deepEqual([path.split('/').at(-1), await safety()], ['Ana.html', 'All of your work']);
  await page.keyboard.type(' ');
  assert.equal(await safety(), 'Your latest work');

  assert.doesNotMatch(readFileSync(path, 'utf8'), /GRAVITY \* dt/);
  const game = await context.open(pathToFileURL(path).href);
  await game.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = (x, y, width) =>
      width === 16 && (window.birdY = y);
  });
  await game.keyboard.press('Space');
  await sendFrames(game, 1, 100.1);
  assert.equal(await game.evaluate(() => Math.round(window.birdY)), 104);
});

test("two pupils type their names and open the teacher's starter, and get a game each", async () => {
  const teacher = await (await computer())(READY);
  await enter(teacher, 'given');
  const starter = await downloadAs(teacher, 'Starter');
  assert.match(starter, /Starter\.html$/);

  const newTab = await computer();
  for (const name of ['Ana', 'Ben']) {
    const page = await newTab(name === 'Ana' ? READY : '>>> .question');
    if (name === 'Ben') await press(page, 'New game');
    await page.type('>>> .owner input', name);
    await openGame(page, starter, 'Begin from a copy');
    assert.deepEqual(
      [await codeIn(page), await textOf(page, '>>> #title')],
      ['given', `Your turn: Flap ${name}’s game Not written in this game`],
    );
    await enter(page, `by ${name}`);
    await saved(page);
  }
  const page = await newTab('>>> .question');
  assert.match(
    await textOf(page, '>>> .question ul'),
    /^Open “Ana” 0 of 9 done[^“]*Open “Ben” 0 of 9 done[^“]*$/,
  );
  await (await page.$('>>> .question [type=file]')).uploadFile(starter);
  await found(page, '>>> .question .owner');
  await assertAccessible(page);
  for (const button of ['Cancel', 'Open “Ana”']) await press(page, button);
  await found(page, '>>> .cm-line ::-p-text(by Ana)');
});

test("an hour later, the next pupil's first key asks whose turn it is, and goes into no game", async () => {
  const page = await (await computer())(READY);
  await begin(page, 'Ana', 'by Ana');
  await page.evaluate((later) => (Date.now = () => later), Date.now() + 3600_000);
  await page.keyboard.type('by Ben');
  await found(page, '>>> .question:focus');
  await press(page, 'Open “Ana”');
  await found(page, READY);
  assert.equal(await codeIn(page), 'by Ana');
});

test("when the site's storage is cleared under the page, the next key saves the whole game again", async () => {
  const newTab = await computer();
  const page = await newTab(READY);
  await begin(page, 'Ana', 'by Ana');
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', {
    origin: context.site.origin,
    storageTypes: 'all',
  });
  await page.$eval('gap-flight-workshop', (workshop) => (workshop.step = 'fall'));
  await enter(page, 'more');
  await saved(page);
  const next = await newTab('>>> .question');
  await press(next, 'Open “Ana”');
  await found(next, '>>> .cm-line ::-p-text(by Ana)');
});

test('a double click on Download gives one file', async () => {
  const page = await (await computer())(READY);
  await begin(page, 'Ana', 'by Ana');
  await page.evaluate(() => {
    window.files = 0;
    HTMLAnchorElement.prototype.click = () => window.files++;
  });
  await page.click('>>> .download', { count: 2 });
  await found(page, '>>> .report ::-p-text(Look for Ana.html)');
  for (const button of ['More', 'Copy as text']) await press(page, button);
  await found(page, '>>> .report ::-p-text(Your whole game)');
  assert.equal(await page.evaluate(() => window.files), 1);
});

test('drafts of version 3 wait, with a message, while an old tab holds the database, and then open whole', async () => {
  const profile = await context.browser.createBrowserContext();
  const old = await context.open(context.site.publish(documentOf('')), { profile });
  await old.evaluate(
    (tables) =>
      new Promise((done) => {
        const request = indexedDB.open('gap-flight-workshop', 3);
        request.onupgradeneeded = () => {
          for (const [name, record] of Object.entries(tables))
            request.result.createObjectStore(name).put(record, ['', tables.games.id]);
        };
        request.onsuccess = () => done(void (window.database = request.result));
      }),
    JSON.parse(readFileSync('test/fixtures/drafts-3.json', 'utf8')),
  );
  const page = await context.open(context.site.publish(documentOf('')), {
    profile,
    prepare: holdLongTimers,
  });
  await page.goto(context.site.publish(WORKSHOP));
  await found(page, '>>> .footer ::-p-text(Loading your work)');
  assert.doesNotMatch(await textOf(page, '>>> .card'), /You have done/);
  await page.evaluate(() => window.fireLongTimers());
  await found(page, '>>> .question ::-p-text(Close any other tab)');

  await old.evaluate(() => window.database.close());
  await press(page, 'Try again');
  await found(page, '>>> .question li ::-p-text(1 of 9 done)');
  await page.reload();
  await found(page, '>>> .question li');
  await press(page, 'Open “Zoë”');
  await found(page, '>>> .cm-line ::-p-text(鳥)');
  const path = await download(page, '>>> .download');
  assert.match(readFileSync(path, 'utf8'), /me\.png[^]*base64,AAAA/);
});
