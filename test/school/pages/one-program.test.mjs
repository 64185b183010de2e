// Sends the same programs through Check, the picture, Play it, the download and `mark`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { mark, STEPS } from '../../../src/entries/workshop.js';
import { downloadAs, enter, press } from './learner.mjs';
import { documentOf, found, rendered, sendFrames, useBrowser } from '../../support/site.mjs';

const context = useBrowser();
const WORKSHOP = documentOf(
  '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js"></script><gap-flight-workshop></gap-flight-workshop>',
);

/** Each flaps only if its surroundings are as they should be, in every round. */
const PROGRAMS = {
  'variables that begin afresh, declared or not': {
    Fall: `lift = -180;\n${STEPS.fall.answer}`,
    Flap: `let first;
      function flap(bird) {
        first ??= bird;
        history = [lift];
        const isHidden = typeof canvas === 'undefined' && typeof round === 'undefined';
        if (first === bird && isHidden) bird.velocity = history[0];
      }`,
  },
  'the clock, promises, pictures, sounds and storage': {
    Flap: `const picture = new Image();
      picture.src = 'bird.png';
      const { width } = picture;
      const sound = new Audio('flap.wav');
      let last = 0;
      function flap(bird) {
        localStorage.clear();
        localStorage.best = 3;
        const isStored = localStorage.getItem('best') === '3' && localStorage.length === 1;
        const isDue = Date.now() - last > 100 && new Date().getFullYear() > 2020;
        last = Date.now();
        if (!isStored || !isDue || width !== 96 || !sound.paused) return;
        sound.play();
        if (!sound.paused) Promise.resolve().then(() => (bird.velocity = FLAP_VELOCITY));
      }`,
  },
};

/** Where our own bird is, a tenth of a second after a flap from the start. */
const FLAPPED = 96;

async function write(steps) {
  const page = await context.open(context.site.publish(WORKSHOP), { isFresh: true });
  await found(page, '>>> .cm-editor');
  for (const [title, source] of Object.entries(steps)) {
    await press(page, title);
    await enter(page, source);
  }
  return page;
}

async function openDownload(path) {
  const page = await context.open(pathToFileURL(path).href);
  await page.evaluate(async () => {
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillRect = (x, y, width) => width === 16 && (window.birdY = y);
    for (; !window.birdY; await window.rendered()) window.sendFrames(1, 10);
  });
  return page;
}

/** Starts a round, and gives the bird's height a tenth of a second later. The bird then falls to the floor. */
async function roundInDownload(page) {
  await page.keyboard.press('Space');
  await sendFrames(page, 1, 0);
  await sendFrames(page, 1, 100.1);
  const y = await page.evaluate(() => Math.round(window.birdY));
  await sendFrames(page, 30, 100);
  return y;
}

for (const [name, steps] of Object.entries(PROGRAMS)) {
  test(`${name} work the same by every route, in two rounds`, async () => {
    const page = await write(steps);
    await press(page, 'Check');
    const verdict = await found(page, '>>> [data-verdict]');
    const seen = { check: await verdict.evaluate(({ dataset }) => dataset.verdict) };

    seen.picture = await (
      await found(page, '>>> .see')
    ).evaluate((game) => {
      game.step(45 - game.snapshot.tick);
      return game.snapshot.y === game.querySelector('gap-flight-ghost').snapshot.y;
    });

    await press(page, 'Play it');
    const game = await found(page, '>>> .play');
    await rendered(page);
    seen.play = [];
    for (const round of [1, 2]) {
      if (round > 1) await page.keyboard.press('r');
      await page.keyboard.press('Space');
      await sendFrames(page, 11);
      seen.play.push(await game.evaluate(({ snapshot }) => Math.round(snapshot.y)));
    }

    const path = await downloadAs(page, 'Ana');
    seen.mark = (await mark(readFileSync(path, 'utf8'))).steps.flap.status;
    const downloaded = await openDownload(path);
    seen.download = [await roundInDownload(downloaded), await roundInDownload(downloaded)];
    const twice = [FLAPPED, FLAPPED];
    assert.deepEqual(seen, {
      check: 'right',
      picture: true,
      play: twice,
      mark: 'right',
      download: twice,
    });
  });
}

test("a download's storage lasts and is its own, and Space starts a round after Sound is unticked", async () => {
  const Flap = `new Audio('flap.wav');
    const rounds = Number(localStorage.getItem('rounds')) + 1;
    localStorage.clear();
    localStorage.setItem('rounds', (globalThis.rounds = rounds));
    ${STEPS.flap.answer}`;
  const path = await downloadAs(await write({ Flap }), 'Ana');
  const other = await context.open(pathToFileURL('dist/plain.html').href);
  await other.evaluate(() => localStorage.setItem('theirs', 'kept'));

  const page = await openDownload(path);
  await roundInDownload(page);
  await page.click('label');
  assert.equal(await roundInDownload(page), FLAPPED);
  assert.equal(await page.$eval('#sound', ({ checked }) => checked), false);
  assert.equal(await (await openDownload(path)).evaluate(() => window.rounds), 3);
  assert.equal(await other.evaluate(() => localStorage.getItem('theirs')), 'kept');
});
