// Builds site/, which any static host can serve: our pages, with the files of dist/ beside them.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { posix as paths } from 'node:path';
import { read } from './includes.mjs';
import { highlighted, pageOf, renderMarkdown } from './markdown.mjs';

const GAMES = ['standard', 'per-frame', 'fixed-point', 'cells', 'bricks'];
const ARTICLES = [...GAMES, 'feel', 'es'].map((name) => `demo/${name}.md`);
/** The README's table lists the manual's pages, in their order. */
const MANUAL = [
  'README.md',
  ...read('README.md').match(/(?<=^\| \[.*\]\()docs\/.*?\.md/gm),
  'CHANGELOG.md',
];
/** These must also work alone, so dist/ has them with no navigation. */
const STAND_ALONE = ['tutorial.html', 'marking.html', 'companion.html'];

const NAVIGATION = {
  'index.html': 'Gap Flight',
  'manual/index.html': 'Manual',
  'builder.html': 'Builder',
  'tutorial.html': 'Tutorial',
  'marking.html': 'Teachers',
};

/** Where a file of the repository is in the site. */
function addressOf(source) {
  const { dir, name, ext } = paths.parse(source);
  const file = name === 'README' ? 'index' : name.toLowerCase();
  return `${dir === 'demo' ? '' : 'manual/'}${file}${ext === '.md' ? '.html' : ext || '.txt'}`;
}

/** The page for a missing address is shown at any depth, so its links cannot be relative. */
const hrefOf = (address, page) =>
  page === '404.html' ? `/${address}` : paths.relative(paths.dirname(page), address);

const linkTo = (address, text, page) =>
  `<a href="${hrefOf(address, page)}"${address === page ? ' aria-current="page"' : ''}>${text}</a>`;

/** A link in Markdown names a file of the repository, so that it also works there. */
const render = (source) =>
  renderMarkdown(source, (link) => {
    const [, path, rest] = /^([^#?]*)(.*)/.exec(link);
    if (!path || /:|\.(html|zip)$/.test(path)) return link;
    const target = paths.join(paths.dirname(source), path);
    if (!target.endsWith('.md')) cpSync(target, `site/${addressOf(target)}`);
    return hrefOf(addressOf(target), addressOf(source)) + rest;
  });

function writePage(page, html) {
  const links = Object.entries(NAVIGATION).map((link) => linkTo(...link, page));
  const navigation = `<nav aria-label="Site" lang="en"><div>${links.join('')}</div></nav>`;
  writeFileSync(`site/${page}`, html.replace(/^ *<body>/m, `$&${navigation}`));
}

/** Each of `sources` is a page. `more` gives what follows its text, from the page and all of its kind. */
function writePages(sources, sheets, more = () => '') {
  const pages = sources.map((source) => ({
    source,
    address: addressOf(source),
    ...render(source),
  }));
  for (const page of pages) {
    const { source, address, title, html } = page;
    const lang = source.endsWith('/es.md') ? 'es' : undefined;
    const body = `<main>${html}</main>${more(page, pages)}`;
    writePage(address, pageOf({ title, body, sheets, lang }));
  }
}

function articleFooter(page, articles) {
  const others = articles.slice(0, GAMES.length).filter((other) => other !== page);
  const items = others.map(({ address, title }) => `<li>${linkTo(address, title, page.address)}`);
  return `<footer lang="en">
<details><summary>This article is one Markdown file. Read its source.</summary>
<pre><code>${highlighted(read(page.source), 'markdown')}</code></pre></details>
<h2>More games, taken apart</h2><ul>${items.join('')}</ul></footer>`;
}

function manualContents(page, manual) {
  const sections = page.headings
    .filter(({ tag }) => tag === 'h2')
    .map(({ id, text }) => `<li><a href="#${id}">${text.replaceAll('<', '&lt;')}</a>`);
  const items = manual.map(
    (each) =>
      `<li>${linkTo(each.address, each.title, page.address)}${each === page ? `<ul>${sections.join('')}</ul>` : ''}`,
  );
  // The script runs the examples that are marked as live.
  const script = page.html.includes('class="result"')
    ? '<script src="../gap-flight.js"></script>'
    : '';
  return `<aside aria-label="The manual"><ul>${items.join('')}</ul></aside>${script}`;
}

export function writeSite() {
  rmSync('site', { recursive: true, force: true });
  cpSync('dist', 'site', { recursive: true, filter: (path) => !path.endsWith('modules') });
  mkdirSync('site/manual');
  for (const page of STAND_ALONE) writePage(page, read(`dist/${page}`));
  writePages(['demo/index.md'], ['front']);
  writePages(['demo/builder.md'], ['builder']);
  writePages(['demo/404.md']);
  writePages(ARTICLES, ['article', 'tables', 'figures'], articleFooter);
  writePages(MANUAL, ['tables', 'manual'], manualContents);
}
