// What needs a browser that really pans and scrolls by touch, or has another keyboard layout.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { documentOf, rendered, sendFrames, snapshotOf, useBrowser } from '../support/site.mjs';

const context = useBrowser();
const SPACER = '<div style="height: 1500px"></div>';
const PHONE = { width: 360, height: 640, hasTouch: true };
const visit = (body, options = PHONE) =>
  context.open(
    context.site.publish(documentOf(`<script src="/gap-flight.js"></script>${body}${SPACER}`)),
    options,
  );

/** Drags a finger from a point of an element, and returns how far the page scrolled. */
async function swipe(page, selector, [dx, dy], [across, down] = [0.5, 0.5]) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  const before = await page.evaluate(() => scrollY);
  const from = [x + width * across, y + height * down];
  await page.touchscreen.touchStart(...from);
  for (let i = 1; i <= 10; i++) {
    await page.touchscreen.touchMove(from[0] + (dx * i) / 10, from[1] + (dy * i) / 10);
    await rendered(page);
  }
  const scrolled = (await page.evaluate(() => scrollY)) - before;
  await page.touchscreen.touchEnd();
  return scrolled;
}

for (const [way, options, use] of [
  ['Space on a short laptop', { width: 1366, height: 625 }, (page) => page.keyboard.press('Space')],
  ['touch on a phone', PHONE, (page) => page.tap('gap-flight >>> [part=field]')],
]) {
  test(`the standard article plays three games in a row by ${way}`, async () => {
    const page = await context.open('/standard.html', options);
    if (!options.hasTouch) await page.$eval('gap-flight', (game) => game.focus());
    for (const generation of [1, 2, 3]) {
      await use(page);
      await sendFrames(page, 31);
      await use(page);
      await sendFrames(page, 300);
      const { state, tick, ...rest } = await snapshotOf(page);
      assert.deepEqual([state, tick > 100, rest.generation], ['lost', true, generation]);
      await use(page);
    }
  });
}

test('a touch that slides on Flap scrolls nothing in play, and one on a waiting game does', async () => {
  for (const part of ['flap', 'field']) {
    const waiting = await visit('<gap-flight></gap-flight>');
    assert.ok((await swipe(waiting, `gap-flight >>> [part~=${part}]`, [0, -100])) > 50);
    assert.equal((await snapshotOf(waiting)).state, 'ready');
  }
  const page = await visit('<gap-flight></gap-flight>');
  await page.tap('gap-flight >>> [part~=start]');
  assert.equal(await swipe(page, 'gap-flight >>> [part~=flap]', [0, -100]), 0);
});

test('a scroll that starts on a slider changes nothing, and a drag or a tap does', async () => {
  const page = await visit(
    '<gap-flight at="20" data-controls="none"></gap-flight><gap-flight-inspector for="gap-flight-1" only="tuning"></gap-flight-inspector>',
  );
  const slider = 'gap-flight-inspector >>> #gravity';
  const read = () =>
    page.$eval('gap-flight', ({ gravity, snapshot }) => [gravity, snapshot.generation]);
  assert.ok((await swipe(page, slider, [0, -100], [0.7, 0.5])) > 50);
  assert.deepEqual(
    [await read(), await page.$eval(slider, ({ value }) => value)],
    [[400, 1], '400'],
  );
  await swipe(page, slider, [120, 0], [0.12, 0.5]);
  const [dragged] = await read();
  assert.ok(dragged > 1500, `${dragged}`);
  await page.tap(slider);
  assert.equal((await read())[0], 2000);
});

test('a tap on a slider counts, although the loop moves its thumb before the finger lifts', async () => {
  const page = await visit(
    '<gap-flight stages="pairs" until="400" loop><p slot="caption"><gap-flight-value name="tick" editable="slider"></gap-flight-value></p></gap-flight>',
  );
  const { x, y, width, height } = await (
    await page.$('gap-flight-value >>> #slider')
  ).boundingBox();
  await page.touchscreen.touchStart(x + width / 2, y + height / 2);
  await sendFrames(page, 30);
  await rendered(page);
  await page.touchscreen.touchEnd();
  await sendFrames(page, 30);
  const { tick } = await snapshotOf(page);
  assert.ok(tick > 190 && tick < 210, `${tick}`);
});

test('a double click on compact Start only starts, and brings Flap into view', async () => {
  const page = await visit(
    '<div style="height: 250px"></div><gap-flight data-controls="compact"></gap-flight>',
    { width: 900, height: 660 },
  );
  await page.click('gap-flight >>> [part=field]');
  assert.ok(
    await (await page.$('gap-flight >>> [part~=flap]')).isIntersectingViewport({ threshold: 0.99 }),
  );
  await page.keyboard.press('r');
  await page.click('gap-flight >>> [part~=start]', { count: 2 });
  assert.equal((await snapshotOf(page)).state, 'running');
});

test('a drag steers the paddle before Launch, all the way, and is no tap', async () => {
  const page = await visit('<gap-flight-bricks></gap-flight-bricks>');
  await swipe(page, 'gap-flight-bricks >>> [part=field]', [344 / 4, 0]);
  const { paddle, state } = await snapshotOf(page, 'gap-flight-bricks');
  assert.deepEqual([Math.round(paddle), state], [240, 'ready']);
});

test('a swipe over a game that stays in view scrolls the page, on a phone held sideways', async () => {
  const page = await visit(
    '<gap-flight><gap-flight-reading slot="reading"></gap-flight-reading></gap-flight>',
    {
      width: 844,
      height: 390,
      hasTouch: true,
    },
  );
  assert.ok((await swipe(page, 'gap-flight >>> [part=field]', [0, -120], [0.5, 0.9])) > 80);
});

test("a touch drags the gap bench's flyer all the way, and the page stays", async () => {
  const page = await visit('<gap-flight-lab></gap-flight-lab>');
  await page.$eval('>>> #gap gap-flight', (game) => game.scrollIntoView({ block: 'center' }));
  assert.equal(await swipe(page, '>>> [data-axes=y] [part=handle]', [0, -80]), 0);
  // The picture's 320 units are 344 px wide here, so 80 px are 74 of them.
  assert.equal(await page.$eval('gap-flight-lab >>> #gap-y', ({ value }) => value), '38');
});

test('letter keys go by their place on a Cyrillic layout, and by their letter on Dvorak', async () => {
  const page = await visit('<gap-flight rules="cells"></gap-flight>', {});
  const session = await page.createCDPSession();
  const after = async (key, code) => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, code });
    const { state, velocity } = await snapshotOf(page);
    return `${state} ${velocity}`;
  };
  await page.click('gap-flight >>> [part~=start]');
  assert.equal(await after('ц', 'KeyW'), 'running -10');
  assert.equal(await after('з', 'KeyP'), 'paused -10');
  assert.equal(await after('й', 'KeyQ'), 'running -10');
  assert.equal(await after('l', 'KeyP'), 'running -10');
  assert.equal(await after('ı', 'KeyR'), 'running -10');
  assert.equal(await after('p', 'KeyR'), 'paused -10');
  assert.equal(await after('к', 'KeyR'), 'ready 0');
});
