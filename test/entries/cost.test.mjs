import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { unzipSync } from 'fflate';
import { FlightRun } from 'gap-flight/core';
import { sizeOf } from '../bench/sizes.mjs';
import { countRequests, countSurvivors } from './resources.mjs';
import { documentOf, rendered, useBrowser } from '../support/site.mjs';

const context = useBrowser();
const pageWith = (body) =>
  context.site.publish(documentOf(`<script src="/gap-flight.js"></script><main>${body}</main>`));

/** In kB, with brotli. */
const CEILINGS = { 'gap-flight.game.js': 45, 'gap-flight.js': 97, 'gap-flight.workshop.js': 487 };

for (const [file, ceiling] of Object.entries(CEILINGS)) {
  test(`${file} stays within ${ceiling} kB`, () =>
    assert.ok(sizeOf(file) <= ceiling, `${sizeOf(file)} kB`));
}

test("the WordPress plugin holds each file once, and is within nginx's default limit on an upload", () => {
  const zip = readFileSync('dist/gap-flight-wordpress.zip');
  const contents = Object.values(unzipSync(zip)).map((bytes) => Buffer.from(bytes).toString());
  assert.equal(new Set(contents).size, contents.length);
  assert.ok(zip.length < 1_000_000, `${zip.length} bytes`);
});

test('50 idle games ask for no frame and no timer, and each is painted once', async () => {
  const prepare = (page) => page.evaluateOnNewDocument(countRequests);
  const games = '<gap-flight at="20"></gap-flight><gap-flight-bricks></gap-flight-bricks>'.repeat(
    25,
  );
  const page = await context.open(pageWith(games), { prepare });
  await rendered(page);
  assert.deepEqual(await page.evaluate(() => window.requested), {
    frames: 0,
    timers: 0,
    paints: 50,
  });
});

for (const markup of [
  '<gap-flight at="75"><gap-flight-inspector></gap-flight-inspector></gap-flight>',
  '<gap-flight rules="cells" remember></gap-flight>',
  '<gap-flight-bricks></gap-flight-bricks>',
]) {
  test(`removed games are collected: ${markup}`, async () => {
    const page = await context.open(pageWith(''), { hasClock: false });
    assert.equal(await countSurvivors(page, markup, 20), 0);
  });
}

test('ten hours of play keep less than two bytes a tick', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const heapSize = () => (collect(), process.memoryUsage().heapUsed);
  const ticks = 3_600_000;
  const replay = Array.from({ length: ticks / 90 }, (_, index) => 30 + 90 * index);
  const run = new FlightRun({ replay });
  const before = heapSize();
  run.step(ticks);
  const kept = heapSize() - before;
  assert.equal(run.reached, ticks);
  assert.ok(kept < 2 * ticks, `${kept} bytes`);
});
