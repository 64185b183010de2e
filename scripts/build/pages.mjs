// Builds the stand-alone pages, from the same templates that the elements render.
import { writeFileSync } from 'node:fs';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { PACK_CODES } from '../../src/integrations/embed/table.js';
import { prose } from '../../src/ui/widgets/prose.styles.js';
import { matrixTable } from '../../src/article/lab/matrix.js';
import { linksTo } from '../../src/article/reading/flight-links.js';
import { readingCopy } from '../../src/article/reading/reading.js';
import { PLAIN_PAGE as plain } from '../../src/school/workshop/game-file/plain-page.js';
import { fill, inlineScript, needs, read } from './includes.mjs';

const escapeText = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/**
 * HTML to paste and edit: a line for each block, none of them blank or indented (Markdown would
 * take those for code), and in ASCII, so that it reads the same in any encoding.
 */
function plainHtml(template) {
  const tidy = (markup) =>
    markup
      .replace(/\s+/g, ' ')
      .replace(/ >/g, '>')
      .replace(/(<(?:p|li|figcaption)>) | (<\/(?:p|li|figcaption)>)/g, '$1$2')
      .replace(/ ?(<(?:h\d|p|ul|ol|li|figure|figcaption|svg|table|tr)[ >])/g, '\n$1');
  return collectResultSync(render(template))
    .replace(/<!--.*?-->|<\?>|\s+part="\w+"/g, '')
    .split(/(<pre wrap>.*?<\/pre>)/s)
    .map((piece) =>
      piece.startsWith('<pre') ? `\n${piece.replaceAll('\n', '&#10;')}` : tidy(piece).trimEnd(),
    )
    .join('')
    .replace(/[^\0-\x7f]/gu, (character) => `&#${character.codePointAt(0)};`)
    .trim();
}

const writePage = (name, includes, source = name) =>
  writeFileSync(
    `dist/${name}`,
    fill(`src/integrations/pages/${source}`, { needs, packs: PACK_CODES, ...includes }),
  );

export function writePages() {
  const links = (hasFullScript) => linksTo('gap-flight-1', { hasFullScript });
  const css = read('src/integrations/pages/page.css') + prose.cssText;
  const script = inlineScript('dist/gap-flight.js');
  // A pasted copy cannot know of a lab, or of which script its page has.
  const reading = `${plainHtml(readingCopy(2, false, links(false)))}\n`;

  writeFileSync(
    'dist/LICENSES.txt',
    `Gap Flight\n\n${read('LICENSE')}\nLit, which is inside each script\n\n${read('node_modules/lit/LICENSE')}`,
  );
  writeFileSync('dist/page.css', css);
  writeFileSync('dist/plain.html', plain);
  writeFileSync('dist/reading.html', reading);
  writePage('companion.html', {
    styles: `<style>${css}</style>`,
    script,
    reading: plainHtml(readingCopy(2, true, links(true))),
    matrix: plainHtml(matrixTable()),
    plain: escapeText(plain.trim()),
    plainData: encodeURIComponent(plain),
    takeAway: escapeText(reading),
  });
  const styles = `<style>${read('src/integrations/pages/page.css')}</style>`;
  writePage('play.html', { styles, script });
  writePage(
    'play.game.html',
    { styles, script: inlineScript('dist/gap-flight.game.js') },
    'play.html',
  );
}
