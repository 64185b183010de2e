import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  assertNoSidewaysScroll,
  assertReadingBeside,
  documentOf,
  flyTo,
  found,
  rendered,
  ROOT,
  sendFrames,
  snapshotOf,
  snippetFromBuilder,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const context = useBrowser();
const SCRIPT = '<script src="/gap-flight.js"></script>';
const GAME = '<gap-flight></gap-flight>';
const WITH_READING =
  '<gap-flight><gap-flight-reading slot="reading"></gap-flight-reading></gap-flight>';
const ARTICLE = '<p>Some words of the article, to be pushed about.</p>'.repeat(80);
const STRICT = {
  'content-security-policy':
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
};

const visit = (body, { head, headers, ...options } = {}) =>
  context.open(context.site.publish(documentOf(body, head), { headers }), options);
const pictureOf = (page) => page.$eval('gap-flight >>> canvas', (canvas) => canvas.toDataURL());

test('loading the script again is harmless, as classic, as a module or as the other bundle', async () => {
  const scripts = [
    'src="/gap-flight.game.js"',
    'src="/gap-flight.js"',
    'type="module" src="/gap-flight.js"',
    'src="/gap-flight.game.js"',
    'type="module" src="/gap-flight.game.js"',
  ];
  const page = await visit(
    scripts.map((script) => `<script ${script}></script>`).join('') + WITH_READING,
  );
  await assertReadingBeside(page);
  await flyTo(page);
});

for (const file of ['gap-flight.js', 'gap-flight.game.js']) {
  test(`${file} is one request, keeps Lit's notice, and leaks no name but Lit's`, async () => {
    const source = readFileSync(`${ROOT}/dist/${file}`, 'utf8');
    assert.match(source, /^\/\*!.*MIT.*the Gap Flight contributors.*Google LLC.*BSD-3-Clause/);
    // Joined as an optimizer would, between scripts that own every short name.
    const names = [...'$_abcdefghijklmnopqrstuvwxyz'];
    const joined = `const before = Object.keys(window), ${names.map((name) => `${name} = 1`)}\n${source}(() => {
      window.report = [Object.keys(window).filter((name) => !before.includes(name)), ${names.join(' * ')}];
    })()`;
    context.site.publish(joined, { path: '/joined.js' });
    const page = await visit(`<script src="/joined.js"></script>${GAME}`);
    const [added, product] = await page.evaluate(() => window.report);
    assert.deepEqual(
      added.filter((name) => !/^(lit|reactiveElement)/.test(name)),
      [],
    );
    assert.equal(product, 1);
    assert.equal(page.requests.filter((url) => !url.endsWith('.ico')).length, 2);
  });
}

test('the script works from another origin, in a page that is not UTF-8', async () => {
  const script = `<script src="${context.site.origin.replace('127.0.0.1', 'localhost')}/gap-flight.js"></script>`;
  const page = await visit(script + GAME, {
    headers: { 'content-type': 'text/html; charset=windows-1252' },
  });
  assert.equal(await textOf(page, 'gap-flight >>> [part~=flap]'), 'Flap ↑');
});

test('a self-closed tag leaves the rest of the article visible', async () => {
  const page = await visit(`${SCRIPT}<gap-flight /><p id="rest">The rest</p>`);
  assert.ok(await page.$eval('#rest', (rest) => rest.checkVisibility() && rest.offsetHeight > 0));
});

test('the layout follows children that come late, and stray paragraphs open no column', async () => {
  const page = await visit(`${SCRIPT}<gap-flight><p></p><p slot="reading"></p></gap-flight>`);
  assert.equal(
    await page.$eval('gap-flight >>> [part=reading]', ({ offsetWidth }) => offsetWidth),
    0,
  );
  await page.$eval('gap-flight', (game) =>
    game.insertAdjacentHTML('beforeend', '<p slot="reading">Late</p>'),
  );
  await assertReadingBeside(page);
});

test("Space does not scroll the page, and the host's hotkeys do not fire", async () => {
  const page = await visit(
    `${SCRIPT}${GAME}${ARTICLE}<script>onkeydown = onkeyup = () => { document.title = 'Turned' }</script>`,
  );
  await page.click('gap-flight >>> [part~=start]');
  for (const key of ['Space', 'p', 'ArrowUp']) await page.keyboard.press(key);
  await rendered(page);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.title]), [0, 'Test']);
  assert.equal((await snapshotOf(page)).state, 'paused');
});

