import assert from 'node:assert/strict';
import { test } from 'node:test';
import { documentOf, installClock, sendFrames, snapshotOf, startSite } from '../pages/support.mjs';
import { startDesktop, until } from './desktop.mjs';

const ARTICLE = `<script src="/gap-flight.js"></script>
  <gap-flight><gap-flight-inspector slot="reading"></gap-flight-inspector></gap-flight>
  <gap-flight-lab></gap-flight-lab>`;

test('a game is played under Orca, which says each thing once', { timeout: 60_000 }, async (t) => {
  const [desktop, site] = await Promise.all([startDesktop(), startSite()]);
  t.after(() => (site.close(), desktop.stop()));
  t.after(() => t.diagnostic(desktop.spoken().join(' | ')));
  const [page] = await desktop.browser.pages();
  await page.evaluateOnNewDocument(installClock);

  const times = (pattern) => desktop.spoken().filter((words) => pattern.test(words)).length;
  const hearing = async (pattern, act) => {
    const before = times(pattern);
    await act();
    await until(() => times(pattern) > before);
  };
  const keySays = (key, pattern) => hearing(pattern, () => desktop.press(key));

  await hearing(/^Finished loading Test/, () => page.goto(site.publish(documentOf(ARTICLE))));
  await page.bringToFront();
  await hearing(/^Start push button/, () => page.$eval('gap-flight', (game) => game.focus()));
  await keySays('space', /^Running\./);
  desktop.press('Up');
  await until(async () => (await snapshotOf(page)).velocity === -180);
  await keySays('p', /^Paused\./);
  await keySays('p', /^Running\./);
  await hearing(/^Lost: hit the floor\. Score 0\./, () => sendFrames(page, 300));
  await page.waitForSelector('gap-flight-inspector >>> ::-p-text(last chance)');
  await keySays('r', /^Ready\./);

  assert.deepEqual([/^Lost/, /^Paused\./, /^Ready\./].map(times), [1, 1, 1]);
  assert.equal(times(/rescue|last chance|Nothing is lost|They part|Safe\./), 0);

  await hearing(/^Apply lab flap/, () => page.focus('gap-flight-lab >>> button'));
  await keySays('space', /velocity −180/);
});
