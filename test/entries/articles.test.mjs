import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLAIMS } from './article-claims.mjs';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  rendered,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const { open } = useBrowser();

const FIGURE_LINKS = 'main >>> a[href^="#"][href*="?"]';

const noticesIn = (page) =>
  page.$$eval('>>> [part=notice]', (notices) => notices.map(({ textContent }) => textContent));

/** Runs in the page: the words around a link, and each text with its figure's live values filled in. */
async function readClaim(link, texts) {
  const words = (node) => node.textContent.replace(/\s+/g, ' ').trim();
  const paragraph = link.closest('p, li, tr, figcaption');
  const filled = [];
  for (let text of texts) {
    for (const [place, inside] of text.matchAll(/\{(.*?)\}/g)) {
      const [name, scale = 1, digits = null] = inside.split(' ');
      const value = document.body.appendChild(document.createElement('gap-flight-value'));
      Object.assign(value, { for: link.hash.match(/\w+/)[0], name, scale, digits });
      await value.updateComplete;
      text = text.replace(place, words(value.shadowRoot.querySelector('[part=value]')));
      value.remove();
    }
    filled.push(text);
  }
  return [[...(paragraph.cells ?? [paragraph])].map(words).join(' | '), ...filled];
}

for (const [name, claims] of Object.entries(CLAIMS)) {
  test(`${name}: each live value is the number that is written in its place`, async () => {
    const page = await open(`/${name}.html`);
    const values = await page.$$eval('gap-flight-value', (all) =>
      all.map(({ textContent, shadowRoot }) => [
        textContent,
        shadowRoot.querySelector('[part=input]')?.value ??
          shadowRoot.querySelector('[part=value]').textContent.trim(),
      ]),
    );
    assert.ok(values.length >= 10);
    assert.deepEqual(
      values.map(([, live]) => live),
      values.map(([written]) => written),
    );
  });

  test(`${name}: each link shows what its sentence says`, async () => {
    const page = await open(`/${name}.html`);
    const links = await page.$$(FIGURE_LINKS);
    assert.equal(links.length, claims.length);
    for (const [index, link] of links.entries()) {
      const [claim, verdict] = claims[index];
      await link.evaluate((node) => node.scrollIntoView({ block: 'center' }));
      await rendered(page);
      await link.press('Enter');
      await rendered(page);
      const [paragraph, filled, live] = await link.evaluate(readClaim, [claim, '{verdict}']);
      assert.ok(paragraph.includes(filled), `“${filled}” is not in “${paragraph}”`);
      if (verdict) assert.equal(live, verdict, paragraph);
      assert.deepEqual(await noticesIn(page), []);
    }
  });

  test(`${name}: it has no script but ours, fits 320 px, and passes axe`, async () => {
    const page = await open(`/${name}.html`, { width: 720, scheme: 'dark' });
    assert.deepEqual(
      await page.$$eval('script', (all) => all.map((script) => script.getAttribute('src'))),
      ['gap-flight.js'],
    );
    await assertNoSidewaysScroll(page);
    await page.setViewport({ width: 320, height: 640 });
    await rendered(page);
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  });
}

test('on a phone, the standard article follows the reader, who can then move the flyer', async () => {
  const page = await open('/standard.html', { width: 360, height: 640, hasTouch: true });
  const label = () => page.$eval('#gap', (game) => game.measures().verdict);
  await page.$eval('#gap gap-flight-reading >>> a[href*="start-y=145"]', (link) =>
    scrollBy(0, link.getBoundingClientRect().top - 370),
  );
  await rendered(page);
  assert.equal(await label(), '1 px into the lower block');
  assert.ok(await (await page.$('#gap >>> [part=field]')).isIntersectingViewport({ threshold: 1 }));
  await page.focus('#gap >>> [aria-label="Move the flyer"] input');
  await page.keyboard.down('Shift');
  await page.keyboard.press('ArrowUp');
  assert.equal(await label(), 'Safe, touching the lower block');
});

test('a link shows its own numbers, whatever the reader has changed before', async () => {
  const page = await open('/fixed-point.html');
  await page.focus('#bump [name=start-y] >>> [part=slider]');
  await page.keyboard.press('End');
  await page.click('a[href="#bump?at=6"]');
  await rendered(page);
  assert.equal(await textOf(page, '#bump [name=y] >>> [part=value]'), '25');
});
