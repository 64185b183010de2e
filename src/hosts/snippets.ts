import { attributesHtml, elementHtml, escapeHtml, linkTo } from '../settings/markup.js';
import { parametersOf, type Embed } from './embed.js';
import { GAME_TAGS, type Extra } from './names.js';

const LINK_TEXT = 'Play Gap Flight';

/**
 * The folder that holds the built files, as a safe URL that ends in a slash. Null if it is not a
 * path or a web address. It may be typed with one of the files on its end.
 */
export function folderUrl(typed: string): string | null {
  const text = typed.trim().replace(/(^|\/)(gap-flight(\.game)?\.js|play\.html)$/, '$1');
  if (/[?#\\]/.test(text) || (/^[^/]*:/.test(text) && !/^https?:\/\/[^/]/i.test(text))) return null;
  // A browser would take "example.com/js" for a folder beside the page.
  if (/^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(\/|$)/i.test(text)) return null;
  const encoded = text.replace(/[\s"'<>`[\]{}]/g, (mark) =>
    mark === "'" ? '%27' : encodeURIComponent(mark),
  );
  return encoded.endsWith('/') ? encoded : `${encoded}/`;
}

const playLink = (embed: Embed, page: string): string => linkTo(page, parametersOf(embed));

const anchor = (embed: Embed, folder: string): string =>
  `<a href="${escapeHtml(playLink(embed, `${folder}play.html`))}">${LINK_TEXT}</a>`;

/**
 * The shape that survives editors and Markdown: a wrapping div, a line for each tag, none blank
 * or indented. The script is not deferred, so the game has its size before the article is painted.
 */
function htmlSnippet(embed: Embed, folder: string): string {
  // WordPress would wrap a line that holds only unknown tags in a paragraph, and hide its slot.
  const extra = (name: Extra, slot = ''): string =>
    embed.extras.includes(name)
      ? `<div${slot}><gap-flight-${name}></gap-flight-${name}></div>\n`
      : '';
  const children =
    `\n<p slot="fallback">${anchor(embed, folder)}</p>\n` +
    extra('inspector', ' slot="reading"') +
    extra('reading', ' slot="reading"');
  return (
    `<div>\n<script src="${escapeHtml(folder)}gap-flight.js"></script>\n` +
    `${elementHtml(GAME_TAGS[embed.game], embed.attributes, children)}\n${extra('lab')}</div>`
  );
}

/** The text to paste, for each kind of host. `folder` comes from `folderUrl`. */
export const SNIPPETS = {
  html: htmlSnippet,
  // Markdown needs a blank line on each side to see a block of HTML begin and end.
  markdown: (embed, folder) => `\n${htmlSnippet(embed, folder)}\n\n`,
  // Left open, it would swallow the article up to any later closing shortcode.
  wordpress: (embed) => `[gap-flight${attributesHtml(parametersOf(embed))} /]`,
  hugo: (embed) => `{{< gap-flight${attributesHtml(parametersOf(embed))} />}}`,
  div: (embed, folder) =>
    `<div class="gap-flight"${attributesHtml(parametersOf(embed), 'data-')}>${anchor(embed, folder)}</div>`,
  iframe: (embed, folder) =>
    `<iframe src="${escapeHtml(playLink(embed, `${folder}play.html`))}" title="Gap Flight" ` +
    `width="100%" height="680" loading="lazy" sandbox="allow-scripts"></iframe>`,
} satisfies Record<string, (embed: Embed, folder: string) => string>;
