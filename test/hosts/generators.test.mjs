import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { ensurePackages } from '../../scripts/debian.mjs';
import {
  assertReadingBeside,
  documentOf,
  flyTo,
  noticesOf,
  optionsOf,
  rendered,
  ROOT,
  snippetFromBuilder,
  startSite,
  textOf,
  useBrowser,
} from '../pages/support.mjs';
import { scratchFolder } from './scratch.mjs';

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

async function openInHugo(t, content, config = '') {
  const folder = scratchFolder({
    'hugo.toml': `baseURL = "/"\ndisableKinds = ["home", "section", "taxonomy", "term"]\n${config}`,
    'layouts/_default/single.html': documentOf('{{ .Content }}'),
    'content/post.md': `---\ntitle: Post\n---\n${content}`,
  });
  cpSync(`${ROOT}/dist/hugo`, folder, { recursive: true });
  execFileSync('hugo', ['--source', folder], { stdio: 'pipe' });
  const site = await startSite([`${folder}/public`]);
  t.after(site.close);
  return context.open(`${site.origin}/post/`);
}

test('Hugo, as it comes, plays the shortcode', async (t) => {
  const snippet = await snippetFromBuilder(context, 'hugo', CHOICES);
  await assertPlaysAsChosen(await openInHugo(t, `Before.\n\n${snippet}\n\nAfter.`));
});

test("Hugo sets the shortcode's own Markdown beside the game, and escapes its values", async (t) => {
  const page = await openInHugo(
    t,
    '{{< gap-flight gravity=`"><img src=x>` >}}\n## Why\n\n*y* < 0 loses\n{{< /gap-flight >}}',
  );
  assert.equal(await textOf(page, '[slot=reading] em'), 'y');
  assert.equal(await page.$('img'), null);
  assert.match((await noticesOf(page)).join(), /<img src=x>/);
  await assertReadingBeside(page);
});

test('Hugo names a parameter that the shortcode does not have', async (t) => {
  const isNamed = ({ stdout, stderr }) => /post\.md.*flapVelocity/.test(`${stdout}${stderr}`);
  await assert.rejects(openInHugo(t, '{{< gap-flight flapVelocity="-150" />}}'), isNamed);
});

test('Hugo with unsafe HTML plays the Markdown snippet', async (t) => {
  const snippet = await snippetFromBuilder(context, 'markdown', {
    ...CHOICES,
    folder: '/gap-flight',
  });
  await assertPlaysAsChosen(
    await openInHugo(t, `Before.\n${snippet}After.`, 'markup.goldmark.renderer.unsafe = true'),
  );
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
