// Builds the articles that are written in Markdown, as an author's own generator would.
import { writeFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { fill, inlineScript, read } from './includes.mjs';

const markdown = new MarkdownIt({ html: true, typographer: true });
const styles = `<style>${read('src/hosts/pages/page.css')}${read('src/hosts/pages/article.css')}</style>`;

/** Puts each script inside the page. One that nothing waits for goes last, so that the text still comes first. */
function withScriptsInside(body) {
  const SCRIPT = /<script src="([^"]+)"( async)?><\/script>/g;
  const late = [...body.matchAll(SCRIPT)].filter(([, , isAsync]) => isAsync);
  return (
    body.replace(SCRIPT, (_, file, isAsync) => (isAsync ? '' : inlineScript(`dist/${file}`))) +
    late.map(([, file]) => inlineScript(`dist/${file}`)).join('')
  );
}

function writeArticle(name, source, { lang = 'en-US', finish = (body) => body } = {}) {
  const text = read(source);
  const [, title] = text.match(/^# (.*)/m);
  writeFileSync(
    `dist/${name}`,
    fill('pages/article.html', { lang, title, styles, body: finish(markdown.render(text)) }),
  );
}

writeArticle('feel.html', 'demo/feel.md');
writeArticle('tutorial.html', 'demo/tutorial.md');
writeArticle('tutorial-offline.html', 'demo/tutorial.md', { finish: withScriptsInside });
writeArticle('es.html', 'demo/es.md', { lang: 'es' });
