// Builds what a school uses: the tutorial, also as one file, the SCORM package and the teacher's page.
import { writeFileSync } from 'node:fs';
import { PACK_CODES } from '../../src/integrations/embed/table.js';
import { oneFile, scormPackage } from '../../src/school/marking/handout.js';
import { fill, needs, read, scriptText } from './includes.mjs';
import { pageOf, renderMarkdown } from './markdown.mjs';

export async function writeSchoolFiles() {
  const { title, html } = renderMarkdown('demo/tutorial.md');
  const tutorial = pageOf({ title, body: `<main>${html}</main>`, sheets: ['article'] });
  const packs = Object.fromEntries(
    PACK_CODES.flatMap((code) => [`lang/${code}.js`, `lang/${code}.workshop.js`]).map((name) => [
      name,
      scriptText(`dist/${name}`),
    ]),
  );
  const kit = {
    tutorial,
    scripts: {
      ...packs,
      'gap-flight.js': scriptText('dist/gap-flight.js'),
      'gap-flight.workshop.js': scriptText('dist/gap-flight.workshop.js'),
      'scorm.js': scriptText('dist/parts/scorm.js'),
    },
  };
  writeFileSync('dist/tutorial.html', tutorial);
  writeFileSync('dist/tutorial-offline.html', oneFile(kit));
  writeFileSync('dist/gap-flight-scorm.zip', await scormPackage(kit));

  // The teacher's page makes handouts of its own scripts. Its marking script holds the whole workshop.
  const running = {
    'gap-flight.js': kit.scripts['gap-flight.js'],
    'gap-flight.workshop.js': scriptText('dist/parts/marking.js'),
  };
  const inert = {
    ...packs,
    tutorial: JSON.stringify(kit.tutorial).replaceAll('<', '\\u003c'),
    'scorm.js': kit.scripts['scorm.js'],
  };
  const tags = (scripts, type) =>
    Object.entries(scripts)
      .map(([name, text]) => `<script${type} data-name="${name}">${text}</script>`)
      .join('');
  writeFileSync(
    'dist/marking.html',
    fill('src/school/marking/marking.html', {
      needs,
      styles: `<style>${read('src/integrations/pages/page.css')}</style>`,
      script: tags(inert, ' type="text/plain"') + tags(running, ''),
    }),
  );
}
