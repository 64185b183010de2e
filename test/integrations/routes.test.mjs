import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  assertReadingBeside,
  documentOf,
  flyTo,
  found,
  noticesOf,
  openGroups,
  optionsOf,
  scriptsOf,
  sendFrames,
  snapshotOf,
  rendered,
  snippetFromBuilder,
  textOf,
  useBrowser,
} from '../support/site.mjs';

import {
  assertBrickPose,
  assertFigure,
  BRICK_POSE_CHOICES,
  assertWorkshop,
  FIGURE_CHOICES,
} from './figure.mjs';

const context = useBrowser();
const visit = (body) => context.open(context.site.publish(documentOf(body)));

test('a placeholder becomes a game, with its link as the fallback and the rest as reading', async () => {
  const page = await visit(`<script src="/gap-flight.game.js"></script>
    <div class="gap-flight" data-gravity="390" data-pairSpeed="90" data-onclick="alert(1)">
    <p></p><p><a href="/play.html">Play</a></p>See <a href="/">this</a>.</div>`);
  const game = await page.$eval('gap-flight', (node) => [
    node.getAttributeNames(),
    [...node.children].map(({ slot, textContent }) => `${slot}: ${textContent.trim()}`),
  ]);
  assert.deepEqual(game, [
    ['gravity', 'pairspeed'],
    ['reading: See this.', 'fallback: Play'],
  ]);
  assert.match((await noticesOf(page)).join(), /write pair-speed/);
  await assertReadingBeside(page);
});

test('a placeholder inside an editor is left as it is', async () => {
  const page = await visit(
    '<script src="/gap-flight.js"></script><div contenteditable><div class="gap-flight"></div></div>',
  );
  assert.equal(await page.$('gap-flight'), null);
});

test('play.html is set up by its query, even one that an editor has escaped', async () => {
  const page = await context.open(
    '/play.html?gravity=390&amp;flap-velocity=%E2%88%92175&reading&utm_source=x',
  );
  const { gravity, flapVelocity } = await optionsOf(page);
  assert.deepEqual([gravity, flapVelocity, await noticesOf(page)], [390, -175, []]);
  assert.equal(page.requests.length, 1);
  await assertReadingBeside(page);
  await assertAccessible(page);
});

test('play.html treats its query as text', async () => {
  const markup = '"><img src=x onerror=alert(1)>';
  const query = new URLSearchParams({
    gravity: markup,
    game: markup,
    onclick: 'alert(1)',
    [markup]: '1',
  });
  const page = await context.open(`/play.html?${query}`);
  assert.deepEqual(await page.$eval('gap-flight', (game) => game.getAttributeNames()), ['gravity']);
  assert.equal(await page.$('>>> img'), null);
  assert.match((await noticesOf(page)).join(), /<img src=x/);
  assert.match(await textOf(page, 'div.gap-flight > p'), /<img src=x.*game takes one of/);
});

test("the builder's iframe plays inside its sandbox, with no scroll bar of its own", async () => {
  const snippet = await snippetFromBuilder(context, 'iframe', {
    gravity: '390',
    folder: context.site.origin,
  });
  assert.match(snippet, /play\.game\.html.*sandbox="allow-scripts"/);
  const page = await visit(snippet.replace(' loading="lazy"', ''));
  const frame = await (await page.$('iframe')).contentFrame();
  assert.equal((await optionsOf(frame)).gravity, 390);
  assert.ok(await frame.$eval('html', (html) => html.scrollHeight <= html.clientHeight));
  await flyTo(frame);
});

test('the builder shows the game live, and copies its text', async () => {
  await context.browser
    .defaultBrowserContext()
    .overridePermissions(context.site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const page = await context.open('/builder.html');
  await openGroups(page);
  await page.type('[name=spawn-interval]', '1,8');
  await page.click('[name=lab]');
  await rendered(page);
  assert.equal((await optionsOf(page)).spawnInterval, 1.8);
  assert.ok(await page.$('#preview gap-flight-lab'));
  await page.click('#copy');
  while (!(await textOf(page, '#copied'))) await rendered(page);
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `<figure style="margin-inline: 0">
<script src="/gap-flight.js"></script>
<gap-flight spawn-interval="1.8">
<p slot="fallback"><a href="/play.html?spawn-interval=1.8&amp;lab=true">Play Gap Flight</a></p>
</gap-flight>
</figure>
<div><gap-flight-lab></gap-flight-lab></div>`,
  );
});

