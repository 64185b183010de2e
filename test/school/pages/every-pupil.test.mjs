// The workshop in a pupil's own language, and without its pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { mark, STEPS } from '../../../src/entries/workshop.js';
import { packs } from '../../../src/ui/words/packs.js';
import { downloadAs, enter, openGame, press } from './learner.mjs';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  documentOf,
  found,
  rendered,
  scriptsOf,
  sendFrames,
  textOf,
  useBrowser,
} from '../../support/site.mjs';

for (const code of ['es', 'de', 'ja']) await import(`../../../src/school/locales/${code}.js`);
const said = (code, name) => packs.get(code)[`workshop.${name}`].replaceAll('`', '');

const context = useBrowser();
const FLAP = 'gap-flight-workshop[step=flap]';
const SCRIPTS =
  '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js"></script>';
const visit = (body, options) =>
  context.open(context.site.publish(documentOf(SCRIPTS + body)), { isFresh: true, ...options });

async function pick(page, code) {
  await page.select('gap-flight-contents >>> select', code);
  await found(page, `${FLAP} >>> .card[lang=${code}]`);
  await rendered(page);
}

for (const file of ['tutorial.html', 'tutorial-offline.html']) {
  test(`in ${file} a pupil picks a language, which changes no code, and goes with their game`, async () => {
    const page = await context.open(`/${file}`, { isFresh: true, width: 360, height: 640 });
    await pick(page, 'de');
    await assertNoSidewaysScroll(page);
    await pick(page, 'es');
    assert.equal(scriptsOf(page).includes('lang/es.js'), file === 'tutorial.html');
    assert.ok((await textOf(page, `${FLAP} >>> .editor`)).includes(said('es', 'starter.flap.1')));
    await enter(page, 'function flap(bird) { bird.velocity += FLAP_VELOCITY }', FLAP);
    await press(page, said('es', 'check'), FLAP);
    await found(page, `${FLAP} >>> [data-verdict=wrong]`);
    assert.ok(
      (await textOf(page, `${FLAP} >>> [part=verdict]`)).includes(said('es', 'mistake.flap-adds')),
    );
    await pick(page, 'ja');
    assert.ok(
      (await textOf(page, `${FLAP} >>> [part=verdict]`)).includes(said('ja', 'mistake.flap-adds')),
    );
    assert.deepEqual(await page.$$('>>> [part=notice]'), []);

    const path = await downloadAs(page, 'Ana', FLAP);
    const { steps } = await mark(readFileSync(path, 'utf8'));
    assert.deepEqual(
      [steps.flap.status, steps.fall.status, steps.fall.source],
      ['wrong', 'untouched', STEPS.fall.starter],
    );
    const game = await context.open(pathToFileURL(path).href);
    await found(game, '#message');
    for (let turn = 0; turn < 3; turn++) await rendered(game).then(() => sendFrames(game, 1));
    assert.equal(await textOf(game, '#message'), said('ja', 'file.start'));

    const elsewhere = await context.open(`/${file}`, { isFresh: true });
    await openGame(elsewhere, path, undefined, FLAP);
    await found(elsewhere, `${FLAP} >>> .card[lang=ja]`);
    for (const name of ['game.more', 'game.new']) await press(elsewhere, said('ja', name), FLAP);
    await found(elsewhere, `${FLAP} >>> .card[lang=en]`);
  });
}

test('a language pack that does not come is reported, and can be tried again', async () => {
  const page = await visit(
    '<gap-flight-contents packs="/late"></gap-flight-contents><gap-flight-workshop step="flap"></gap-flight-workshop>',
  );
  await page.select('>>> select', 'de');
  await found(page, '>>> ::-p-text(That language could not be loaded)');
  for (const name of ['de.js', 'de.workshop.js'])
    context.site.publish(readFileSync(`dist/lang/${name}`), { path: `/late/${name}` });
  await press(page, 'Try again', 'gap-flight-contents');
  await found(page, `${FLAP} >>> .card[lang=de]`);
  page.errors = page.errors.filter((error) => !error.includes('404'));
});

test("a workshop follows its page's language and an author's table, and stays English with only the game's pack", async () => {
  const table =
    '<script type="application/json" class="gap-flight-words" lang="es">{ "workshop.hint": "Ayuda", "workshop.hnit": "x" }</script>';
  const workshop =
    '<main><h1>T</h1><gap-flight-workshop lang="es" step="flap"></gap-flight-workshop></main>';
  const page = await visit(
    `<script src="/lang/es.workshop.js"></script><script src="/lang/es.js"></script>${table}${workshop}`,
  );
  assert.equal(await textOf(page, '>>> .primary'), said('es', 'check'));
  assert.equal(await textOf(page, '>>> div.quiet button'), 'Ayuda');
  assert.match(await textOf(page, '>>> [part=notice]'), /no phrase called "workshop.hnit"/);
  await assertAccessible(page);
  const half = await visit(`<script src="/lang/es.js"></script>${workshop}`);
  assert.equal(await textOf(half, '>>> .card[lang=en] .primary'), 'Check');
});

test("the picture's text says what the code drew, and how its flight ended", async () => {
  const page = await visit(
    `<gap-flight-workshop step="draw"></gap-flight-workshop><gap-flight-workshop step="flap"></gap-flight-workshop>`,
  );
  const pictureAfter = async (step, source) => {
    const tag = `[step=${step}]`;
    await enter(page, source, tag);
    await press(page, 'Check', tag);
    return (
      await found(page, `${tag} >>> gap-flight >>> canvas[aria-label*="Your bird starts"]`)
    ).evaluate(({ ariaLabel }) => ariaLabel);
  };
  assert.match(
    await pictureAfter('draw', STEPS.draw.answer),
    /clears an area at x 0, y 0.*shape at x 64, y \d+ is 16 wide and 16 high.*text “0”/,
  );
  assert.match(
    await pictureAfter('flap', 'function flap(bird) { bird.velocity = 0 }'),
    /It crashes after [\d.]+ s.*the flight is different/,
  );
});

test('under forced colors, the chosen completion stands out', async () => {
  const prepare = async (page) =>
    (await page.createCDPSession()).send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
  const page = await visit('<gap-flight-workshop step="flap"></gap-flight-workshop>', { prepare });
  await enter(page, '');
  await page.keyboard.type('game.');
  await found(page, '>>> [role=option]');
  // The list ignores keys for a moment after it opens.
  await page.evaluate(() => (Date.now = () => Number.MAX_SAFE_INTEGER));
  await page.keyboard.press('ArrowDown');
  await found(page, '>>> [role=option][aria-selected]');
  const colors = await page.$$eval('>>> [role=option]', (options) =>
    options.map((option) =>
      getComputedStyle(option).backgroundColor.replace(/rgba.*, 0\)/, 'none'),
    ),
  );
  assert.ok(await page.evaluate(() => matchMedia('(forced-colors: active)').matches));
  assert.deepEqual([colors[0] === 'none', colors[1]], [false, 'none']);
});
