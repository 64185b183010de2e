// The navigation is added as a page is served, so that the files in dist/ also work alone.
import { read } from './build/includes.mjs';

const LINKS = {
  '/demo/': 'Gap Flight',
  '/dist/tutorial.html': 'Tutorial',
  '/dist/feel.html': 'Article',
  '/demo/builder.html': 'Builder',
  '/dist/marking.html': 'Teachers',
};
/** The front page links to these. */
const MORE = [
  '/demo/why.html',
  '/demo/rule-sets.html',
  '/demo/bricks.html',
  '/dist/es.html',
  '/dist/companion.html',
];

function withNavigation(page, path) {
  const links = Object.entries(LINKS).map(
    ([href, text]) => `<a href="${href}"${href === path ? ' aria-current="page"' : ''}>${text}</a>`,
  );
  return page.replace(
    /^ *<body>/m,
    `$&<nav aria-label="Site" lang="en"><div>${links.join('')}</div></nav>`,
  );
}

/** A page of the site, with its navigation, or null for any other address. */
export function sitePage(url) {
  const path = url.replace(/(index\.html)?(\?.*)?$/, '');
  if (!Object.hasOwn(LINKS, path) && !MORE.includes(path)) return null;
  return withNavigation(read(path.slice(1).replace(/\/$/, '/index.html')), path);
}

export const notFoundPage = () => withNavigation(read('demo/not-found.html'));
