// Renders Markdown as an author's own generator would, with its code highlighted.
import { slug } from 'github-slugger';
import highlighter from 'highlight.js';
import MarkdownIt from 'markdown-it';
import anchors from 'markdown-it-anchor';
import { fill, needs, read } from './includes.mjs';

export const highlighted = (code, language) =>
  highlighter.highlight(code, { language: language || 'text' }).value;

const markdown = new MarkdownIt({ html: true, typographer: true, highlight: highlighted })
  // A link to a heading must work both here and where the repository is shown.
  .use(anchors, { slugify: slug, tabIndex: false })
  .use(liveExamples)
  .use(labelledCells)
  .use(unbrokenQuantities)
  .use(resolvedLinks);

/** A block that is marked `html live` is also run, so that an example cannot differ from what it shows. */
function liveExamples({ renderer: { rules } }) {
  const { fence } = rules;
  rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    const listing = fence(tokens, index, ...rest);
    if (info !== 'html live') return listing;
    const games = content.replace(/<\/gap-flight(-bricks)?>/g, `<p slot="fallback">${needs}</p>$&`);
    return `<div class="example">${listing}<div class="result">${games}</div></div>`;
  };
}

/** Each cell carries its column's name, so that a narrow table can stack. */
function labelledCells({ core }) {
  core.ruler.push('labelled-cells', ({ tokens }) => {
    let [names, column] = [[], 0];
    tokens.forEach((token, index) => {
      if (token.type === 'table_open') names = [];
      if (token.type === 'tr_open') column = 0;
      if (token.type === 'th_open') names.push(textOf(tokens[index + 1]));
      if (token.type === 'td_open') token.attrSet('data-label', names[column++]);
    });
  });
}

/** A line must not end in the middle of “y = 84” or “6 px”. */
function unbrokenQuantities({ core }) {
  core.ruler.push('unbroken-quantities', ({ tokens }) => {
    for (const token of inlineTokens(tokens).filter(({ type }) => type === 'text'))
      token.content = token.content.replace(/ (?==)|(?<==) |(?<=\d) (?=(px|s|ms)\b)/g, '\u00a0');
  });
}

function resolvedLinks({ core }) {
  core.ruler.push('resolved-links', ({ tokens, env }) => {
    for (const token of inlineTokens(tokens)) {
      const name = { link_open: 'href', image: 'src' }[token.type];
      if (name) token.attrSet(name, env.resolve(token.attrGet(name)));
    }
  });
}

const inlineTokens = (tokens) => tokens.flatMap(({ children }) => children ?? []);

const textOf = ({ children }) => children.map(({ content }) => content).join('');

/** `resolve` gives the address that a link of the source has in the page. */
export function renderMarkdown(source, resolve = (address) => address) {
  const tokens = markdown.parse(read(source), { resolve });
  const headings = tokens.flatMap((token, index) =>
    token.type === 'heading_open'
      ? { tag: token.tag, id: token.attrGet('id'), text: textOf(tokens[index + 1]) }
      : [],
  );
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return { title: headings[0].text, headings, html };
}

/** A whole page. Its style sheets are inside it, so that it also works as one file. */
export const pageOf = ({ title, body, sheets = [], lang = 'en-US' }) =>
  fill('demo/page.html', {
    lang,
    title,
    styles: `<style>${read('src/integrations/pages/page.css')}${['code', ...sheets].map((name) => read(`demo/styles/${name}.css`)).join('')}</style>`,
    // A browser that translates the text must leave its code alone.
    body: body.replaceAll(/<(code|pre)\b/g, '$& translate="no"'),
  });
