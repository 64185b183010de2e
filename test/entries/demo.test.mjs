import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  assertReadingBeside,
  flyTo,
  rendered,
  ROOT,
  sendFrames,
  snapshotOf,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const { open } = useBrowser();

test('the companion plays to three points, with its reading copy beside it', async () => {
  const page = await open('/companion.html', { width: 720 });
  await assertReadingBeside(page);
  await flyTo(page, 3);
});

test('the advice on flapping scores, however near "nearly" is taken to be', async () => {
  for (const path of ['/standard.html', '/companion.html']) {
    const page = await open(path);
    assert.match(
      await textOf(page, 'main'),
      /flap whenever the \w+ sinks nearly to the bottom of the (next )?gap/i,
    );
    const scores = await page.$eval('gap-flight', (game) =>
      [3, 8, 14, 20].map((nearly) => {
        game.reset();
        game.start();
        for (
          let now = game.snapshot;
          now.state === 'running' && now.score < 10;
          now = game.snapshot
        ) {
          const { gapBottom } = now.pairs.find(({ passed }) => !passed);
          if (now.velocity > -100 && now.y + 16 > gapBottom - nearly) game.flap();
          window.sendFrames(1, 10);
        }
        return game.snapshot.score;
      }),
    );
    assert.deepEqual(scores, [10, 10, 10, 10]);
  }
});

for (const name of [
  'index',
  'builder',
  '404',
  'manual/index',
  'manual/figures',
  'manual/reference',
]) {
  test(`${name}.html fits 720 px and 320 px, has no notice, and passes axe`, async () => {
    const page = await open(`/${name}.html`, { width: 720, scheme: 'dark' });
    await assertNoSidewaysScroll(page);
    await page.setViewport({ width: 320, height: 900 });
    await rendered(page);
    await assertNoSidewaysScroll(page);
    assert.equal(await page.$('>>> [part=notice]'), null);
    await assertAccessible(page);
  });
}

const PAGES = [
  ...readdirSync(`${ROOT}/site`).filter((file) => /^(?!404|plain|reading|es).*\.html$/.test(file)),
  'manual/figures.html',
].map((file) => `/${file}`);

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

test('the Markdown article has six figures and no script but ours, and each of its links works', async () => {
  const page = await open('/feel.html', { width: 720 });
  const count = async (selector) => (await page.$$(selector)).length;
  assert.deepEqual(
    [await count('.figure > gap-flight > [slot=caption]'), await count('script')],
    [6, 1],
  );
  assert.match(
    await textOf(page, '>>> .outcome'),
    /By the clock: Flying\..* 144 Hz: Lost.* 60 Hz: Lost/,
  );
  const wall = () => page.$eval('#wall', ({ snapshot }) => snapshot.loss?.cause ?? snapshot.score);
  assert.equal(await wall(), 1);
  for (const link of await page.$$('a[href*="?"]')) {
    await link.click();
    await rendered(page);
    assert.equal(await count('>>> [part=notice]'), 0);
  }
  assert.equal(await wall(), 'lower');
  await assertAccessible(page);
  await page.setViewport({ width: 360, height: 640 });
  await assertNoSidewaysScroll(page);
});

test('the Spanish article is in Spanish throughout, and fits 320 px', async () => {
  const page = await open('/es.html', { width: 320 });
  const marked = await page.$$eval('html, main >>> [lang]', (all) => [
    ...new Set(all.map(({ lang }) => lang)),
  ]);
  assert.deepEqual([marked, await textOf(page, '>>> [part~=start]')], [['es'], 'Empezar']);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
});

test('a loop waits to be started under reduced motion', async () => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const page = await open('/play.html?loop&controls=none', { prepare });
  await sendFrames(page, 11);
  assert.equal((await snapshotOf(page)).tick, 0);
  await page.click('gap-flight >>> [part~=resume]');
  await sendFrames(page, 11);
  assert.equal((await snapshotOf(page)).tick, 10);
});
