// A figure and its text on a phone, and figure links among a real page's furniture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { documentOf, rendered, snapshotOf, useBrowser } from '../support/site.mjs';

const context = useBrowser();
const PHONE = { width: 360, height: 640, hasTouch: true };
const SPACER = '<div style="height: 2000px"></div>';
const open = (body, options, { style = '', hash = '', script = 'gap-flight.js' } = {}) =>
  context.open(
    context.site.publish(
      documentOf(
        `<script src="/${script}"></script>${body}`,
        `<meta name="viewport" content="width=device-width"><style>${style}</style>`,
      ),
    ) + hash,
    options,
  );
const boxOf = (page, selector) =>
  page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());
const fieldOf = (page) => boxOf(page, 'gap-flight >>> [part=field]');
const scrollOf = (page) => page.evaluate(() => scrollY);
async function scrollTo(page, selector, top) {
  await page.$eval(
    selector,
    (node, top) => scrollBy(0, node.getBoundingClientRect().top - top),
    top,
  );
  await rendered(page);
}

const paragraphs = Array.from(
  { length: 8 },
  (_, index) =>
    `<h2 id="h${index}">Part ${index}</h2><p id="p${index}" style="height: 500px">
    <a href="#fig?at=${10 + index}">first</a> <a href="#fig?at=${50 + index}">second</a> <a href="#h2">back</a></p>`,
).join('');
const article = (attributes = '', children = '') =>
  `<gap-flight id="fig" ${attributes}>${children}<div slot="reading">${paragraphs}</div></gap-flight>${SPACER}`;

for (const script of ['gap-flight.js', 'gap-flight.game.js'])
  test(`on a phone the field alone stays above the text, and no link leaves the sentence: ${script}`, async () => {
    const page = await open(article(), PHONE, {
      script,
      style: 'body { background: #123; color: #fff }',
    });
    await scrollTo(page, '#p6', 400);
    const field = await fieldOf(page);
    const placeOfSentence = async () => Math.round((await boxOf(page, '#p6')).top);
    assert.ok(field.top >= 0 && field.bottom <= 0.4 * PHONE.height, JSON.stringify(field));
    assert.ok((await boxOf(page, 'gap-flight >>> [part=controls]')).bottom < 0);
    const cover = await page.$eval(
      'gap-flight >>> .stage',
      (stage) => getComputedStyle(stage).backgroundColor,
    );
    assert.equal(cover, 'rgb(17, 34, 51)');

    await page.tap('#p6 a');
    await rendered(page);
    assert.deepEqual([(await snapshotOf(page)).tick, await placeOfSentence()], [16, 400]);
    await page.touchscreen.tap(180, 120);
    assert.deepEqual([(await snapshotOf(page)).state, await placeOfSentence()], ['running', 400]);

    await page.tap('#p6 a:last-child');
    await rendered(page);
    const heading = await boxOf(page, '#h2');
    assert.ok(heading.top >= field.bottom && heading.top < field.bottom + 30, `${heading.top}`);

    await scrollTo(page, '#p3', 100);
    await page.$eval('#p4 a', (link) => link.focus({ preventScroll: true }));
    await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    assert.ok((await boxOf(page, '#p3 a:last-child')).top >= field.bottom);
  });

test('a pinned field hides text that came after its first render', async () => {
  const page = await open('<gap-flight></gap-flight>', PHONE, {
    style: 'body { background: #fed }',
  });
  await page.$eval('gap-flight', (game) => (game.innerHTML = '<p slot="reading">Late</p>'));
  await rendered(page);
  const cover = await page.$eval('>>> .stage', (stage) => getComputedStyle(stage).backgroundColor);
  assert.equal(cover, 'rgb(255, 238, 221)');
});

test("many games on a slow device render in turn, and their live values keep the page's color", async () => {
  const figure =
    '<gap-flight at="9"><p slot="caption"><gap-flight-value name="y"></gap-flight-value></p></gap-flight>';
  // Each look at the clock takes 15 ms, and each later task waits for the test.
  const slowDown = () => {
    let now = 0;
    window.tasks = [];
    performance.now = () => (now += 15);
    window.setTimeout = (task) => window.tasks.push(task);
  };
  const page = await open('', { prepare: (page) => page.evaluateOnNewDocument(slowDown) });
  const countRendered = async () => (await page.$$('>>> [part=field]')).length;
  await page.$eval('body', (body, markup) => (body.innerHTML = markup), figure.repeat(8));
  await rendered(page);
  const first = await countRendered();
  await page.evaluate(() => window.tasks.forEach((task) => task()));
  await rendered(page);
  const colors = await page.$$eval('gap-flight-value', (all) =>
    all.map((each) => getComputedStyle(each).color),
  );
  assert.deepEqual(
    [first > 0 && first < 8, await countRendered(), [...new Set(colors)]],
    [true, 8, ['rgb(0, 0, 0)']],
  );
});

test('a label stays with a pinned field', async () => {
  const page = await open(
    article('at="0"', '<div><gap-flight-label>Here</gap-flight-label></div>'),
    PHONE,
  );
  const offset = async () =>
    (await boxOf(page, 'gap-flight-label >>> [part=label]')).top - (await fieldOf(page)).top;
  await page.evaluate(() => new Promise((done) => setTimeout(done)));
  await rendered(page);
  const before = await offset();
  await scrollTo(page, '#p5', 400);
  assert.equal(await offset(), before);
});

