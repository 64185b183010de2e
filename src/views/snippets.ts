import {
  attributesOf,
  GAME_TAGS,
  parametersOf,
  type Attribute,
  type Embed,
  type Extra,
} from '../settings/embed.js';

const LINK_TEXT = 'Play Gap Flight';

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => (mark === '&' ? '&amp;' : `&#${mark.charCodeAt(0)};`));

const written = (attributes: readonly Attribute[], prefix = ''): string =>
  attributes.map(([name, text]) => ` ${prefix}${name}="${escape(text)}"`).join('');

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

export function playLink(embed: Embed, page: string): string {
  const query = new URLSearchParams(parametersOf(embed).map((pair) => [...pair])).toString();
  return query ? `${page}?${query}` : page;
}

const anchor = (embed: Embed, folder: string): string =>
  `<a href="${escape(playLink(embed, `${folder}play.html`))}">${LINK_TEXT}</a>`;

/** The game's tag, on one line. */
export function gameTag({ game, settings }: Embed, children = ''): string {
  const tag = GAME_TAGS[game];
  return `<${tag}${written(attributesOf(settings))}>${children}</${tag}>`;
}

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
    `<div>\n<script src="${escape(folder)}gap-flight.js"></script>\n` +
    `${gameTag(embed, children)}\n${extra('lab')}</div>`
  );
}

/** The text to paste, for each kind of host. `folder` comes from `folderUrl`. */
export const SNIPPETS = {
  html: htmlSnippet,
  // Markdown needs a blank line on each side to see a block of HTML begin and end.
  markdown: (embed, folder) => `\n${htmlSnippet(embed, folder)}\n\n`,
  // Left open, it would swallow the article up to any later closing shortcode.
  wordpress: (embed) => `[gap-flight${written(parametersOf(embed))} /]`,
  hugo: (embed) => `{{< gap-flight${written(parametersOf(embed))} />}}`,
  div: (embed, folder) =>
    `<div class="gap-flight"${written(parametersOf(embed), 'data-')}>${anchor(embed, folder)}</div>`,
  iframe: (embed, folder) =>
    `<iframe src="${escape(playLink(embed, `${folder}play.html`))}" title="Gap Flight" ` +
    `width="100%" height="680" loading="lazy" sandbox="allow-scripts"></iframe>`,
} satisfies Record<string, (embed: Embed, folder: string) => string>;
