import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  documentOf,
  flyTo,
  rendered,
  ROOT,
  sendFrames,
  snapshotOf,
  textOf,
  useBrowser,
} from './support.mjs';

const context = useBrowser();

test('lose, rewind, watch the rescue, copy the link, and see the same thing in a new page', async () => {
  await context.browser
    .defaultBrowserContext()
    .overridePermissions(context.site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const page = await context.open('/demo/why.html');
  const use = (name) => page.click(`gap-flight-inspector >>> button::-p-text(${name})`);
  await flyTo(page);
  await sendFrames(page, 300);
  await use('Step back');
  assert.equal((await snapshotOf(page)).state, 'paused');

  while (!(await page.$('gap-flight-inspector >>> #why button[aria-disabled=false]')))
    await rendered(page);
  await use('Show me');
  await sendFrames(page, 600);
  const rescued = await snapshotOf(page);
  assert.deepEqual([rescued.state, rescued.score], ['paused', 2]);

  await use('Copy as a link');
  while (!(await textOf(page, 'gap-flight-inspector >>> #copy [role=status]')))
    await rendered(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${context.site.origin}/dist/play.html?replay=`));
  const opened = await context.open(link);
  assert.deepEqual(await snapshotOf(opened), rescued);
  assert.ok(await opened.$('gap-flight-inspector >>> button::-p-text(Copy as a link)'));
});

test('no link is offered where no play.html is known', async () => {
  const body =
    '<script type="module" src="/gap-flight.js"></script><gap-flight><gap-flight-inspector>';
  for (const url of [
    context.site.publish(documentOf(body)),
    pathToFileURL(`${ROOT}/dist/companion.html`).href,
  ]) {
    const offered = await textOf(
      await context.open(url),
      'gap-flight-inspector >>> #copy .buttons',
    );
    assert.equal(offered, 'Copy as a tag');
  }
});

test('the inspector, the lab and the bricks stay out of gap-flight.game.js', () => {
  const [full, game] = ['gap-flight.js', 'gap-flight.game.js'].map((name) =>
    readFileSync(`${ROOT}/dist/${name}`, 'utf8'),
  );
  for (const words of ['Show me', 'In sixteenths', 'Break a rule', 'Bricks left']) {
    assert.deepEqual([full.includes(words), game.includes(words)], [true, false], words);
  }
});
