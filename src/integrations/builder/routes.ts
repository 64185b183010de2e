import { pageFor, scriptsFor, type Embed } from '../embed/embed.js';
import { folderUrl, type Route } from '../embed/snippets.js';

const files = (...names: string[]): string =>
  new Intl.ListFormat('en').format(names.map((name) => `dist/${name}`));

const upload = (embed: Embed): string =>
  `Upload ${files(...scriptsFor(embed), 'play.html', 'LICENSES.txt')} to your site.`;

const byConfiguration = (host: string, embed: Embed): string =>
  `${upload(embed)} ${host} loads each script from its configuration: see docs/embedding.md.`;

/** Each host's name, and what its author must do besides pasting. */
export const ROUTES: Record<Route, [title: string, advice: (embed: Embed) => string]> = {
  html: ['HTML or reveal.js', (embed) => `${upload(embed)} Paste this where raw HTML is allowed.`],
  markdown: [
    'Markdown or Eleventy',
    (embed) =>
      `${upload(embed)} Your Markdown must allow raw HTML. Keep the blank lines around it.`,
  ],
  vitepress: ['VitePress', (embed) => byConfiguration('VitePress', embed)],
  docusaurus: ['Docusaurus', (embed) => byConfiguration('Docusaurus', embed)],
  wordpress: [
    'WordPress',
    () => 'Install dist/gap-flight-wordpress.zip. Paste this, or add the Gap Flight block.',
  ],
  hugo: ['Hugo', () => 'Copy the two folders in dist/hugo/ into your site.'],
  div: [
    'Sanitized HTML',
    (embed) =>
      `${upload(embed)} Load each script in the site's own template. It turns this into the game.`,
  ],
  iframe: [
    'An iframe',
    (embed) => `Upload ${files(pageFor(embed), ...scriptsFor(embed).slice(1))} to that address.`,
  ],
};

export const FOLDER_HELP = 'A path, or a full address that starts with https://';

/** What is wrong with the typed folder, or nothing. */
export function folderMessage(typed: string, route: Route): string {
  const folder = folderUrl(typed);
  if (folder === null) return `Not a folder. ${FOLDER_HELP}`;
  // The page that holds the iframe is on someone else's site.
  const isRelative = route === 'iframe' && !/^https?:/i.test(folder);
  return isRelative ? 'An iframe needs a full address that starts with https://' : '';
}
