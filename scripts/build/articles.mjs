// Builds the articles that are written in Markdown, as an author's own generator would.
import { writeFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { fill, read } from './includes.mjs';

const markdown = new MarkdownIt({ html: true, typographer: true });
const styles = `<style>${read('src/integrations/pages/page.css')}${read('src/integrations/pages/article.css')}</style>`;

function writeArticle(name, source, { lang = 'en-US' } = {}) {
  const text = read(source);
  const [, title] = text.match(/^# (.*)/m);
  // A browser that translates the essay must leave its code alone.
  writeFileSync(
    `dist/${name}`,
    fill('integrations/pages/article.html', {
      lang,
      title,
      styles,
      body: markdown.render(text).replaceAll(/<(code|pre)\b/g, '$& translate="no"'),
    }),
  );
}

export function writeArticles() {
  writeArticle('feel.html', 'demo/feel.md');
  writeArticle('tutorial.html', 'demo/tutorial.md');
  writeArticle('es.html', 'demo/es.md', { lang: 'es' });
}
