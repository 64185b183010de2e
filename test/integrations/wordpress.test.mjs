import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import {
  assertReadingBeside,
  flyTo,
  found,
  noticesOf,
  optionsOf,
  ROOT,
  scriptsOf,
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
import { installWordPress, PASSWORD, startWordPress } from './wordpress-site.mjs';

installWordPress();
const context = useBrowser();

const WORDS = 'Press "Flap" [1]: it loses when y < 0 or y > 224 & *not* at 50%25 or &lt;.';

describe('a fresh WordPress, with the plugin installed from the zip', () => {
  let site;
  const users = {};

  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

  async function logIn(name) {
    const page = await (await context.browser.createBrowserContext()).newPage();
    await page.setViewport({ width: 1300, height: 1000 });
    const profile = encodeURIComponent(`${site.origin}/wp-admin/profile.php`);
    await page.goto(`${site.origin}/wp-login.php?redirect_to=${profile}`);
    // The form moves focus by a timer, which would race with typing.
    await page.$eval('#user_login', (input, text) => (input.value = text), name);
    await page.$eval('#user_pass', (input, text) => (input.value = text), PASSWORD);
    await follow(page, '#wp-submit');
    return page;
  }

  /** Publishes as a user who has really logged in, so that the role's filter applies. */
  function save(user, content, type = 'posts') {
    return users[user].evaluate(
      async (content, type) => {
        const nonce = await (await fetch('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
        const body = JSON.stringify({ title: 'Post', status: 'publish', content });
        const headers = { 'content-type': 'application/json', 'x-wp-nonce': nonce };
        return (
          await fetch(`/?rest_route=/wp/v2/${type}`, { method: 'POST', headers, body })
        ).json();
      },
      content,
      type,
    );
  }

  const visit = (link) => context.open(link, { width: 1100 });
  const publish = async (user, content) => visit((await save(user, content)).link);

  const savedParameters = (editor) =>
    editor.evaluate(
      () => window.wp.data.select('core/block-editor').getSelectedBlock().attributes.parameters,
    );

  before(async () => {
    site = await startWordPress();
    const admin = (users.admin = await logIn('admin'));
    await admin.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
    await (await admin.$('#pluginzip')).uploadFile(`${ROOT}/dist/gap-flight-wordpress.zip`);
    await follow(admin, '#install-plugin-submit');
    await follow(admin, 'a[href*="action=activate"]');
    users.author = await logIn('author');
  });
  after(() => site.stop());

  test('an Author inserts the block in the editor, and it plays with its reading copy beside it', async () => {
    const editor = users.author;
    await editor.bringToFront();
    await editor.goto(`${site.origin}/wp-admin/post-new.php`);
    await editor.locator('.edit-post-welcome-guide .components-modal__header button').click();
    await editor.locator('.editor-post-title__input').click();
    await editor.keyboard.type('My game\n/gap fl');
    await editor.locator('[role=option]::-p-text(Gap Flight)').click();
    await editor.locator('[data-type="gap-flight/game"] [data-type="core/paragraph"]').click();
    await editor.keyboard.type('A flap sets the velocity.');
    await editor.locator('.block-editor-block-breadcrumb ::-p-text(Gap Flight)').click();
    for (const panel of ['Tuning', 'Rules', 'Moment']) {
      await editor.locator(`.components-panel__body-toggle::-p-text(${panel})`).click();
    }
    await editor.locator('label::-p-text(Gravity)').click();
    await editor.keyboard.type('heavy');
    await editor.waitForSelector('.components-base-control__help ::-p-text(cannot be read)');
    assert.deepEqual(await savedParameters(editor), {});
    for (let i = 0; i < 5; i++) await editor.keyboard.press('Backspace');
    await editor.keyboard.type('390');
    const rules = await editor.waitForSelector('select:has([value=cells])');
    await rules.select('cells');
    await editor.locator('label::-p-text(Open at tick)').click();
    await editor.keyboard.type('9');
    assert.deepEqual(Object.keys(await savedParameters(editor)), ['rules', 'seed', 'at']);
    await editor.keyboard.press('Backspace');
    await rules.select('standard');

    const preview = await editor.waitForFrame((frame) =>
      frame.url().includes('play.html?gravity=390&tell'),
    );
    await preview.waitForSelector('gap-flight');
    assert.equal((await optionsOf(preview)).gravity, 390);

    await editor.locator('label::-p-text(Caption)').click();
    await editor.keyboard.type(WORDS);
    await editor.locator('.editor-post-publish-panel__toggle').click();
    await editor.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const view = await editor.waitForSelector('.post-publish-panel__postpublish-buttons a');
    const page = await context.open(await view.evaluate(({ href }) => href), { width: 1100 });
    assert.equal(await textOf(page, 'gap-flight > [slot=reading]'), 'A flap sets the velocity.');
    assert.equal((await optionsOf(page)).gravity, 390);
    assert.equal(await textOf(page, '[slot=caption]'), WORDS);
    await assertReadingBeside(page);
    await flyTo(page);
  });

  test("an Author pastes the builder's shortcode into the editor, and every word is kept", async () => {
    const snippet = await snippetFromBuilder(context, 'wordpress', {
      caption: WORDS,
      label1: WORDS,
      width: '300',
    });
    const editor = users.author;
    await editor.bringToFront();
    await editor.goto(`${site.origin}/wp-admin/post-new.php`);
    await editor.locator('.editor-post-title__input').click();
    await editor.keyboard.type('Pasted\n');
    await editor
      .browserContext()
      .overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
    await editor.evaluate((text) => navigator.clipboard.writeText(text), snippet);
    await editor.keyboard.press('v', { commands: ['Paste'] });
    await editor.waitForSelector('[data-type="core/shortcode"]');
    await editor.locator('.editor-post-publish-panel__toggle').click();
    await editor.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const view = await editor.waitForSelector('.post-publish-panel__postpublish-buttons a');
    const link = await view.evaluate(({ href }) => href);
    const page = await visit(link);
    assert.deepEqual(
      [await textOf(page, '[slot=caption]'), await textOf(page, 'gap-flight-label')],
      [WORDS, WORDS],
    );
    assert.equal(
      await page.$eval('gap-flight >>> [part=field]', (field) => field.offsetWidth),
      300,
    );

    await editor.goto(link);
    const top = await editor.$eval('gap-flight', (game) =>
      getComputedStyle(game).getPropertyValue('--gap-flight-sticky-top'),
    );
    assert.match(top, /32px \+ 8px/);
  });

  test('a typed shortcode keeps a comparison, takes data-controls, and holds its labels and ghosts', async () => {
    const members =
      '[gap-flight-label on="gap"]Here[/gap-flight-label]\n[gap-flight-ghost bug="flap-adds" /]';
    const typed = await publish(
      'author',
      `[gap-flight data-controls="none" caption="y < 0 or y > 224"]\n${members}\n[/gap-flight]`,
    );
    assert.equal(await textOf(typed, '[slot=caption]'), 'y < 0 or y > 224');
    assert.equal(await typed.$eval('gap-flight', ({ controls }) => controls), 'none');
    const block = await publish(
      'author',
      `<!-- wp:gap-flight/game --><!-- wp:paragraph --><p>${members}</p><!-- /wp:paragraph --><!-- /wp:gap-flight/game -->`,
    );
    for (const page of [typed, block])
      assert.deepEqual(
        await page.$$eval('gap-flight > :not(p)', (all) => all.map(({ localName }) => localName)),
        ['gap-flight-label', 'gap-flight-ghost'],
      );
  });

  test("a comparison between two shortcodes is kept whole, and so are an Administrator's own tags", async () => {
    const words = 'y < 0 or y > 224, and y<top or y>bottom';
    const block = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`;
    const page = await publish(
      'author',
      block(
        `[gap-flight][gap-flight-label]${words}[/gap-flight-label]<em>If</em> ${words}[/gap-flight]`,
      ) + block(`[gap-flight-workshop step="flap"]${words}[/gap-flight-workshop]`),
    );
    for (const [selector, text] of [
      ['gap-flight-label', words],
      ['[slot=reading]:has(em)', `If ${words}`],
      ['gap-flight-workshop', words],
    ])
      assert.equal(await textOf(page, selector), text);
    const own = await publish(
      'admin',
      block('[gap-flight]1 < 2<script>window.isLess = 1 < 2</script>[/gap-flight]'),
    );
    assert.equal(await own.evaluate(() => window.isLess), true);
  });

  test('the shortcode of one step takes a language', async () => {
    const page = await publish('author', '[gap-flight-workshop step="flap" lang="es" /]');
    await found(page, '>>> .card[lang=es]');
    assert.doesNotMatch(await textOf(page, 'main'), /ignored/);
  });

  test("the block's preview of a small still has its caption and its size, and show is a list of choices", async () => {
    const parameters = { at: '20', controls: 'none', width: '200', caption: 'A small still' };
    const { id } = await save(
      'author',
      `<!-- wp:gap-flight/game ${JSON.stringify({ parameters })} /-->`,
    );
    const editor = users.author;
    await editor.bringToFront();
    await editor.goto(`${site.origin}/wp-admin/post.php?post=${id}&action=edit`);
    const room = await editor.waitForSelector('div:has(> iframe[src*=play]):not([style*="600"])');
    assert.equal(await room.evaluate(({ offsetHeight }) => offsetHeight), 150 + 24);
    await editor.locator('[data-type="gap-flight/game"] ::-p-text(A small still)').click();
    await editor.locator('fieldset label::-p-text(trail)').click();
    assert.equal((await savedParameters(editor)).show, 'trail');
  });

  test("a game gets the pack of the site's locale, or of its own parameter, and in English none", async (t) => {
    const said = async (content) => {
      const page = await publish('author', content);
      const packs = scriptsOf(page).filter((name) => name.startsWith('lang/'));
      return [
        await textOf(page, 'gap-flight >>> [part~=reset]'),
        await textOf(page, '[slot=fallback]'),
        ...packs,
      ];
    };
    assert.deepEqual(await said('[gap-flight /]'), ['Reset', 'Play Gap Flight']);
    assert.deepEqual(await said('[gap-flight lang="fr" /]'), [
      'Rejouer',
      'Jouer à Gap Flight',
      'lang/fr.js',
    ]);
    const plugin = "WPMU_PLUGIN_DIR . '/locale.php'";
    site.php(
      `file_put_contents(${plugin}, '<?php add_filter("locale", fn() => "de_DE_formal");');`,
    );
    t.after(() => site.php(`unlink(${plugin});`));
    assert.deepEqual(await said('[gap-flight /]'), [
      'Neustart',
      'Gap Flight spielen',
      'lang/de.js',
    ]);
  });

  test('the shortcode takes an id for links, and a caption as text', async () => {
    const page = await publish('author', '[gap-flight id="fig" caption="a &lt;b&gt;" /]');
    assert.equal(await textOf(page, 'gap-flight#fig > [slot=caption]'), 'a <b>');
  });

  test('a caption keeps its apostrophes, quotes and signs, and a misspelled switch is named', async () => {
    for (const user of ['author', 'admin']) {
      const page = await publish(
        user,
        `[gap-flight caption="The bird’s “fall” – y < 0 loses" readng /]\n\n[gap-flight gravity=300 lopo /]\n\nAfter.`,
      );
      assert.equal(await textOf(page, '[slot=caption]'), 'The bird’s “fall” – y < 0 loses');
      assert.match(await textOf(page, 'main'), /ignored readng.*ignored lopo.*After/);
      assert.deepEqual(
        await page.$$eval('gap-flight', (all) => all.map(({ gravity }) => gravity)),
        [400, 300],
      );
    }
  });

  test('an Author adds a live value and one step of the workshop', async () => {
    const page = await publish(
      'author',
      '[gap-flight id="fig" at="10" /]\n\ny is [gap-flight-value for="fig" name="y" onclick="x"]?[/gap-flight-value] now.\n\n[gap-flight-workshop step="flap"]Make it *jump*.[/gap-flight-workshop]',
    );
    assert.equal(await textOf(page, 'gap-flight-value >>> .number'), '114');
    assert.equal(await page.$('[onclick=x]'), null);
    assert.match(await textOf(page, 'gap-flight-workshop >>> #title'), /Flap/);
  });

  test('a workshop gets its script, by shortcode, by block and by tag, and one that is off does not', async () => {
    const block = (workshop) =>
      `<!-- wp:gap-flight/game {"parameters":{"workshop":"${workshop}"}} /-->`;
    await assertWorkshop(await publish('author', '[gap-flight workshop /]'));
    await assertWorkshop(await publish('author', block(true)));
    await assertWorkshop(
      await publish('admin', '<div><gap-flight-workshop></gap-flight-workshop></div>'),
    );
    await found(await publish('author', '[gap-flight workshop lang="es" /]'), '>>> .card[lang=es]');
    assert.deepEqual(scriptsOf(await publish('author', block(false))), ['gap-flight.game.js']);
  });

  for (const [user, route] of [
    ['author', 'wordpress'],
    ['author', 'div'],
    ['admin', 'html'],
  ]) {
    test(`the builder's ${route} text plays in a post by the ${user}`, async () => {
      const folder = '/wp-content/plugins/gap-flight/';
      const snippet = await snippetFromBuilder(context, route, {
        'flap-velocity': '-175',
        reading: true,
        lab: true,
        folder,
      });
      const page = await publish(user, `Before.\n\n${snippet}\n\nAfter.`);
      assert.deepEqual([(await optionsOf(page)).flapVelocity, await noticesOf(page)], [-175, []]);
      assert.ok(await page.$('gap-flight-lab:not(gap-flight *)'), 'the lab is outside the game');
      await assertReadingBeside(page);
      await flyTo(page);
    });
  }

  test('the shortcode reads what editors make of it', async () => {
    const typed =
      '[gap-flight gravity=”390″<br />flapVelocity="–175"&nbsp;replay=”30, 120″\npair-speed=75\u00a0lab]\n\nOne.\n\nTwo.\n\n[/gap-flight]';
    const page = await publish('author', typed);
    const { gravity, flapVelocity, replay, pairSpeed } = await optionsOf(page);
    assert.deepEqual(
      [gravity, flapVelocity, replay, pairSpeed, await noticesOf(page)],
      [390, -175, [30, 120], 75, []],
    );
    assert.deepEqual(
      await page.$$eval('[slot=reading] p', (all) => all.map((p) => p.textContent)),
      ['One.', 'Two.'],
    );
    assert.ok(await page.$('gap-flight + gap-flight-lab'));
  });

  test('the shortcode keeps an unquoted list whole, and names what it cannot use', async () => {
    const page = await publish(
      'author',
      '[gap-flight replay=30 120 210 remember=no velocity="-150" reading="ture" /]',
    );
    assert.deepEqual((await optionsOf(page)).replay, [30, 120, 210]);
    assert.match(
      await textOf(page, 'div:has(> gap-flight)'),
      /ignored velocity=-150.*ignored reading=ture/,
    );
  });

  test('the shortcode takes the other rule sets', async () => {
    const snippet = await snippetFromBuilder(context, 'wordpress', {
      rules: 'cells',
      seed: '7',
      remember: true,
    });
    const page = await publish('author', snippet);
    const chosen = await page.$eval('gap-flight', ({ rules, seed, remember }) => [
      rules,
      seed,
      remember,
    ]);
    assert.deepEqual(chosen, ['cells', 7, true]);
  });

  test('the shortcode takes every attribute of a figure, and its caption as text', async () => {
    const caption = 'Not a [gallery] & no <b>';
    const page = await publish(
      'author',
      await snippetFromBuilder(context, 'wordpress', { ...FIGURE_CHOICES, caption }),
    );
    await assertFigure(page);
    assert.equal(await textOf(page, '[slot=caption]'), caption);
  });

  test('the shortcode takes the brick game', async () => {
    const page = await publish(
      'author',
      await snippetFromBuilder(context, 'wordpress', { game: 'bricks' }),
    );
    await page.click('gap-flight-bricks >>> [part~=options]');
    await page.click('gap-flight-bricks >>> [part~=step]');
    assert.equal(await page.$eval('gap-flight-bricks', ({ snapshot }) => snapshot.x), 164.5);
  });

  test('the shortcode takes a brick pose', async () =>
    assertBrickPose(
      await publish('author', await snippetFromBuilder(context, 'wordpress', BRICK_POSE_CHOICES)),
    ));

  test('the block and the shortcode print only their own attributes, escaped', async () => {
    const parameters = {
      gravity: '\\u0022 onclick=\\u0022x',
      seed: '[gallery]',
      onfocus: 'x',
      at: ['x'],
      game: '\\u003cimg src=x',
    };
    const block = `<!-- wp:gap-flight/game ${JSON.stringify({ parameters }).replaceAll('\\\\', '\\')} /-->`;
    const page = await publish('author', `${block}[gap-flight gravity='" onclick="x' onfocus="x"]`);
    const names = await page.$$eval('gap-flight', (games) =>
      games.map((game) => game.getAttributeNames()),
    );
    assert.deepEqual(names, [['gravity', 'seed'], ['gravity']]);
    assert.equal(await page.$eval('gap-flight', (game) => game.getAttribute('seed')), '[gallery]');
    assert.equal(await page.$('main img'), null);
  });

  test('the index and a synced pattern get the script for a placeholder', async () => {
    const placeholder =
      '<!-- wp:html --><div class="gap-flight" data-gravity="390"></div><!-- /wp:html -->';
    const { id } = await save('admin', placeholder, 'blocks');
    await flyTo(await publish('admin', `<!-- wp:block {"ref":${id}} /-->`));
    site.switchTheme('twentytwentyone');
    site.php(
      `set_theme_mod('display_excerpt_or_full_post', 'full'); update_option('posts_per_page', 1);`,
    );
    await save('admin', placeholder);
    assert.equal((await optionsOf(await visit(site.origin))).gravity, 390);
  });

  test('an excerpt and the feed keep the reading copy, as plain text', async () => {
    const paragraph = '<!-- wp:paragraph --><p>Why it falls.</p><!-- /wp:paragraph -->';
    for (const content of [
      `<!-- wp:gap-flight/game -->${paragraph}<!-- /wp:gap-flight/game -->`,
      '[gap-flight]Why it falls.[/gap-flight]',
    ]) {
      const { excerpt } = await save('author', content);
      assert.equal(excerpt.rendered.trim(), '<p>Why it falls.</p>');
      const [item] = (await (await fetch(`${site.origin}/?feed=rss2&orderby=ID`)).text()).match(
        /<item>.*?<\/item>/s,
      );
      assert.match(
        item,
        /<description>.*Why it falls.*<content:encoded>.*Play Gap Flight.*Why it falls/s,
      );
      assert.doesNotMatch(item, /<gap-flight/);
    }
  });

  test("the shortcode keeps an Administrator's SVG, and not an Author's", async () => {
    const content =
      '[gap-flight]<svg width="9" height="9"><circle r="4" onclick="1" /></svg>[/gap-flight]';
    assert.ok(await (await publish('admin', content)).$('[slot=reading] svg circle'));
    assert.equal(await (await publish('author', content)).$('[slot=reading] [onclick]'), null);
  });

  test('a save in the classic editor keeps the slots, the reading copy and the lab', async () => {
    const choices = { reading: true, lab: true, folder: '/wp-content/plugins/gap-flight/' };
    const { id, link } = await save(
      'admin',
      `${await snippetFromBuilder(context, 'html', choices)}\n\nIt is <gap-flight-value for="gap-flight-1" name="y">112</gap-flight-value> high.\n\nAfter.`,
    );
    const editor = users.admin;
    await editor.bringToFront();
    await editor.goto(`${site.origin}/wp-admin/post.php?post=${id}&action=edit&classic`);
    const body = await (
      await (await editor.waitForSelector('#content_ifr')).contentFrame()
    ).waitForSelector('body > p:last-child');
    await body.click({ offset: { x: 200, y: 5 } });
    await editor.keyboard.type(' Edited.');
    await follow(editor, '#publish');
    const page = await visit(link);
    assert.match(await textOf(page, 'main'), /After\. Edited\./);
    assert.equal(await textOf(page, 'p:has(> gap-flight-value)'), 'It is 112 high.');
    assert.ok(await page.$('gap-flight > [slot=fallback]'));
    assert.ok(await page.$('gap-flight > [slot=reading] gap-flight-reading'));
    assert.ok(await page.$('gap-flight-lab:not(gap-flight *)'));
    await assertReadingBeside(page);
  });

  test('the script loads only on posts that use it, and in the head of a classic theme', async () => {
    site.switchTheme('twentytwentyone');
    assert.deepEqual(
      scriptsOf(await publish('author', 'No game here, though [[gap-flight]] is its name.')),
      [],
    );
    assert.deepEqual(scriptsOf(await publish('author', '[gap-flight /] Worth reading.')), [
      'gap-flight.game.js',
    ]);
    assert.deepEqual(scriptsOf(await publish('author', '[gap-flight /][gap-flight lab /]')), [
      'gap-flight.js',
    ]);
    const page = await publish('author', '[gap-flight reading]');
    assert.ok(await page.$('head script[src*="gap-flight.js"][data-noptimize]'));
    await assertReadingBeside(page);
    await flyTo(page);
  });
});
