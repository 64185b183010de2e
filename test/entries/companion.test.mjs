import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  documentOf,
  flyTo,
  noticesOf,
  rendered,
  ROOT,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const context = useBrowser();
const COMPANION = pathToFileURL(`${ROOT}/dist/companion.html`).href;

test('the companion works from disk, makes no request and stores nothing', async () => {
  const page = await context.open(COMPANION);
  await flyTo(page);
  await page.click('gap-flight-lab >>> #matrix button');
  assert.match(
    await textOf(page, 'gap-flight-lab >>> #matrix [role=status]'),
    /^13 passed, 0 failed/,
  );
  assert.deepEqual(page.requests, [COMPANION]);
  const stored = await page.evaluate(() => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
  ]);
  assert.deepEqual(stored, [0, 0, '']);
});

test('the companion prints no box of raw HTML', async () => {
  const page = await context.open(COMPANION);
  await page.emulateMediaType('print');
  assert.equal(await page.$eval('#take-away textarea', ({ offsetHeight }) => offsetHeight), 0);
});

test('the companion reads whole with scripts off', async () => {
  const prepare = (page) => page.setJavaScriptEnabled(false);
  const page = await context.open(COMPANION, { width: 360, hasClock: false, prepare });
  const text = await page.$eval('body', (body) => body.innerText);
  const plain = readFileSync(`${ROOT}/dist/plain.html`, 'utf8').trim();
  for (const expected of [
    '112 − 18 + 2 = 96',
    'Sources and unknowns',
    'Collision before score',
    plain,
  ]) {
    assert.ok(text.includes(expected), expected);
  }
  await assertNoSidewaysScroll(page);
});

test('the companion ends with its text to take away, and links to NOS only when given an address', async () => {
  const page = await context.open(COMPANION);
  assert.equal(
    await page.$eval('#take-away textarea', ({ value }) => value),
    readFileSync(`${ROOT}/dist/reading.html`, 'utf8'),
  );
  const link = await page.$('a::-p-text(Explore NOS)');
  assert.equal(await link.isVisible(), false);
  await link.evaluate((link) => link.setAttribute('href', 'nos.html'));
  assert.equal(await link.isVisible(), true);
});

for (const [width, scheme] of [
  [360, 'light'],
  [720, 'dark'],
]) {
  test(`the companion fits ${width} px and passes axe when ${scheme}`, async () => {
    const page = await context.open(COMPANION, { width, scheme });
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  });
}

test('reading.html says what the element says, and fits 360 px with no style sheet', async () => {
  const plain = readFileSync(`${ROOT}/dist/reading.html`, 'utf8');
  assert.doesNotMatch(plain.trim(), /^\s|style=|<script|href="#break/m);
  const body = `<script src="/gap-flight.js"></script><gap-flight><div slot="reading">${plain}</div></gap-flight>
    <gap-flight-reading></gap-flight-reading>`;
  const page = await context.open(context.site.publish(documentOf(body)), { width: 360 });
  const letters = async (selector) => (await textOf(page, selector)).replaceAll(' ', '');
  assert.equal(
    await letters('[slot=reading]'),
    await letters('gap-flight-reading >>> .gap-flight-prose'),
  );
  await assertNoSidewaysScroll(page);
});

test('every link of reading.html works with the small script', async () => {
  const plain = readFileSync(`${ROOT}/dist/reading.html`, 'utf8');
  const body = `<script src="/gap-flight.game.js"></script><gap-flight><div slot="reading">${plain}</div></gap-flight>`;
  const page = await context.open(context.site.publish(documentOf(body)));
  const links = await page.$$('a[href^="#"]');
  assert.ok(links.length > 20);
  for (const link of links) {
    await link.press('Enter');
    await rendered(page);
    assert.deepEqual(await noticesOf(page), []);
  }
});
