import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { condaProgram } from '../../scripts/conda.mjs';
import { ensurePackages } from '../../scripts/debian.mjs';
import {
  assertReadingBeside,
  documentOf,
  flyTo,
  found,
  noticesOf,
  optionsOf,
  rendered,
  ROOT,
  scriptsOf,
  snippetFromBuilder,
  startSite,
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
import { scratchFolder } from '../support/scratch.mjs';

ensurePackages(['hugo']);
const context = useBrowser();
const CHOICES = { gravity: '390', 'flap-velocity': '−175', reading: true, lab: true };

async function assertPlaysAsChosen(page) {
  const { gravity, flapVelocity } = await optionsOf(page);
  assert.deepEqual([gravity, flapVelocity, await noticesOf(page)], [390, -175, []]);
  assert.equal(await textOf(page, 'gap-flight-lab >>> h2'), 'The lab');
  await assertReadingBeside(page);
  await flyTo(page);
}

async function openBuilt(t, folder, path) {
  const site = await startSite([folder]);
  t.after(site.close);
  return context.open(site.origin + path);
}

for (const [version, hugo] of Object.entries({
  "Debian's": 'hugo',
  0.162: condaProgram('hugo=0.162'),
})) {
  function openInHugo(t, content, { config = '', body = '{{ .Content }}' } = {}) {
    const folder = scratchFolder({
      'hugo.toml': `baseURL = "/"\ndisableKinds = ["home", "section", "taxonomy", "term"]\n${config}`,
      'layouts/_default/single.html': documentOf(body),
      'content/post.md': `---\ntitle: Post\n---\n${content}`,
    });
    cpSync(`${ROOT}/dist/hugo`, folder, { recursive: true });
    execFileSync(hugo, ['--source', folder, '--minify'], { stdio: 'pipe' });
    return openBuilt(t, `${folder}/public`, '/post/');
  }

  describe(`Hugo, ${version}`, () => {
    test('plays the shortcode, as it comes', async (t) => {
      const snippet = await snippetFromBuilder(context, 'hugo', CHOICES);
      await assertPlaysAsChosen(await openInHugo(t, `Before.\n\n${snippet}\n\nAfter.`));
    });

    test("sets the shortcode's own Markdown beside the game, escapes its values, and loads the small script", async (t) => {
      const page = await openInHugo(
        t,
        '{{< gap-flight gravity=`"><img src=x>` >}}\n## Why\n\n*y* < 0 loses\n{{< /gap-flight >}}',
      );
      assert.equal(await textOf(page, '[slot=reading] em'), 'y');
      assert.equal(await page.$('img'), null);
      assert.match((await noticesOf(page)).join(), /<img src=x>/);
      assert.deepEqual(scriptsOf(page), ['gap-flight.game.js']);
      await assertReadingBeside(page);
    });

    test('takes every attribute of a figure, and its caption as text', async (t) => {
      const caption = 'A *clip* {{< x >}} & "more"';
      const page = await openInHugo(
        t,
        await snippetFromBuilder(context, 'hugo', { ...FIGURE_CHOICES, caption }),
      );
      await assertFigure(page);
      assert.equal(await textOf(page, '[slot=caption]'), caption);
    });

    test('takes a brick pose', async (t) =>
      assertBrickPose(
        await openInHugo(t, await snippetFromBuilder(context, 'hugo', BRICK_POSE_CHOICES)),
      ));

    for (const [config, parameters, label] of [
      ['defaultContentLanguage = "es"', '', 'Empezar'],
      ['languageCode = "fr-CA"', '', 'Démarrer'],
      ['languageCode = "fr-CA"', 'lang="ja"', 'スタート'],
      ['languageCode = "fr"\n[languages.en]\nweight = 1\n[languages.fr]\nweight = 2', '', 'Start'],
    ]) {
      test(`says ${label} under ${config.replaceAll('\n', ' ')} ${parameters}`, async (t) => {
        const page = await openInHugo(t, `{{< gap-flight ${parameters} />}}`, { config });
        assert.equal(await textOf(page, 'gap-flight >>> [part~=start]'), label);
        assert.equal(scriptsOf(page).length, label === 'Start' ? 1 : 2);
      });
    }

    test('takes an id for links, and a caption as text', async (t) => {
      const page = await openInHugo(
        t,
        '[Look](#fig?at=9)\n\n{{< gap-flight id="fig" caption="a <b>" />}}',
      );
      await page.click('a');
      await rendered(page);
      assert.deepEqual(
        [await page.$eval('#fig', ({ at }) => at), await textOf(page, '[slot=caption]')],
        [9, 'a <b>'],
      );
    });

    test('gives a workshop its script', async (t) => {
      const snippet = await snippetFromBuilder(context, 'hugo', { workshop: true });
      await assertWorkshop(await openInHugo(t, snippet));
    });

    test('keeps the shortcodes in each reading copy', async (t) => {
      const copy = (name) =>
        `{{< gap-flight >}}\n*Why*\n\n{{< figure src="/favicon.ico" caption="${name}" >}}\n\n{{< highlight js >}}\nlet ${name};\n\n{{< /highlight >}}\n{{< /gap-flight >}}`;
      const page = await openInHugo(
        t,
        [copy('one'), '{{< gap-flight gravity="300" />}}', copy('two')].join('\n\n'),
      );
      const found = await page.$$eval('[slot=reading] :is(em, figcaption, pre)', (all) =>
        all.map(({ textContent }) => textContent.trim()),
      );
      assert.deepEqual(found, ['Why', 'one', 'let one;', 'Why', 'two', 'let two;']);
    });

    test('ends no summary inside the tag', async (t) => {
      const words = 'Word upon word. '.repeat(20);
      const content = `{{< gap-flight >}}\n${words}\n\n${words}\n\n${words}\n{{< /gap-flight >}}\n\nAfter.\n\nMore.`;
      const page = await openInHugo(t, content, {
        body: '{{ .Summary }}<footer>The next post</footer>',
      });
      assert.ok(await page.$('body > footer'));
    });

    test('names a parameter that the shortcode does not have', async (t) => {
      const isNamed = ({ stdout, stderr }) => /post\.md.*flapVelocity/.test(`${stdout}${stderr}`);
      assert.throws(() => openInHugo(t, '{{< gap-flight flapVelocity="-150" />}}'), isNamed);
    });

    test('plays the Markdown snippet, with unsafe HTML', async (t) => {
      const snippet = await snippetFromBuilder(context, 'markdown', {
        ...CHOICES,
        folder: '/gap-flight',
      });
      const config = 'markup.goldmark.renderer.unsafe = true';
      await assertPlaysAsChosen(await openInHugo(t, `Before.\n${snippet}After.`, { config }));
    });
  });
}

/** A site with our files in `public/`, and the configuration that the manual gives under this heading. */
function documentedSite(heading, configFile, files) {
  const manual = readFileSync(`${ROOT}/docs/embedding.md`, 'utf8');
  const [, config] = manual.slice(manual.indexOf(`\n## ${heading}`)).match(/```js\n(.*?)```/s);
  const folder = scratchFolder({ ...files, [configFile]: config });
  for (const name of ['gap-flight.js', 'play.html'])
    cpSync(`${ROOT}/dist/${name}`, `${folder}/public/${name}`);
  symlinkSync(`${import.meta.dirname}/installed/node_modules`, `${folder}/node_modules`);
  return folder;
}

test('Eleventy plays the Markdown snippet, and serves play.html as it is', async (t) => {
  const snippet = await snippetFromBuilder(context, 'markdown', CHOICES);
  const folder = documentedSite('Eleventy', 'eleventy.config.mjs', {
    '_includes/page.liquid': documentOf('{{ content }}'),
    'post.md': `---\nlayout: page.liquid\n---\nBefore.\n${snippet}After.`,
  });
  execFileSync('node_modules/.bin/eleventy', { cwd: folder, stdio: 'pipe' });
  const page = await openBuilt(t, `${folder}/_site`, '/post/');
  await assertPlaysAsChosen(page);
  await assertPlaysAsChosen(
    await context.open(await page.$eval('[slot=fallback] a', ({ href }) => href)),
  );
});

test('VitePress plays its snippet in dev, and builds it with its fallback and reading text', async (t) => {
  const snippet = await snippetFromBuilder(context, 'vitepress', CHOICES);
  const folder = documentedSite('VitePress', '.vitepress/config.mjs', {
    'index.md': `Before.\n${snippet.replace('</gap-flight>', '<div slot="reading">Mine</div>\n</gap-flight>')}After.`,
    'public/favicon.ico': '',
  });
  const vitepress = await import('./installed/node_modules/vitepress/dist/node/index.js');
  const server = await (await vitepress.createServer(folder, { host: '127.0.0.1' })).listen();
  t.after(() => server.close());
  const served = await context.open(server.resolvedUrls.local[0], { width: 1100 });
  await served.waitForSelector('gap-flight-lab', { polling: 'mutation' });
  await found(served, 'gap-flight-lab >>> h2');
  await assertPlaysAsChosen(served);

  execFileSync('node_modules/.bin/vitepress', ['build'], { cwd: folder, stdio: 'pipe' });
  const built = readFileSync(`${folder}/.vitepress/dist/index.html`, 'utf8');
  assert.match(built, /<p slot="fallback">.*<div slot="reading">Mine/s);
  await assertPlaysAsChosen(await openBuilt(t, `${folder}/.vitepress/dist`, '/'));
});

test('markdown-it plays the Markdown snippet, and goes on with the article', async () => {
  const snippet = await snippetFromBuilder(context, 'markdown', CHOICES);
  const body = new MarkdownIt({ html: true, typographer: true }).render(
    `Before.\n${snippet}*After.*`,
  );
  const page = await context.open(context.site.publish(documentOf(body)));
  assert.equal(await textOf(page, 'body > p > em'), 'After.');
  await assertPlaysAsChosen(page);
});

test('DOMPurify deletes the tag, but the placeholder survives it and plays', async () => {
  const tag = await snippetFromBuilder(context, 'html', CHOICES);
  const placeholder = await snippetFromBuilder(context, 'div', CHOICES);
  const head =
    '<script src="/node_modules/dompurify/dist/purify.js"></script><script defer src="/gap-flight.js"></script>';
  const page = await context.open(context.site.publish(documentOf('<main></main>', head)));
  const post = (markup) =>
    page.$eval('main', (main, html) => (main.innerHTML = window.DOMPurify.sanitize(html)), markup);
  assert.doesNotMatch(await post(tag), /<gap-flight/);
  await post(placeholder);
  await rendered(page);
  await assertPlaysAsChosen(page);
});