test('120 Hz is not twice the speed, and the backing size follows zoom', async () => {
  const page = await visit(SCRIPT + GAME);
  await page.click('gap-flight >>> [part~=start]');
  await sendFrames(page, 61, 1000 / 120);
  assert.equal((await snapshotOf(page)).tick, 50);
  for (const deviceScaleFactor of [2, 1.25]) {
    await page.setViewport({ width: 900 + 4 * deviceScaleFactor, height: 900, deviceScaleFactor });
    await rendered(page);
    assert.equal(
      await page.$eval('gap-flight >>> canvas', ({ width }) => width),
      520 * deviceScaleFactor,
    );
  }
});

test('a move keeps the run, and a clone is one fresh game with one reading copy', async () => {
  const page = await visit(`${SCRIPT}<main><div class="gap-flight" data-reading></div></main>`);
  await page.$eval('gap-flight', (game) => (game.step(20), game.parentElement.append(game)));
  assert.equal((await snapshotOf(page)).tick, 20);
  await page.$eval('main', (main) => main.replaceWith(main.cloneNode(true)));
  await rendered(page);
  assert.equal((await snapshotOf(page)).tick, 0);
  for (const selector of ['gap-flight', 'gap-flight >>> canvas', 'gap-flight-reading >>> h2']) {
    assert.equal((await page.$$(selector)).length, 1, selector);
  }
});

test('a strict CSP with Trusted Types sees no violation, even from a second copy', async () => {
  const everything = '<div class="gap-flight" data-reading data-lab data-inspector></div>';
  const page = await visit(SCRIPT + everything + SCRIPT, {
    headers: STRICT,
  });
  await flyTo(page);
  await page.click('gap-flight-lab >>> #matrix button');
  assert.equal(
    await page.$eval('gap-flight >>> canvas', ({ width, height }) =>
      Math.round((3 * width) / height),
    ),
    4,
  );
});

test('values keep updating after a translator has replaced every text node', async () => {
  const page = await visit(SCRIPT + GAME);
  await page.$eval('gap-flight', ({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data }) => data.trim())) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });
  await page.$eval('gap-flight', (game) => game.step(100));
  assert.match(await textOf(page, 'gap-flight >>> [part=status]'), /Lost.*0\.75 s.*224\.5.*pair 1/);
  assert.match(await textOf(page, 'gap-flight >>> [part=prompt]'), /Hit the floor/);
  assert.match(await textOf(page, 'gap-flight >>> [aria-live]'), /hit the floor/);
});

test('dir="rtl" leaves the field as it is, and the minus sign on the left', async () => {
  const figure = '<gap-flight replay="0" at="10"></gap-flight>';
  const expected = await pictureOf(await visit(SCRIPT + figure));
  const page = await visit(`${SCRIPT}<div dir="rtl">${figure}</div>`);
  assert.equal(await pictureOf(page), expected);
  const [minus, digit] = await page.$eval(
    'gap-flight >>> .facts :last-child > dd span',
    ({ firstChild }) =>
      [0, 1].map((index) => {
        const range = new Range();
        range.setStart(firstChild, index);
        range.setEnd(firstChild, index + 1);
        return range.getBoundingClientRect().left;
      }),
  );
  assert.ok(minus < digit);
});

test('the documented snippet shifts the layout by less than 0.02, however late the script', async () => {
  const documented = readFileSync(`${ROOT}/README.md`, 'utf8').match(/```html\n(.*?)```/s)[1];
  const source = readFileSync(`${ROOT}/dist/gap-flight.js`);
  const built = await snippetFromBuilder(context, 'html', { reading: true });
  const shiftOf = async (snippet, width) => {
    // The script is held back until the page has been painted without it.
    let release;
    context.site.publish(source, {
      path: '/late.js',
      held: new Promise((done) => (release = done)),
    });
    const prepare = (page) => page.exposeFunction('painted', release);
    const watch = `<script>new PerformanceObserver(() => painted()).observe({ type: 'paint', buffered: true })</script>`;
    const page = await visit(
      `<h1>Title</h1>${watch}${snippet.replace(/\/gap-flight(\.game)?\.js/, '/late.js')}${ARTICLE}`,
      { width, prepare },
    );
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
  };
  for (const [snippet, width] of [
    [documented, 360],
    [documented, 900],
    [built, 900],
  ]) {
    assert.ok((await shiftOf(snippet, width)) < 0.02);
  }
  assert.ok(
    (await shiftOf(documented.replace('<script', '<script defer'), 900)) > 0.02,
    'a deferred script is seen to shift it',
  );
});

