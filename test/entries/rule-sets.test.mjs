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

test("the article's tables hold the rules' written values", async () => {
  const page = await context.open('/demo/rule-sets.html');
  const column = (id, index) =>
    page.$$eval(
      `#${id} tbody tr`,
      (rows, index) => rows.map(({ cells }) => cells[index].textContent).join(),
      index,
    );
  assert.equal(await column('order', 2), '80%,100%,120%');
  assert.equal(await column('sweep', 3), 'Clear,Clear,Clear');
  assert.equal(await column('sweep', 4), 'Clear,Clear,Hit');
  assert.equal(await column('sixteenths', 2), '3136,3061,2991,2926');
  assert.equal(await column('sixteenths', 4), '196,191,186,182');
  assert.equal(await column('gaps', 2), '7,5,5,3');
  assert.equal(await column('pairs', 4), '2,3,4,11');
  assert.match(await column('cap', 1), /31\.25 px: can tunnel/);
  assert.match(await column('cap', 2), /9\.375 px: caught$/);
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
