import { FLIGHT_SETTINGS } from '../../games/flight/settings.js';
import {
  attributesHtml,
  elementHtml,
  escapeHtml,
  linkTo,
  safeForTags,
} from '../../ui/settings/markup.js';
import type { Attribute } from '../../ui/settings/settings.js';
import { codeOf, pageFor, parametersOf, queryOf, scriptsFor, type Embed } from './embed.js';
import { GAME_TAGS, PLAY_LINKS } from './table.js';
import { extrasOf } from './parameters.js';

/**
 * The folder that holds the built files, as a safe URL that ends in a slash. Null if it is not a
 * path or a web address. It may be typed with one of the files on its end.
 */
export function folderUrl(typed: string): string | null {
  const text = typed.trim().replace(/(^|\/)(gap-flight(\.\w+)?\.js|play(\.game)?\.html)$/, '$1');
  if (/[?#\\]/.test(text) || (/^[^/]*:/.test(text) && !/^https?:\/\/[^/]/i.test(text))) return null;
  // A browser would take "example.com/js" for a folder beside the page.
  if (/^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(\/|$)/i.test(text)) return null;
  const encoded = text.replace(/[\s"'<>`[\]{}]/g, (mark) =>
    mark === "'" ? '%27' : encodeURIComponent(mark),
  );
  // A file's name alone means the page's own folder.
  if (!encoded && typed.trim()) return './';
  return encoded.endsWith('/') ? encoded : `${encoded}/`;
}

/** The page around an embed. */
export interface Site {
  /** From `folderUrl`. */
  readonly folder: string;
  /** For an iframe, which cannot inherit it. */
  readonly theme?: 'light' | 'dark' | undefined;
  /** How tall an iframe must be, in CSS pixels. */
  readonly height?: number | undefined;
}

/** On one line, with nothing in it that HTML, a shortcode or a template language would act on. */
const asText = (text: string): string =>
  escapeHtml(text.trim().replace(/\s+/g, ' ')).replace(
    /[[\]{}*_`\\]/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );

const captioned = (
  snippet: string,
  { choices: { caption } }: Embed,
  [open, close] = ['<p><em>', '</em></p>'],
): string => (caption ? `${snippet}\n${open}${asText(caption)}${close}` : snippet);

/** Hugo reads no entities in a parameter, but takes any text between backticks. */
const hugoValue = (text: string): string =>
  /["\\]/.test(text) ? `\`${text.replaceAll('`', "'")}\`` : `"${text}"`;

/** JSX takes a style as an object. */
function asJsxStyle(_: string, style: string): string {
  const entries = style
    .replace('margin-inline', 'marginInline')
    .split('; ')
    .map((rule) => rule.split(': '));
  return ` style={${JSON.stringify(Object.fromEntries(entries))}}`;
}

/**
 * WordPress's editor reads pasted text as Markdown, and decodes its entities. So in the author's
 * own words, each mark that it would act on gets a percent code, which the plugin decodes.
 */
function shortcodeAttribute([name, text]: Attribute): string {
  const isProse = /^(caption|(ghost|label)\d)$/.test(name);
  const marks = isProse ? /["&<>[\]*_`~\\]|%(?=[\da-f]{2})/gi : /["<>[\]]/g;
  const value = text.replace(marks, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return ` ${name}="${value}"`;
}

const withoutScript = (embed: Embed, site: Site): string =>
  `\n${tags(embed, site, '', anchor(embed, site, ' target="_self"'))}\n\n`;

const anchor = (embed: Embed, { folder }: Site, more = ''): string =>
  `<a href="${escapeHtml(linkTo(`${folder}play.html`, queryOf(embed)))}"${more}>${PLAY_LINKS[codeOf(embed)]}</a>`;

/**
 * The shape that survives editors and Markdown: a wrapper, a line for each tag, none blank or
 * indented. The wrapper is a figure, since a browser's reader mode drops a div that holds only a link.
 */
function tags(embed: Embed, site: Site, script: string, link = anchor(embed, site)): string {
  const { choices, attributes } = embed;
  const lang: Attribute[] = choices.lang ? [['lang', choices.lang]] : [];
  // WordPress would wrap a line that holds only unknown tags in a paragraph, and hide its slot.
  const extras = (areInside: boolean): string =>
    extrasOf(choices)
      .filter(([{ slot }]) => areInside === (slot !== undefined))
      .map(
        ([{ name, tag, slot, hasText }, own]) =>
          `\n${elementHtml('div', slot ? [['slot', slot]] : name === 'workshop' ? lang : [], elementHtml(tag, own, hasText ? asText(String(choices[name] ?? '')) : ''))}`,
      )
      .join('');
  const own = captioned(`\n<p slot="fallback">${link}</p>`, embed, ['<p slot="caption">', '</p>']);
  const game = elementHtml(
    GAME_TAGS[choices.game],
    [
      ...(choices.id ? [['id', choices.id] as const] : []),
      ...safeForTags(FLIGHT_SETTINGS, attributes),
    ],
    `${own}${extras(true)}\n`,
  );
  // It also loses the game's closing tag in one, so what follows it must stand outside the wrapper.
  const style = `margin-inline: 0${choices.width ? `; --gap-flight-width: ${choices.width}px` : ''}`;
  const wrapper: Attribute[] = [...lang, ['style', style]];
  return elementHtml('figure', wrapper, `\n${script}${game}\n`) + extras(false);
}

/** No `defer`, so that a game has its size before the article is painted. The workshop is too large for that. */
const scriptTag = (script: string, { folder }: Site): string =>
  `<script src="${escapeHtml(folder)}${script}"${script.includes('workshop') ? ' defer' : ''}></script>\n`;

const htmlSnippet = (embed: Embed, site: Site): string =>
  tags(
    embed,
    site,
    scriptsFor(embed)
      .map((script) => scriptTag(script, site))
      .join(''),
  );

function iframeSnippet(embed: Embed, { folder, theme, height = 600 }: Site): string {
  const parameters = [...queryOf(embed), ...(theme ? [['theme', theme] as const] : [])];
  return `<iframe${attributesHtml([
    ['src', linkTo(folder + pageFor(embed), parameters)],
    ['title', 'Gap Flight'],
    ['width', '100%'],
    ['height', String(height)],
    // The game fits itself to its frame, so the frame must fit the screen.
    ['style', 'border: 0; max-height: 100vh'],
    ['loading', 'lazy'],
    // A workshop keeps its drafts in its origin's storage, and gives a file.
    [
      'sandbox',
      `allow-scripts${embed.choices.workshop ? ' allow-same-origin allow-downloads' : ''}`,
    ],
    ['allow', 'clipboard-write *'],
  ])}></iframe>`;
}

/** The text to paste, for each kind of host. */
export const SNIPPETS = {
  html: htmlSnippet,
  // Markdown needs a blank line on each side to see a block of HTML begin and end.
  markdown: (embed, site) => `\n${htmlSnippet(embed, site)}\n\n`,
  // Neither runs a script that is in a page, and their routers would take the link for their own.
  vitepress: withoutScript,
  docusaurus: (embed, site) => withoutScript(embed, site).replace(/ style="(.*?)"/, asJsxStyle),
  // Left open, it would swallow the article up to any later closing shortcode.
  wordpress: (embed) => `[gap-flight${parametersOf(embed).map(shortcodeAttribute).join('')} /]`,
  hugo: (embed) =>
    `{{< gap-flight${parametersOf(embed)
      .map(([name, text]) => ` ${name}=${hugoValue(text)}`)
      .join('')} />}}`,
  div: (embed, site) =>
    `<div class="gap-flight"${attributesHtml(parametersOf(embed), 'data-')}>${anchor(embed, site)}</div>`,
  iframe: (embed, site) => captioned(iframeSnippet(embed, site), embed),
} satisfies Record<string, (embed: Embed, site: Site) => string>;

export type Route = keyof typeof SNIPPETS;