test('the builder gives no text for bad input, and keeps a folder as text', async () => {
  for (const choices of [
    { gravity: 'heavy' },
    { folder: 'javascript:alert(1)' },
    { folder: 'example.com/js' },
  ]) {
    assert.equal(await snippetFromBuilder(context, 'html', choices), '');
  }
  assert.equal(await snippetFromBuilder(context, 'iframe'), '', 'an iframe needs a full address');
  const snippet = await snippetFromBuilder(context, 'html', { folder: '/a "b"><i>/gap-flight.js' });
  assert.ok(snippet.includes('<script src="/a%20%22b%22%3E%3Ci%3E/gap-flight.game.js">'));
});

test('the brick game goes by tag, by placeholder and by link', async () => {
  const choices = { game: 'bricks', 'playback-rate': '0,5' };
  const snippets = [
    await snippetFromBuilder(context, 'html', choices),
    await snippetFromBuilder(context, 'div', choices),
  ];
  const article = await visit(snippets.join(''));
  const linked = await context.open(await article.$eval('a', ({ href }) => href));
  const ratesOn = (page) =>
    page.$$eval('gap-flight-bricks', (games) => games.map(({ playbackRate }) => playbackRate));
  assert.deepEqual([await ratesOn(article), await ratesOn(linked)], [[0.5, 0.5], [0.5]]);
});

test('a brick figure keeps its moment and its live label, by tag, by placeholder and by link', async () => {
  const choices = {
    game: 'bricks',
    replay: '23:right 45:right',
    at: '120',
    show: 'contact',
    label1: 'A brick',
    'label1-live': 'Brick {last-brick} of {bricks-left}',
    'label1-on': 'brick12',
  };
  const assertMoment = async (page) => {
    const { tick, paddle } = await page.$eval('gap-flight-bricks', ({ snapshot }) => snapshot);
    const label = await textOf(page, 'gap-flight-label >>> [part=label]');
    assert.deepEqual([tick, paddle, label], [120, 200, 'Brick 12 of 11']);
    assert.deepEqual(await noticesOf(page), []);
  };
  for (const route of ['html', 'div']) {
    const page = await visit(
      `<script src="/gap-flight.js"></script>${await snippetFromBuilder(context, route, choices)}`,
    );
    await assertMoment(page);
    await assertMoment(await context.open(await page.$eval('a', ({ href }) => href)));
  }
});

test('the builder captures a game of bricks that is played in it', async () => {
  const page = await context.open('/builder.html', { width: 1100 });
  await page.click('button::-p-text(A bounce)');
  await page.click('#play');
  await rendered(page);
  for (const key of ['Space', 'ArrowRight']) {
    await page.keyboard.press(key);
    await sendFrames(page, 31);
  }
  const played = await snapshotOf(page, 'gap-flight-bricks');
  await page.click('#still');
  await rendered(page);
  assert.match(await page.$eval('#snippet', ({ value }) => value), /replay="30:right"/);
  assert.deepEqual(await snapshotOf(page, 'gap-flight-bricks'), { ...played, state: 'paused' });
});

test('a frozen figure and its inspector go by tag and by placeholder', async () => {
  const choices = { replay: '29, 123, 217, 309, 379', at: '418', inspector: true };
  for (const route of ['html', 'div']) {
    const snippet = await snippetFromBuilder(context, route, choices);
    const page = await visit(`<script src="/gap-flight.js"></script>${snippet}`);
    assert.match(await textOf(page, 'gap-flight-inspector >>> #loss'), /between ticks 417 and 418/);
    await assertReadingBeside(page);
  }
});

