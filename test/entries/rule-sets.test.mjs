import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  documentOf,
  sendFrames,
  snippetFromBuilder,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const context = useBrowser();

async function scoreInCells(frame, keyboard) {
  await frame.click('gap-flight >>> [part~=start]');
  for (const ticks of [1 + 8, 40, 22]) {
    await sendFrames(frame, ticks, 1000 / 30);
    await keyboard.press('w');
  }
  await sendFrames(frame, 100, 1000 / 30);
}

const CHOICES = { rules: 'cells', seed: '1', remember: true };

test('a remembered high score survives a reload', async () => {
  const snippet = await snippetFromBuilder(context, 'html', CHOICES);
  const page = await context.open(context.site.publish(documentOf(snippet)));
  await scoreInCells(page, page.keyboard);
  await page.reload();
  assert.equal(await textOf(page, 'gap-flight >>> .facts:nth-of-type(2) div'), 'High scores 3');
});

test('remember works from memory in a sandbox that refuses storage', async () => {
  const snippet = await snippetFromBuilder(context, 'iframe', {
    ...CHOICES,
    folder: context.site.origin,
  });
  const page = await context.open(
    context.site.publish(documentOf(snippet.replace(' loading="lazy"', ''))),
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await assert.rejects(frame.evaluate(() => localStorage.length));
  await scoreInCells(frame, page.keyboard);
  assert.deepEqual(await frame.$eval('gap-flight', ({ highScores }) => highScores), [3]);
});

test('the clouds drift, except under reduced motion', async () => {
  const skiesUnder = async (value) => {
    const prepare = (page) =>
      page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    const page = await context.open('/play.html?rules=fixed-point&seed=1', { prepare });
    const skies = new Set();
    for (let i = 0; i < 2; i++) {
      await page.$eval('gap-flight', (game) => game.step(10));
      // A strip at the left, clear of the flyer and the pairs.
      const strip = (canvas) => canvas.getContext('2d').getImageData(0, 40, 110, 130).data.join();
      skies.add(await page.$eval('gap-flight >>> canvas', strip));
    }
    return skies.size;
  };
  assert.deepEqual([await skiesUnder('no-preference'), await skiesUnder('reduce')], [2, 1]);
});
