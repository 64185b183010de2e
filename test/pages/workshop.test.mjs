import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../hosts/scratch.mjs';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  documentOf,
  flyTo,
  found,
  rendered,
  ROOT,
  sendFrames,
  textOf,
  useBrowser,
} from './support.mjs';

const context = useBrowser();
const SCRIPTS =
  '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js" defer></script>';
const FLAP = '<gap-flight-workshop step="flap"></gap-flight-workshop>';
const inside = (selector) => `[step=flap] >>> ${selector}`;
const built = (name) => readFileSync(`${ROOT}/dist/${name}`, 'utf8');

async function visit(body, { headers, ...options } = {}) {
  const prepare = (page) => page.evaluateOnNewDocument(() => localStorage.clear());
  return context.open(context.site.publish(documentOf(body), { headers }), { prepare, ...options });
}

test('the tutorial works from disk, with only our two scripts, and opens on a game in flight', async () => {
  const page = await context.open(pathToFileURL(`${ROOT}/dist/tutorial.html`).href, {
    width: 360,
    height: 640,
  });
  const names = page.requests
    .map((url) => url.split('/').at(-1))
    .filter((name) => !name.includes(','));
  assert.deepEqual(names, ['tutorial.html', 'gap-flight.js', 'gap-flight.workshop.js']);
  assert.equal(await page.$('script:not([src], [type="application/json"])'), null);
  assert.deepEqual(await page.$$('>>> [part=notice]'), []);
  await sendFrames(page, 2000);
  const { state, score } = await page.$eval('gap-flight', ({ snapshot }) => snapshot);
  assert.deepEqual([state, score], ['running', 8]);
  assert.doesNotMatch(await page.$eval('main', ({ innerText }) => innerText), /\b(flyer|pair)s?\b/);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
});

test('on a phone, a learner types with the symbol keys, and taps their way through their game', async () => {
  const page = await visit(SCRIPTS + FLAP, { width: 360, height: 640, hasTouch: true });
  await page.tap(inside('.cm-line:nth-child(3)'));
  for (const piece of ['bird', '.', 'velocity', '=', '-', '99', ';']) {
    if (/\w/.test(piece)) await page.keyboard.sendCharacter(piece);
    else await page.tap(inside(`.symbols ::-p-text("${piece}")`));
    await rendered(page);
  }
  assert.equal(await textOf(page, inside('.cm-line:nth-child(3)')), 'bird.velocity=-99;');
  await page.tap(inside('button::-p-text(Play it)'));
  const game = await found(page, inside('gap-flight'));
  await rendered(page);
  for (let taps = 0; taps < 2; taps++) await page.tap(inside('gap-flight >>> [part=field]'));
  assert.equal(await game.evaluate(({ snapshot }) => snapshot.velocity), -99);
});

test('the download is a file that plays from disk, by touch too, and asks for nothing', async () => {
  const folder = scratchFolder();
  const page = await visit(SCRIPTS + FLAP);
  const session = await context.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: folder,
    eventsEnabled: true,
  });
  const saved = new Promise((done) =>
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && done()),
  );
  await page.click(inside('.cm-line:nth-child(3)'));
  await page.keyboard.type('status = -180; bird.velocity = status + 0; // Never checked.');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  await page.keyboard.type(' const top = 0;');
  await page.click(inside('button::-p-text(Download)'));
  await saved;

  const path = `${folder}/my-flappy-bird.html`;
  assert.match(readFileSync(path, 'utf8'), /Never checked\.\n\} const top/);
  const game = await context.open(pathToFileURL(path).href, { hasTouch: true });
  await game.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = (text) => (window.score = text);
  });
  await sendFrames(game, 1);
  for (const frames of [100, 90, 90, 90, 90])
    await game.tap('canvas').then(() => sendFrames(game, frames));
  assert.deepEqual([await game.evaluate(() => window.score), game.requests.length], [1, 1]);
});

const POLICY =
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";

test("it works under a strict CSP that allows 'wasm-unsafe-eval'", async () => {
  const headers = { 'content-security-policy': `${POLICY}; script-src 'self' 'wasm-unsafe-eval'` };
  const page = await visit(SCRIPTS + FLAP, { headers });
  await page.click(inside('.primary'));
  await found(page, inside('gap-flight'));
  assert.equal(
    await page.$eval(inside('.cm-scroller'), (node) => getComputedStyle(node).display),
    'flex',
  );
});

test('under one that does not, it says so, and the rest of the page works', async () => {
  const headers = { 'content-security-policy': POLICY };
  const page = await visit(`${SCRIPTS}<gap-flight></gap-flight>${FLAP}`, { headers });
  await page.click(inside('.primary'));
  await found(page, inside('.result ::-p-text(wasm-unsafe-eval)'));
  await flyTo(page);
  page.errors = page.errors.filter((error) => !/wasm|WebAssembly/i.test(error));
});

test('with WebAssembly turned off, it says so', async () => {
  const page = await visit(`<script>delete window.WebAssembly</script>${SCRIPTS}${FLAP}`);
  await page.click(inside('.primary'));
  await found(page, inside('.result ::-p-text(WebAssembly turned off)'));
});

test('without the full script, it still checks, and names the script that it needs to play', async () => {
  const page = await visit(`<script src="/gap-flight.workshop.js"></script>${FLAP}`);
  await page.click(inside('button::-p-text(Play it)'));
  await found(page, inside('[part=verdict]'));
  assert.match(await textOf(page, inside('[part=notice]')), /needs the script gap-flight\.js/);
});

test("only the workshop's script holds the editor and the engine, and it has their licenses", () => {
  for (const name of [/Marijn Haverbeke/, /Fabrice Bellard/, /cm-editor/, /WebAssembly/]) {
    assert.match(built('gap-flight.workshop.js'), name);
    assert.doesNotMatch(built('gap-flight.js'), name);
  }
});