test('every route reads a slip as meant, or names it', async () => {
  const page = await visit(`<script src="/gap-flight.js"></script>
    <div class="gap-flight" gravity="390" data-gap-heigth="9" data-replay=29 123 data-name="x" data-testid="y"></div>`);
  assert.equal((await optionsOf(page)).gravity, 390);
  assert.match(
    (await noticesOf(page)).join(),
    /^gap-heigth.*write gap-height.*,replay="29".*straight quotes[^,]*,[^,]*, or auto\.$/,
  );
  assert.equal(await page.$('div.gap-flight > p'), null);

  const linked = await context.open('/play.html?readng=true&gravty=300&fbclid=1');
  assert.match(await textOf(linked, 'div.gap-flight > p:first-child'), /write reading/);
  assert.match((await noticesOf(linked)).join(), /write gravity/);
});

test('the small script names the one to load for a tag or an extra, until that one comes', async () => {
  const page = await visit(`<script src="/gap-flight.game.js"></script>
    <div class="gap-flight" data-inspector></div><gap-flight-bricks></gap-flight-bricks>`);
  const named = () =>
    page.$eval('body', ({ innerText }) => innerText.match(/<.*?> needs the script \S+/g));
  assert.deepEqual(await named(), [
    '<gap-flight-inspector> needs the script gap-flight.js,',
    '<gap-flight-bricks> needs the script gap-flight.js,',
  ]);
  await page.addScriptTag({ url: '/gap-flight.js' });
  assert.equal(await named(), null);
});

