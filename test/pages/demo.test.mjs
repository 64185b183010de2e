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
} from './support.mjs';

const { open } = useBrowser();

test('the first article plays to three points, with its reading copy beside it', async () => {
  const page = await open('/demo/rules.html', { width: 720 });
  await assertReadingBeside(page);
  await flyTo(page, 3);
});

for (const [width, height] of [
  [1366, 625],
  [360, 640],
]) {
  test(`the front page has the game and three ways on in its first screen, at ${width} px`, async () => {
    const page = await open('/demo/', { width, height });
    for (const selector of [
      'gap-flight >>> [part~=start]',
      'a[href$="tutorial.html"]',
      'a[href="why.html"]',
      'a[href="builder.html"]',
    ]) {
      assert.ok(await (await page.$(selector)).isIntersectingViewport({ threshold: 1 }), selector);
    }
  });
}

test('the advice on flapping scores, however near "nearly" is taken to be', async () => {
  for (const path of ['/demo/', '/demo/rules.html']) {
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

for (const name of readdirSync(`${ROOT}/demo`).filter((file) => file.endsWith('.html'))) {
  test(`${name} fits 720 px and 320 px, and passes axe`, async () => {
    const page = await open(`/demo/${name}`, { width: 720, scheme: 'dark' });
    await assertNoSidewaysScroll(page);
    await page.setViewport({ width: 320, height: 900 });
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  });
}

const PAGES = [
  ...readdirSync(`${ROOT}/demo`)
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/demo/${file}`),
  ...['companion', 'figures', 'tutorial', 'play', 'play.game'].map((name) => `/${name}.html`),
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

test('the Markdown article has five figures, a small loop and three links, and no script but ours', async () => {
  const page = await open('/figures.html', { width: 1200 });
  const counts = await Promise.all(
    ['.figure gap-flight', '.aside[loop]', 'script', '>>> [part=notice]'].map((each) =>
      page.$$(each),
    ),
  );
  assert.deepEqual(
    counts.map(({ length }) => length),
    [5, 1, 1, 0],
  );
  const moments = [];
  for (const link of await page.$$('a[href^="#hit?"]')) {
    await link.click();
    await rendered(page);
    moments.push(await textOf(page, '[for=hit][name=y] >>> .number'));
  }
  assert.deepEqual(moments, ['43.5', '80.02', '79.76']);
  await assertAccessible(page);
  await page.setViewport({ width: 360, height: 640 });
  await assertNoSidewaysScroll(page);
});

test('the Spanish article is in Spanish throughout, and fits 320 px', async () => {
  const page = await open('/es.html', { width: 320 });
  const marked = await page.$$eval('>>> [lang]', (all) => [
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
