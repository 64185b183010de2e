// Libraries that change a page around the tag, each the real one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import { SCRIPT_FOR } from '../../src/integrations/embed/table.js';
import { documentOf, flyTo, rendered, snippetFromBuilder, useBrowser } from '../support/site.mjs';

const context = useBrowser();
const LIBRARIES = '/test/integrations/installed/node_modules';
const SCRIPT = '<script src="/gap-flight.js"></script>';
const visit = (body, head, options) =>
  context.open(context.site.publish(documentOf(body, head)), options);

async function openSlides(slide) {
  const reveal = `${LIBRARIES}/reveal.js/dist`;
  const styles = ['reveal', 'theme/white'].map(
    (name) => `<link rel="stylesheet" href="${reveal}/${name}.css">`,
  );
  const body = `<div class="reveal"><div class="slides"><section>${slide}</section><section>Two</section></div></div>
    <script src="${reveal}/reveal.js"></script><script>window.ready = Reveal.initialize()</script>`;
  const page = await visit(body, styles.join(''), { width: 1920, height: 1080, hasClock: false });
  await page.evaluate(() => window.ready.then(() => {}));
  return page;
}

const isSharp = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width) < 1;

test('on a reveal.js slide the game is sharp and fits, at any size of screen', async () => {
  const page = await openSlides(await snippetFromBuilder(context, 'html'));
  const canvas = await page.$('gap-flight >>> canvas');
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
  ]) {
    await page.setViewport({ width, height });
    // The canvas is still sharp at the old scale until reveal.js has heard of the new size.
    await page.waitForFunction((height) => innerHeight === height, {}, height);
    await page.evaluate(() => window.Reveal.layout());
    await page.waitForFunction(isSharp, {}, canvas);
    const { y, height: tall } = await (await page.$('gap-flight')).boundingBox();
    assert.ok(y >= 0 && y + tall <= height, `${y} to ${y + tall}`);
  }
});

test('reveal.js turns no slide for a key in our controls, and does for its own', async () => {
  const page = await openSlides(
    `${SCRIPT}<gap-flight at="40"><gap-flight-inspector slot="reading"></gap-flight-inspector></gap-flight><gap-flight-lab></gap-flight-lab>`,
  );
  const slideAfter = async (selector) => {
    await page.$eval(selector, (control) => control.focus({ preventScroll: true }));
    await page.keyboard.press('ArrowRight');
    return page.evaluate(() => window.Reveal.getIndices().h);
  };
  await page.$eval('gap-flight >>> [part~=options]', (options) => options.click());
  for (const selector of [
    'gap-flight >>> select',
    'gap-flight-inspector >>> #timeline',
    'gap-flight-lab >>> #gap-y',
  ]) {
    assert.equal(await slideAfter(selector), 0, selector);
  }
  assert.equal(await slideAfter('gap-flight-lab >>> button'), 1);
});

test('Dark Reader leaves the field dark and neutral, and the flyer blue', async () => {
  const page = await visit(
    `${SCRIPT}<gap-flight at="0"></gap-flight><script src="${LIBRARIES}/darkreader/darkreader.js"></script>`,
    '',
    { hasClock: false },
  );
  await page.evaluate(() => window.DarkReader.enable({}));
  await page.waitForFunction(
    () => document.querySelector('gap-flight').shadowRoot.adoptedStyleSheets.length > 5,
  );
  const picture = await (
    await page.$('gap-flight >>> [part=field]')
  ).screenshot({ encoding: 'base64' });
  const [empty, flyer] = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${picture}`)).blob(),
    );
    const canvas = new OffscreenCanvas(320, 240).getContext('2d');
    canvas.drawImage(image, 0, 0, 320, 240);
    return [180, 72].map((x) => [...canvas.getImageData(x, 123, 1, 1).data].slice(0, 3));
  }, picture);
  assert.ok(Math.max(...empty) < 60 && Math.max(...empty) - Math.min(...empty) < 12, `${empty}`);
  assert.ok(flyer[2] > flyer[0] + 60, `${flyer}`);
});

test('in full screen the controls are light on its black', async () => {
  const page = await visit(`${SCRIPT}<gap-flight></gap-flight>`);
  await page.$eval('gap-flight', (game) => game.requestFullscreen());
  await rendered(page);
  const color = await page.$eval(
    'gap-flight >>> [part~=reset]',
    (button) => getComputedStyle(button).color,
  );
  assert.equal(color, 'rgb(230, 230, 230)');
});

test("a placeholder's game comes back after an idiomorph refresh", async () => {
  const placeholder = await snippetFromBuilder(context, 'div', { gravity: '390' });
  const page = await visit(
    `${SCRIPT}<script src="${LIBRARIES}/idiomorph/dist/idiomorph.js"></script><main>${placeholder}</main>`,
  );
  await page.evaluate(
    `Idiomorph.morph(document.querySelector('main'), ${JSON.stringify(`<main>${placeholder.replace('390', '395')}</main>`)}); 0`,
  );
  await rendered(page);
  assert.deepEqual(
    await page.$$eval('gap-flight', (games) => games.map(({ gravity }) => gravity)),
    [395],
  );
  await flyTo(page);
});

test("Lit's server renderer takes every element", async () => {
  await import('gap-flight');
  await import('gap-flight/gap-flight-workshop.js');
  for (const name of ['gap-flight', ...Object.keys(SCRIPT_FOR)]) {
    const tag = unsafeStatic(name);
    assert.match(
      collectResultSync(render(html`<${tag} gravity="300"></${tag}>`)),
      /shadowrootmode="open"/,
      name,
    );
  }
});