test("the builder's iframe has no border, takes the site's theme, fits a short screen, and can copy", async () => {
  const choices = { folder: context.site.origin, theme: 'dark', inspector: true, at: '20' };
  const snippet = await snippetFromBuilder(context, 'iframe', choices);
  const page = await context.open(
    context.site.publish(documentOf(snippet.replace(' loading="lazy"', ''))),
    { width: 844, height: 390 },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  assert.equal(await page.$eval('iframe', ({ clientTop }) => clientTop), 0);
  assert.equal(
    await frame.$eval('body', (body) => getComputedStyle(body).backgroundColor),
    'rgb(21, 23, 28)',
  );
  const { y, height } = await (await frame.$('gap-flight >>> [part=controls]')).boundingBox();
  assert.ok(y + height <= 390 + 8, `the controls end at ${y + height}`);

  await frame.$eval('gap-flight-inspector >>> #copy button', (button) => button.scrollIntoView());
  await rendered(frame);
  await frame.click('gap-flight-inspector >>> #copy button');
  while (!(await textOf(frame, 'gap-flight-inspector >>> #copy [role=status]')))
    await rendered(frame);
  assert.equal(
    await textOf(frame, 'gap-flight-inspector >>> #copy [role=status]'),
    'Copied the tag.',
  );
});

test('the builder writes a seed for a figure under random rules, and keeps all after Back', async () => {
  const page = await context.open('/builder.html', {
    // A page that is kept alive in the cache would prove nothing.
    prepare: (page) => page.evaluateOnNewDocument(() => addEventListener('unload', () => {})),
  });
  await openGroups(page);
  await page.select('[name=rules]', 'cells');
  await page.type('[name=at]', '9');
  const snippet = () => page.$eval('#snippet', ({ value }) => value);
  const before = await snippet();
  assert.match(before, /rules="cells" seed="\d+" at="9"/);
  await page.goto(`${context.site.origin}/play.html`);
  await page.goBack();
  assert.deepEqual(
    [await snippet(), await page.$eval('[name=at]', ({ value }) => value)],
    [before, '9'],
  );
});

test('a figure keeps every attribute, its caption and its parts, by tag, by placeholder and by link', async () => {
  const caption = 'A <b>clip</b> & {{ more }} [x]';
  for (const route of ['html', 'div', 'iframe']) {
    const choices = { ...FIGURE_CHOICES, caption, folder: context.site.origin };
    if (route === 'iframe') delete choices['flyer-src'];
    const snippet = await snippetFromBuilder(context, route, choices);
    const page = await visit(
      `<script src="/gap-flight.js"></script>${snippet.replace(' loading="lazy"', '')}`,
    );
    assert.equal(await textOf(page, '[slot=caption], p > em'), caption);
    const frame = route === 'iframe' ? await (await page.$('iframe')).contentFrame() : page;
    await assertFigure(frame, route !== 'iframe');
  }
});

test('play.html fetches no picture for a link, however it is spelled', async () => {
  for (const name of ['flyer-src', 'FLYER-SRC', 'data-flyer-src', 'amp;flyer-src', 'flyersrc']) {
    const page = await context.open(`/play.html?from-query=&${name}=/spy.png`);
    assert.deepEqual(
      [page.requests.length, await page.$eval('gap-flight', ({ flyerSrc }) => flyerSrc)],
      [1, null],
    );
  }
  assert.match(
    await textOf(await context.open('/play.html?flyer-src=a.png'), 'div > p'),
    /a link cannot set that/,
  );
});

test('the builder starts from a preset, and captures a flight that is played in it', async () => {
  const page = await context.open('/builder.html', { width: 1100 });
  const tag = () => page.$eval('#snippet', ({ value }) => value.match(/<gap-flight .*>/)[0]);
  await page.click('button::-p-text(A game)');
  assert.equal(await tag(), '<gap-flight gaps="random" data-controls="compact" look="scenic">');
  await page.click('#play');
  await rendered(page);
  for (const frames of [31, 60]) {
    await page.keyboard.press('Space');
    await sendFrames(page, frames);
  }
  const played = await snapshotOf(page);
  await page.type('[name=caption]', 'Mine');
  await page.click('#still');
  await rendered(page);
  assert.match(
    await tag(),
    /gaps="random" seed="\d+" replay="30" at="90" data-controls="none" look="scenic"/,
  );
  assert.deepEqual(await snapshotOf(page), { ...played, state: 'paused' });
});

test('the preset for a bug flies a ghost, and a game with no bug keeps the small script', async () => {
  const page = await context.open('/builder.html', { width: 1100 });
  await page.click('button::-p-text(A bug)');
  await rendered(page);
  const heights = await page.$eval('gap-flight', (game) => {
    game.step(150);
    return [game, game.querySelector('gap-flight-ghost')].map(({ snapshot }) => snapshot.y);
  });
  assert.notEqual(heights[0], heights[1]);
  assert.deepEqual(await noticesOf(page), []);

  const snippet = await snippetFromBuilder(context, 'html', { bug: 'none' });
  assert.match(snippet, /gap-flight\.game\.js"[^]*bug="none"/);
  const small = await visit(
    '<script src="/gap-flight.game.js"></script><gap-flight bug="none"></gap-flight>',
  );
  assert.deepEqual(await noticesOf(small), []);
  await flyTo(small);
});

test("a preset keeps the author's own choices, a capture can be cancelled, and Copy stays in reach", async () => {
  const page = await context.open('/builder.html', { width: 1100, height: 650 });
  const tag = () => page.$eval('#snippet', ({ value }) => value.match(/<gap-flight .*>/)[0]);
  await openGroups(page);
  await page.type('[name=gravity]', '390');
  await page.type('[name=id]', 'fig');
  await page.click('[name=reading]');
  for (const name of ['A loop', 'One stage', 'Play a flight', 'Cancel'])
    await page.click(`button::-p-text(${name})`);
  assert.equal(
    await tag(),
    '<gap-flight id="fig" stages="fall flap" gravity="390" data-controls="compact">',
  );
  assert.match(await textOf(page, '#link'), /href="#fig\?at=/);
  assert.ok(await (await page.$('#copy')).isIntersectingViewport());
});

test('a captured flight outlasts a preset, presets do not pile up after a reload, and Keep is in view', async () => {
  const page = await context.open('/builder.html', { width: 1366, height: 700 });
  const tag = () => page.$eval('#snippet', ({ value }) => value.match(/<gap-flight .*>/)[0]);
  await page.click('button::-p-text(A bug)');
  await page.reload();
  await page.click('button::-p-text(A game)');
  assert.equal(await tag(), '<gap-flight gaps="random" data-controls="compact" look="scenic">');
  await page.type('[name=id]', 'fig');
  await page.click('#play');
  await rendered(page);
  for (const frames of [31, 60]) {
    await page.keyboard.press('Space');
    await sendFrames(page, frames);
  }
  const { seed } = await optionsOf(page);
  for (const selector of ['#still', 'gap-flight-inspector >>> input'])
    assert.ok(await (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 }), selector);
  await page.click('#still');
  await page.click('button::-p-text(A still)');
  await rendered(page);
  assert.match(await tag(), new RegExp(`gaps="random" seed="${seed}" replay="30" at="90"`));
  assert.match(await textOf(page, '#link'), /href="#fig\?at=90"/);
});

test('a width goes by tag, by placeholder and by link', async () => {
  for (const route of ['html', 'div', 'iframe']) {
    const snippet = await snippetFromBuilder(context, route, {
      width: '300',
      folder: context.site.origin,
    });
    const page = await visit(
      `<script src="/gap-flight.js"></script>${snippet.replace(' loading="lazy"', '')}`,
    );
    const frame = route === 'iframe' ? await (await page.$('iframe')).contentFrame() : page;
    assert.equal(
      await frame.$eval('gap-flight >>> [part=field]', (field) => field.offsetWidth),
      300,
    );
  }
});

test("the builder's iframe is just as tall as its figure needs, at any width and in German", async () => {
  for (const more of [
    { controls: 'none' },
    { controls: 'compact' },
    { lang: 'de' },
    { lang: 'de', width: '300' },
  ]) {
    const choices = { ...more, look: 'scenic', folder: context.site.origin };
    const snippet = await snippetFromBuilder(context, 'iframe', choices);
    const page = await visit(snippet.replace(' loading="lazy"', ''));
    const frame = await (await page.$('iframe')).contentFrame();
    const spares = [];
    for (const width of [296, 304, 360, 390, 420, 460, 500, 520, 540, 900]) {
      await page.setViewport({ width, height: 1000 });
      await rendered(page);
      await rendered(frame);
      spares.push(await frame.$eval('body', ({ offsetHeight }) => innerHeight - offsetHeight));
    }
    const least = Math.min(...spares);
    assert.ok(least >= 0 && least < 30, `${JSON.stringify(more)}: ${spares} px to spare`);
  }
});

test('a brick pose goes by tag, by placeholder and by link', async () => {
  for (const route of ['html', 'div']) {
    const snippet = await snippetFromBuilder(context, route, BRICK_POSE_CHOICES);
    const page = await visit(`<script src="/gap-flight.js"></script>${snippet}`);
    await assertBrickPose(page);
    await assertBrickPose(await context.open(await page.$eval('a', ({ href }) => href)));
  }
});

test('the builder keeps a pose that was dragged, and says why a ball cannot start in a brick', async () => {
  const page = await context.open('/builder.html', { width: 1100 });
  await page.click('button::-p-text(A pose)');
  await rendered(page);
  await page.focus('>>> [data-axes=y] input');
  await page.keyboard.press('ArrowDown');
  await page.click('#pose');
  await rendered(page);
  assert.match(
    await page.$eval('#snippet', ({ value }) => value),
    /start-y="80" start-pair-x="60"/,
  );
  assert.ok(await page.$('#pose:disabled'));

  await openGroups(page);
  await page.select('[name=game]', 'bricks');
  await page.type('[name=start-y]', '50');
  assert.match(await textOf(page, '#help-start-y'), /would overlap brick 7/);
});

test('a capture becomes a still, a loop or a game in any order, even if it ends in a crash', async () => {
  for (const [keep, frames, moment] of [
    ['#looped', 41, 40],
    ['#still', 200, 75],
  ]) {
    const page = await context.open('/builder.html', { width: 1100 });
    await page.click('#play');
    await rendered(page);
    await page.keyboard.press('Space');
    await sendFrames(page, frames);
    await page.click(keep);
    const EXPECTED = {
      'A still': [moment, null, false],
      'A loop': [0, moment, true],
      'A game': [null, null, false],
    };
    for (const preset of ['A still', 'A loop', 'A game', 'A still']) {
      await page.click(`button::-p-text(${preset})`);
      await rendered(page);
      const stretch = await page.$eval('gap-flight', ({ at, until, loop }) => [at, until, loop]);
      assert.deepEqual([stretch, await noticesOf(page)], [EXPECTED[preset], []], preset);
    }
  }
});

test("the builder's preview has the flyer's picture only where the pasted text does", async () => {
  const page = await context.open('/builder.html');
  await page.type('[name=flyer-src]', FIGURE_CHOICES['flyer-src']);
  await page.keyboard.press('Tab');
  const hasPicture = [];
  for (const route of ['html', 'iframe', 'hugo']) {
    await page.select('[name=route]', route);
    hasPicture.push(await page.$eval('#preview gap-flight', ({ flyerSrc }) => Boolean(flyerSrc)));
  }
  assert.deepEqual(hasPicture, [true, false, true]);
});

test('a workshop goes by tag, by placeholder and by iframe, where it can save its drafts', async () => {
  const scripts =
    '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js" defer></script>';
  for (const route of ['html', 'div', 'iframe']) {
    const snippet = await snippetFromBuilder(context, route, {
      workshop: true,
      folder: context.site.origin,
    });
    const page = await visit(
      (route === 'div' ? scripts : '') + snippet.replace(' loading="lazy"', ''),
    );
    const frame = route === 'iframe' ? await (await page.$('iframe')).contentFrame() : page;
    await assertWorkshop(frame);
    assert.doesNotMatch(await textOf(frame, 'gap-flight-workshop >>> .result'), /will not save/);
  }
});

test('a language goes by tag, by placeholder and by iframe, with its pack and no other', async () => {
  for (const route of ['html', 'div', 'iframe']) {
    const snippet = await snippetFromBuilder(context, route, {
      lang: 'fr',
      folder: context.site.origin,
    });
    const template =
      route === 'div'
        ? '<script src="/lang/fr.js"></script><script src="/gap-flight.game.js"></script>'
        : '';
    const page = await visit(template + snippet.replace(' loading="lazy"', ''));
    const frame = route === 'iframe' ? await (await page.$('iframe')).contentFrame() : page;
    assert.equal(await textOf(frame, 'gap-flight >>> [part~=start]'), 'Démarrer');
    if (route === 'iframe') continue;
    assert.deepEqual(scriptsOf(page).sort(), ['gap-flight.game.js', 'lang/fr.js']);
    assert.equal(await textOf(page, '[slot=fallback]'), 'Jouer à Gap Flight');
  }
});

test('a workshop gets its own pack too, by tag and by iframe', async () => {
  for (const route of ['html', 'iframe']) {
    const snippet = await snippetFromBuilder(context, route, {
      lang: 'fr',
      workshop: true,
      folder: context.site.origin,
    });
    const page = await visit(snippet.replace(' loading="lazy"', ''));
    await found(
      route === 'iframe' ? await (await page.$('iframe')).contentFrame() : page,
      '>>> .card[lang=fr]',
    );
  }
});

test('play.html loads a pack only if it is one of ours', async () => {
  for (const [lang, scripts] of [
    ['es-MX', ['lang/es.js']],
    ['en', []],
    ['../spy', []],
  ]) {
    const page = await context.open(`/play.html?lang=${lang}`);
    assert.deepEqual([page.requests.length - 1, scriptsOf(page)], [scripts.length, scripts]);
  }
});

test('a pack that comes late is spoken at once, on a page in any encoding', async () => {
  const body = '<script src="/gap-flight.game.js"></script><gap-flight lang="ja"></gap-flight>';
  const headers = { 'content-type': 'text/html; charset=windows-1252' };
  const page = await context.open(context.site.publish(documentOf(body), { headers }));
  await page.addScriptTag({ url: '/lang/ja.js' });
  assert.equal(await textOf(page, 'gap-flight >>> [part~=start]'), 'スタート');
});