test('a still prints with its label, from a place that the screen has never laid out', async () => {
  const still =
    '<gap-flight at="20" data-controls="none"><gap-flight-label on="310 120">At the far right</gap-flight-label></gap-flight>';
  const page = await visit(
    `${SCRIPT}${ARTICLE}<div style="content-visibility: auto">${still}</div><div class="paper">${still}</div><details>${still}</details>`,
    { head: '<style>@media screen { .paper { display: none } }</style>' },
  );
  await page.evaluate(() => {
    addEventListener('beforeprint', () => (document.querySelector('details').open = true));
    const printed = (game) => {
      const canvas = game.shadowRoot.querySelector('canvas');
      const label = game.firstElementChild.shadowRoot.querySelector('[part=label]');
      const flyer = [canvas.width * 0.225, (canvas.height * 128) / 240, 1, 1];
      return [
        canvas.getContext('2d').getImageData(...flyer).data[3],
        label.getBoundingClientRect().right < canvas.getBoundingClientRect().right,
      ];
    };
    matchMedia('print').onchange = () =>
      (window.onPaper ??= [...document.querySelectorAll('gap-flight')].map(printed));
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => window.onPaper), Array(3).fill([255, true]));
});

test('the field and the reading copy print, and the buttons do not', async () => {
  const page = await visit(SCRIPT + ARTICLE + WITH_READING);
  await page.emulateMediaType('print');
  const shown = (selector) => page.$eval(selector, (node) => node.checkVisibility());
  assert.deepEqual(
    await Promise.all(
      ['gap-flight >>> canvas', 'gap-flight-reading', 'gap-flight >>> button'].map(shown),
    ),
    [true, true, false],
  );
});

test("the host's CSS leaves it legible and playable", async () => {
  const head = `<style>
    html { font-size: 62.5% }
    * { margin: 0; padding: 0; line-height: 3; text-align: center; box-sizing: content-box }
    button, canvas, dl { display: none !important }
    main { transform: scale(0.8) rotate(2deg) }
  </style>`;
  const page = await visit(`${SCRIPT}<main>${GAME}</main>`, { head, width: 360 });
  const sizes = await page.$$eval('gap-flight >>> :is(button, dt, dd)', (nodes) =>
    nodes.map((node) => parseFloat(getComputedStyle(node).fontSize)),
  );
  assert.ok(Math.min(...sizes) >= 12);
  await assertNoSidewaysScroll(page);
  await flyTo(page);
});

test('the field and the controls fit a short screen', async () => {
  const page = await visit(SCRIPT + GAME, { width: 480, height: 320 });
  const box = (name) =>
    page.$eval(`gap-flight >>> [part=${name}]`, (node) => node.getBoundingClientRect().toJSON());
  assert.ok((await box('controls')).bottom - (await box('field')).top <= 320);
});

test('forced colors reach the canvas', async () => {
  const page = await visit(`${SCRIPT}<gap-flight at="60"></gap-flight>`);
  const session = await page.createCDPSession();
  await session.send('Emulation.setEmulatedMedia', {
    features: [{ name: 'forced-colors', value: 'active' }],
  });
  await rendered(page);
  await rendered(page);
  const block = await page.$eval('gap-flight >>> canvas', (canvas) => [
    ...canvas.getContext('2d').getImageData(canvas.width * 0.92, 10, 1, 1).data,
  ]);
  assert.deepEqual(block, [0, 0, 0, 255]);
});

test("a page that still has a tag for the lab's former script has its lab", async () => {
  const [lab, former] = [
    '<gap-flight-lab only="gap"></gap-flight-lab>',
    '<script src="/gap-flight.lab.js"></script>',
  ];
  for (const body of [former + SCRIPT + lab, lab + SCRIPT + former]) {
    const page = await visit(body);
    await found(page, 'gap-flight-lab >>> #gap-y');
    assert.equal(await page.$('[data-missing]'), null);
    assert.match(page.errors.splice(0).join('\n'), /^Failed to load resource.*404.*$/);
  }
});
