import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, test } from 'node:test';
import { assertNoSidewaysScroll, ROOT, textOf, useBrowser } from '../support/site.mjs';

const { open } = useBrowser();
const server = spawn('node', ['scripts/serve.mjs'], {
  cwd: ROOT,
  env: { ...process.env, PORT: '0' },
});
after(() => server.kill());
const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
assert.match(String(greeting), /Gap Flight is at/);
const [origin] = String(greeting).match(/http:[^\s]*?\d+(?=\/)/);

test('npm start serves the site and the licenses, and only on 127.0.0.1', async () => {
  const text = async (path) => (await fetch(origin + path)).text();
  assert.match(await text('/'), /<gap-flight/);
  assert.match(await text('/dist/LICENSES.txt'), /Redistribution and use/);
  assert.match(await text('/demo'), /<gap-flight/);
  for (const path of ['/package.json', '/dist/tutorail.html']) {
    assert.equal((await fetch(origin + path)).status, 404);
    assert.match(await text(path), /<nav.*no page at this address/s);
  }
  await assert.rejects(fetch(origin.replace('127.0.0.1', '127.0.0.2')));
});

test('every page that the front page leads to has the same navigation', async () => {
  const front = await open(origin);
  const navigation = await textOf(front, 'nav');
  const addresses = new Set(
    await front.$$eval('a:not([download])', (links) => links.map(({ href }) => href)),
  );
  assert.equal(addresses.size, 10);
  const places = new Set();
  for (const address of addresses) {
    const page = await open(address, { width: 320 });
    const boxes = await page.$$eval('nav a', (links) =>
      links.map((link) => link.getBoundingClientRect().toJSON()),
    );
    places.add(JSON.stringify(boxes));
    assert.equal(new Set(boxes.map(({ top }) => top)).size, 1);
    assert.equal(await textOf(page, 'nav'), navigation, address);
    await assertNoSidewaysScroll(page);
  }
  assert.equal(places.size, 1);
  for (const file of await front.$$eval('a[download]', (links) => links.map(({ href }) => href)))
    assert.equal((await fetch(file)).status, 200);
});

for (const [width, height] of [
  [1366, 625],
  [360, 640],
]) {
  test(`the front page has the game and four ways on in its first screen, at ${width} px`, async () => {
    const page = await open(origin, { width, height });
    const wanted = [await page.$('gap-flight >>> [part~=start]'), ...(await page.$$('.ways a'))];
    assert.deepEqual(
      await Promise.all(wanted.map((each) => each.isIntersectingViewport({ threshold: 1 }))),
      Array(5).fill(true),
    );
  });
}