for (const options of [PHONE, { width: 1000, height: 640 }])
  test(`follow applies and marks the first link of each paragraph, at ${options.width} px`, async () => {
    const page = await open(`${SPACER}${article('follow at="1"')}`, options);
    const stateOf = async () => [
      (await snapshotOf(page)).tick,
      await page.$$eval('[aria-current]', (links) => links.map(({ hash }) => hash).join()),
    ];
    const history = await page.evaluate(() => window.history.length);
    await scrollTo(page, '#p3', 200);
    assert.deepEqual(await stateOf(), [13, '#fig?at=13']);
    await scrollTo(page, '#p3', 500);
    assert.deepEqual(await stateOf(), [12, '#fig?at=12']);
    assert.deepEqual(
      await page.$eval('#fig', ({ shadowRoot }) => [
        window.history.length,
        location.hash,
        shadowRoot.querySelector('[aria-live]').textContent,
      ]),
      [history, '', ''],
    );

    // The reader's own choice stands until the next paragraph.
    await page.click('#p3 a + a');
    await rendered(page);
    await scrollTo(page, '#p3', 490);
    assert.deepEqual(await stateOf(), [53, '#fig?at=53']);

    await page.$eval('#fig', (game) => game.resume());
    await scrollTo(page, '#p5', 200);
    assert.deepEqual(await stateOf(), [53, '#fig?at=53']);
    await page.$eval('#fig', (game) => game.pause());
    await scrollTo(page, '#p0', 630);
    assert.deepEqual(await stateOf(), [1, '']);
  });

test('our own reading copy works with follow', async () => {
  const page = await open(
    '<gap-flight follow><gap-flight-reading slot="reading"></gap-flight-reading></gap-flight>',
    PHONE,
  );
  await scrollTo(page, 'gap-flight-reading >>> a[href*="start-y=79"]', 385);
  assert.equal(
    await page.$eval('gap-flight', (game) => game.measures().verdict),
    '1 px into the upper block',
  );
});

for (const [before, after] of [
  ['<details><summary>More</summary>', '</details>'],
  ['<div hidden="until-found">', '</div>'],
])
  test(`a figure link opens ${before}`, async () => {
    const figure = `${SPACER}${before}<gap-flight id="fig"></gap-flight>${after}${SPACER}`;
    for (const hash of ['#fig?at=7', '']) {
      const page = await open(`<a href="#fig?at=7">Go</a>${figure}`, {}, { hash });
      if (!hash) await page.click('a');
      await rendered(page);
      const { top, bottom } = await fieldOf(page);
      assert.ok(top >= 0 && bottom > 300 && bottom <= 901, `${top} to ${bottom}`);
      assert.equal(await page.$eval('#fig', (game) => game.checkVisibility()), true);
    }
  });

for (const style of [
  '@media screen { :target { scroll-margin-top: 64px } }',
  '[id] { scroll-margin-top: 4rem }',
  'html { scroll-padding-top: 64px }',
  'html { --gap-flight-sticky-top: 64px }',
  'html { --gap-flight-sticky-top: 64px; scroll-padding-top: 64px }',
])
  test(`a figure link leaves room for a header once, with ${style}`, async () => {
    const page = await open(
      `${SPACER}<gap-flight id="fig"></gap-flight>${SPACER}<a href="#fig?at=7">Go</a>`,
      {},
      { style },
    );
    await page.click('a');
    await rendered(page);
    assert.equal(Math.round((await fieldOf(page)).top), 64);
  });

test('a field and its slider fit a short screen together', async () => {
  const page = await open('<gap-flight data-controls="scrub"></gap-flight>', {
    width: 640,
    height: 300,
  });
  assert.ok((await boxOf(page, '>>> [part=slider]')).bottom <= 300);
});

test('a linked still has a small prompt, and no close-up cuts its score', async () => {
  const views = ['0 72 320 20', '0 60 320 48', '60 70 24 18', '60 0 20 240'];
  const page = await open(
    `<gap-flight id="fig" replay="30"></gap-flight>${views.map((view) => `<gap-flight at="0" view="${view}"></gap-flight>`).join('')}`,
    PHONE,
    { hash: '#fig?at=40' },
  );
  const [field, prompt] = [await fieldOf(page), await boxOf(page, 'gap-flight >>> [part=prompt]')];
  assert.ok(prompt.width * prompt.height < 0.03 * field.width * field.height);
  const cut = await page.$$eval('gap-flight', (games) =>
    games.flatMap(({ shadowRoot, view }) => {
      const [field, score] = ['field', 'score'].map((name) =>
        shadowRoot.querySelector(`[part=${name}]`).getBoundingClientRect(),
      );
      return score.width && (score.bottom > field.bottom || score.right > field.right)
        ? [view]
        : [];
    }),
  );
  assert.deepEqual(cut, []);
});

test('a finger drags a handle without scrolling, and scrolls from anywhere else on the field', async () => {
  const page = await open(
    `<gap-flight start-pair-x="200" at="0" movable="flyer pair" data-controls="none"></gap-flight>${SPACER}`,
    PHONE,
    { style: 'html { --gap-flight-width: 320px }' },
  );
  const field = await fieldOf(page);
  const swipe = async (x, y, across, down) => {
    const at = (share) => [field.left + x + share * across, field.top + y + share * down];
    await page.touchscreen.touchStart(...at(0));
    for (let step = 1; step <= 8; step++) await page.touchscreen.touchMove(...at(step / 8));
    await page.touchscreen.touchEnd();
    await rendered(page);
    return [await page.$eval('gap-flight', ({ tuning }) => tuning), (await scrollOf(page)) > 0];
  };
  // Beside the flyer, but within its 44 px.
  assert.deepEqual(await swipe(88, 120, 0, -60), [{ startY: 52 }, false]);
  assert.deepEqual(await swipe(218, 200, -50, 0), [{ startY: 52, startPairX: 150 }, false]);
  assert.deepEqual(await swipe(280, 200, 0, -120), [{ startY: 52, startPairX: 150 }, true]);
});
