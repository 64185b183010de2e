import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  assertReadingBeside,
  documentOf,
  flyTo,
  noticesOf,
  optionsOf,
  rendered,
  snippetFromBuilder,
  textOf,
  useBrowser,
} from '../pages/support.mjs';

const context = useBrowser();
const visit = (body) => context.open(context.site.publish(documentOf(body)));

test('a placeholder becomes a game, with its link as the fallback and the rest as reading', async () => {
  const page = await visit(`<script src="/gap-flight.game.js"></script>
    <div class="gap-flight" data-gravity="390" data-pairSpeed="90" data-onclick="alert(1)">
    <p></p><p><a href="/play.html">Play</a></p>See <a href="/">this</a>.</div>`);
  const game = await page.$eval('gap-flight', (node) => [
    node.getAttributeNames(),
    [...node.children].map(({ slot, textContent }) => `${slot}: ${textContent.trim()}`),
  ]);
  assert.deepEqual(game, [
    ['gravity', 'pairspeed'],
    ['reading: See this.', 'fallback: Play'],
  ]);
  assert.match((await noticesOf(page)).join(), /write pair-speed/);
  await assertReadingBeside(page);
});

test('a placeholder inside an editor is left as it is', async () => {
  const page = await visit(
    '<script src="/gap-flight.js"></script><div contenteditable><div class="gap-flight"></div></div>',
  );
  assert.equal(await page.$('gap-flight'), null);
});

test('play.html is set up by its query, even one that an editor has escaped', async () => {
  const page = await context.open(
    '/play.html?gravity=390&amp;flap-velocity=%E2%88%92175&reading&utm_source=x',
  );
  const { gravity, flapVelocity } = await optionsOf(page);
  assert.deepEqual([gravity, flapVelocity, await noticesOf(page)], [390, -175, []]);
  assert.equal(page.requests.length, 1);
  await assertReadingBeside(page);
  await assertAccessible(page);
});

test('play.html treats its query as text', async () => {
  const markup = '"><img src=x onerror=alert(1)>';
  const query = new URLSearchParams({
    gravity: markup,
    game: markup,
    onclick: 'alert(1)',
    [markup]: '1',
  });
  const page = await context.open(`/play.html?${query}`);
  assert.deepEqual(await page.$eval('gap-flight', (game) => game.getAttributeNames()), ['gravity']);
  assert.equal(await page.$('>>> img'), null);
  assert.match((await noticesOf(page)).join(), /<img src=x/);
  assert.match(await textOf(page, 'div.gap-flight > p'), /<img src=x.*game takes one of/);
});

test("the builder's iframe plays inside its sandbox, with no scroll bar of its own", async () => {
  const snippet = await snippetFromBuilder(context, 'iframe', { gravity: '390' });
  assert.match(snippet, /sandbox="allow-scripts"/);
  const page = await visit(snippet.replace(' loading="lazy"', ''));
  const frame = await (await page.$('iframe')).contentFrame();
  assert.equal((await optionsOf(frame)).gravity, 390);
  assert.ok(await frame.$eval('html', (html) => html.scrollHeight <= html.clientHeight));
  await flyTo(frame);
});

test('the builder shows the game live, and copies its text', async () => {
  await context.browser
    .defaultBrowserContext()
    .overridePermissions(context.site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const page = await context.open('/demo/builder.html');
  await page.type('[name=spawn-interval]', '1,8');
  await page.click('[name=lab]');
  await rendered(page);
  assert.equal((await optionsOf(page)).spawnInterval, 1.8);
  assert.ok(await page.$('#preview gap-flight-lab'));
  await page.click('#copy');
  while (!(await textOf(page, '#copied'))) await rendered(page);
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `<div>
<script src="/gap-flight.js"></script>
<gap-flight spawn-interval="1.8">
<p slot="fallback"><a href="/play.html?spawn-interval=1.8&amp;lab=true">Play Gap Flight</a></p>
</gap-flight>
<div><gap-flight-lab></gap-flight-lab></div>
</div>`,
  );
});

test('the builder gives no text for bad input, and keeps a folder as text', async () => {
  for (const choices of [
    { gravity: 'heavy' },
    { folder: 'javascript:alert(1)' },
    { folder: 'example.com/js' },
  ]) {
    assert.equal(await snippetFromBuilder(context, 'html', choices), '');
  }
  const snippet = await snippetFromBuilder(context, 'html', { folder: '/a "b"><i>/gap-flight.js' });
  assert.ok(snippet.includes('<script src="/a%20%22b%22%3E%3Ci%3E/gap-flight.js">'));
});

test('the brick game goes by tag, by placeholder and by link', async () => {
  const choices = { game: 'bricks', 'playback-rate': '0,5' };
  const snippets = [
    await snippetFromBuilder(context, 'html', choices),
    await snippetFromBuilder(context, 'div', choices),
  ];
  const article = await visit(snippets.join(''));
  const linked = await context.open(await article.$eval('a', ({ href }) => href));
  const ratesOn = (page) =>
    page.$$eval('gap-flight-bricks', (games) => games.map(({ playbackRate }) => playbackRate));
  assert.deepEqual([await ratesOn(article), await ratesOn(linked)], [[0.5, 0.5], [0.5]]);
});

test('a frozen figure and its inspector go by tag and by placeholder', async () => {
  const choices = { replay: '29, 123, 217, 309, 379', at: '418', inspector: true };
  for (const route of ['html', 'div']) {
    const snippet = await snippetFromBuilder(context, route, choices);
    const page = await visit(`<script src="/gap-flight.js"></script>${snippet}`);
    assert.match(await textOf(page, 'gap-flight-inspector >>> #why'), /between ticks 417 and 418/);
    await assertReadingBeside(page);
  }
});
