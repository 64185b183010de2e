import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  documentOf,
  found,
  installClock,
  sendFrames,
  snapshotOf,
  startSite,
  textOf,
} from '../support/site.mjs';
import { startDesktop, until } from './desktop.mjs';

const ARTICLE = `<script src="/gap-flight.js"></script>
  <gap-flight><gap-flight-inspector slot="reading"></gap-flight-inspector></gap-flight>
  <gap-flight-lab></gap-flight-lab>`;

// A second Orca in the same session hears no focus, so the tests share one.
const [desktop, site] = await Promise.all([startDesktop(), startSite()]);
after(() => (site.close(), desktop.stop()));
const [page] = await desktop.browser.pages();
await page.evaluateOnNewDocument(installClock);

function listen(t) {
  t.after(() => t.diagnostic(desktop.spoken().join(' | ')));
  const times = (pattern) => desktop.spoken().filter((words) => pattern.test(words)).length;
  const hearing = async (pattern, act) => {
    const before = times(pattern);
    await act();
    await until(() => times(pattern) > before);
  };
  const keySays = (key, pattern) => hearing(pattern, () => desktop.press(key));
  return { times, hearing, keySays };
}

test('a game is played under Orca, which says each thing once', { timeout: 60_000 }, async (t) => {
  const { times, hearing, keySays } = listen(t);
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

const LESSON = `<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js"></script>
  <gap-flight-workshop step="flap" footer="off"></gap-flight-workshop>`;

test(
  'a handle is moved under Orca, which says its name, its value and the verdict',
  { timeout: 60_000 },
  async (t) => {
    const { hearing, keySays } = listen(t);
    const figure = `<script src="/gap-flight.js"></script>
    <gap-flight start-y="79" start-pair-x="60" at="0" movable="flyer" data-controls="none"></gap-flight>`;
    await hearing(/^Finished loading Test/, () => page.goto(site.publish(documentOf(figure))));
    await page.bringToFront();
    await hearing(/Starting y \(px\).*slider/, () => page.focus('>>> [data-axes=y] input'));
    await keySays('Down', /80\. Safe, touching the upper block/);
    await keySays('Up', /79\. 1 px into the upper block/);
  },
);

test(
  'a whole step is done under Orca, which says the verdict once, whole and in order',
  { timeout: 60_000 },
  async (t) => {
    const { times, hearing, keySays } = listen(t);
    await hearing(/^Finished loading Test/, () => page.goto(site.publish(documentOf(LESSON))));
    await page.bringToFront();
    await found(page, '>>> .panes:not([inert]) .cm-content');
    await hearing(/Your turn: Flap/, () => page.focus('>>> #title'));
    await keySays('Tab', /Make the bird fly upward at FLAP_VELOCITY/);
    const code = () => textOf(page, '>>> .cm-content');
    const type = async (text) => {
      desktop.type(text);
      await until(async () => (await code()).includes(text));
    };
    for (const key of ['Down', 'Down']) desktop.press(key);
    await type('bird.velocity += -180;');

    const verdict =
      /^Not yet\. Your flap adds to the velocity.* Line 3.* Given: .* Yours: .* It should be: .*180/;
    await keySays('ctrl+Return', verdict);
    for (const name of [/^Check/, /^Play it/, /^Go to line 3/]) await keySays('Tab', name);
    await keySays('Return', /Your code for Flap/);
    desktop.press('Delete');
    await until(async () => (await code()).includes('velocity = -180'));
    await keySays('ctrl+Return', /^Done\. That is right\./);
    assert.deepEqual([verdict, /Not yet/, /should be/i, /^Done\. That/].map(times), [1, 1, 1, 1]);
  },
);
