import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import {
  assertNoSidewaysScroll,
  ROOT,
  sendFrames,
  snapshotOf,
  textOf,
  useBrowser,
} from '../support/site.mjs';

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
  assert.match(await text('/LICENSES.txt'), /Redistribution and use/);
  assert.equal((await fetch(`${origin}/manual`)).url, `${origin}/manual/`);
  for (const path of ['/package.json', '/manual/figurs.html']) {
    assert.equal((await fetch(origin + path)).status, 404);
    assert.match(await text(path), /<nav.*href="\/index.html".*no page at this address/s);
  }
  await assert.rejects(fetch(origin.replace('127.0.0.1', '127.0.0.2')));
});

test('every page has the same navigation, fits 320 px, and has no broken link or picture', async () => {
  const pages = new Map([[`${origin}/index.html`]]);
  const [places, links] = [new Set(), new Set()];
  for (const address of pages.keys()) {
    const page = await open(address, { width: 320 });
    const boxes = await page.$$eval('nav a', (all) =>
      all.map((link) => ({ text: link.text, ...link.getBoundingClientRect().toJSON() })),
    );
    places.add(JSON.stringify(boxes));
    assert.equal(new Set(boxes.map(({ top }) => top)).size, 1, address);
    await assertNoSidewaysScroll(page);
    pages.set(address, await page.$$eval('[id]', (all) => all.map(({ id }) => `#${id}`)));
    const found = await page.$$eval('a[href], img', (all) =>
      all.map((each) => [each.href ?? each.src, each.hasAttribute('download')]),
    );
    for (const [link, isDownload] of found.filter(([link]) => link.startsWith(origin))) {
      const [file] = link.split('#');
      links.add(link);
      // The play page is made for a frame, so it has no navigation.
      const isOfSite = file.endsWith('.html') && !file.endsWith('/play.html') && !isDownload;
      if (isOfSite && !pages.has(file)) pages.set(file);
    }
  }
  assert.equal(places.size, 1);
  for (const name of readdirSync(`${ROOT}/docs`).filter((file) => file.endsWith('.md')))
    assert.ok(pages.has(`${origin}/manual/${name.replace('.md', '.html')}`), name);
  for (const link of links) {
    const [file, hash] = link.split(/(?=#)/);
    if (!pages.has(file)) assert.equal((await fetch(file)).status, 200, link);
    // A link to a figure or to a bug in the lab names no element.
    else if (hash && !/\?|^#break-/.test(hash)) assert.ok(pages.get(file).includes(hash), link);
  }
});

for (const [width, height] of [
  [1366, 625],
  [360, 640],
]) {
  test(`the first screen has a moving game, its tag and a link to the manual, at ${width} px`, async () => {
    const page = await open(origin, { width, height });
    for (const selector of ['gap-flight', 'pre', 'main a[href="manual/index.html"]'])
      assert.ok(await (await page.$(selector)).isIntersectingViewport({ threshold: 1 }), selector);
    const before = await snapshotOf(page);
    await sendFrames(page, 11);
    assert.equal((await snapshotOf(page)).tick, before.tick + 10);
  });
}

test("the README gives the front page's tag", async () => {
  const tagIn = (text) => text.replace(/\s+/g, ' ').match(/<gap-flight .*?>/)[0];
  assert.equal(
    tagIn(readFileSync(`${ROOT}/README.md`, 'utf8')),
    tagIn(await textOf(await open(origin), 'pre')),
  );
});

test('code is highlighted with scripts off, in the manual and in the tutorial', async () => {
  for (const path of ['/manual/reference.html', '/tutorial.html']) {
    const prepare = (page) => page.setJavaScriptEnabled(false);
    const page = await open(origin + path, { prepare, hasClock: false });
    const colors = await page.$$eval('pre *', (all) =>
      all.map((each) => getComputedStyle(each).color),
    );
    assert.ok(new Set(colors).size >= 4, path);
  }
});
