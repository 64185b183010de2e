// Several pupils at one computer, with the browser's real storage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPS } from '../../../src/entries/workshop.js';
import { enter, press } from './learner.mjs';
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

/** Waits until the page's writes have ended. A transaction waits for all that began before it. */
const saved = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('gap-flight-workshop'));
    for (let turn = 0; turn < 3; turn++)
      await done(database.transaction('games').objectStore('games').count());
    database.close();
  });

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
  for (const button of ['Open, copy or switch', 'Open “Ben”']) await press(third, button);
  await found(third, '>>> .cm-line ::-p-text(by Ben)');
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
  for (const button of ['Open, copy or switch', 'Open “Ana”']) await press(page, button);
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
    () => new Promise((done) => (indexedDB.open('gap-flight-workshop', 4).onsuccess = done)),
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
