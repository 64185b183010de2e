import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  assertReadingBeside,
  flyTo,
  ROOT,
  useBrowser,
} from './support.mjs';

const { open } = useBrowser();

test('the first article plays to three points, with its reading copy beside it', async () => {
  const page = await open('/demo/', { width: 720 });
  await assertReadingBeside(page);
  await flyTo(page, 3);
});

for (const name of readdirSync(`${ROOT}/demo`).filter((file) => file.endsWith('.html'))) {
  test(`${name} fits 720 px and 360 px, and passes axe`, async () => {
    const page = await open(`/demo/${name}`, { width: 720, scheme: 'dark' });
    await assertNoSidewaysScroll(page);
    await page.setViewport({ width: 360, height: 900 });
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  });
}

const PAGES = [
  ...readdirSync(`${ROOT}/demo`)
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/demo/${file}`),
  ...['companion', 'play', 'play.game'].map((name) => `/${name}.html`),
];

for (const [lack, prepare] of Object.entries({
  'with scripts off': (page) => page.setJavaScriptEnabled(false),
  'in a browser that is too old': (page) =>
    page.evaluateOnNewDocument(() => delete Document.prototype.adoptedStyleSheets),
})) {
  test(`every page says what it needs, ${lack}`, async () => {
    for (const path of PAGES) {
      const page = await open(path, { prepare, hasClock: false });
      assert.match(
        await page.$eval('body', (body) => body.innerText),
        /needs JavaScript, and Safari 16\.4/,
        path,
      );
    }
  });
}
