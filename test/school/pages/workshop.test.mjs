import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { STEPS } from '../../../src/entries/workshop.js';
import { downloadAs, enter, press } from './learner.mjs';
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
} from '../../support/site.mjs';

const context = useBrowser();
const SCRIPTS =
  '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js" defer></script>';
const FLAP = '<gap-flight-workshop step="flap"></gap-flight-workshop>';
const inside = (selector) => `[step=flap] >>> ${selector}`;
const built = (name) => readFileSync(`${ROOT}/dist/${name}`, 'utf8');

async function visit(body, { headers, ...options } = {}) {
  return context.open(context.site.publish(documentOf(body), { headers }), {
    isFresh: true,
    ...options,
  });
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
  const page = await visit(SCRIPTS + FLAP);
  await page.click(inside('.cm-line:nth-child(3)'));
  await page.keyboard.type(
    'history = []; history.push(1); status = -180; bird.velocity = status + 0; // Never checked.',
  );
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  await page.keyboard.type(' const top = 0;');
  const path = await downloadAs(page, '', '[step=flap]');
  assert.match(path, /my-flappy-bird\.html$/);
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

test('music in the download starts by the first press, and follows the Sound switch', async () => {
  const music =
    "const music = new Audio('crash.wav'); music.loop = true; music.play(); globalThis.heard = music;";
  const workshop = await visit(SCRIPTS + FLAP);
  await enter(workshop, `${music}\n${STEPS.flap.answer}`, '[step=flap]');
  const file = await downloadAs(workshop, 'Ana', '[step=flap]');
  const page = await context.open(pathToFileURL(file).href);
  const isPlaying = () => page.evaluate(() => !window.heard.paused);
  await page.keyboard.press('Space');
  assert.equal(await isPlaying(), true);
  await page.click('#sound');
  assert.equal(await isPlaying(), false);
  await page.click('#sound');
  assert.equal(await isPlaying(), true);
});

test('in a frame that allows no download and no storage, the game can still be copied as text', async () => {
  const inner = context.site.publish(documentOf(SCRIPTS + FLAP));
  const page = await visit(
    `<iframe title="x" src="${inner}" sandbox="allow-scripts" width="800" height="850"></iframe>`,
  );
  const frame = page.frames()[1];
  await enter(frame, 'mine');
  assert.match(await textOf(frame, inside('.result')), /will not save your work/);
  await press(frame, 'Download my game');
  await page.keyboard.type('Ana\n');
  await found(frame, inside('.report ::-p-text(If it is not there)'));
  for (const button of ['More', 'Copy as text']) await press(frame, button);
  await found(frame, inside('.report ::-p-text(Your whole game is)'));
  assert.match(await frame.$eval(inside('textarea'), ({ value }) => value), /"source": "mine"/);
  page.errors = page.errors.filter((error) => !/allow-downloads|policy/i.test(error));
});

test('on Android, a symbol ends the word that the keyboard is composing, and does not replace it', async () => {
  const prepare = (page) =>
    page.setUserAgent(
      'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36',
    );
  // The editor needs real frames to hear of a composition.
  const page = await visit(SCRIPTS + FLAP, {
    width: 360,
    height: 640,
    hasTouch: true,
    hasClock: false,
    prepare,
  });
  const session = await page.createCDPSession();
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  const compose = async (word) => {
    for (let end = 1; end <= word.length; end++) {
      await session.send('Input.imeSetComposition', {
        text: word.slice(0, end),
        selectionStart: end,
        selectionEnd: end,
      });
      await frames();
    }
  };
  await page.tap(inside('.cm-line:nth-child(3)')).then(frames);
  await compose('bird');
  await page.tap(inside('.symbols ::-p-text(".")')).then(frames);
  await compose('velocity');
  await session.send('Input.insertText', { text: 'velocity' }).then(frames);
  assert.equal(await textOf(page, inside('.cm-line:nth-child(3)')), 'bird.velocity');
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
  await enter(page, 'function flap(bird) { brid.velocity = 1 }');
  await page.click(inside('.primary'));
  const underline = await found(page, inside('.underlined'));
  assert.match(await underline.evaluate((node) => getComputedStyle(node).textDecoration), /wavy/);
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
  await page.click(inside('.primary'));
  await found(page, inside('[part=verdict]'));
  await page.click(inside('button::-p-text(Play it)'));
  await found(page, inside('[part=notice]'));
  assert.match(await textOf(page, inside('[part=notice]')), /needs the script gap-flight\.js/);
});

test("only the workshop's script holds the editor and the engine, and it has their licenses", () => {
  for (const name of [/Marijn Haverbeke/, /Fabrice Bellard/, /cm-editor/, /WebAssembly/]) {
    assert.match(built('gap-flight.workshop.js'), name);
    assert.doesNotMatch(built('gap-flight.js'), name);
  }
});
