import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { licensesIn, NOTICE } from './scripts/build/licenses.mjs';
import { asAscii, minify } from './scripts/build/minify.mjs';
import { stripTypes } from './scripts/typescript-hooks.mjs';

const source = () => [
  nodeResolve({ browser: true, extensions: ['.mjs', '.js', '.ts'] }),
  {
    name: 'typescript',
    transform: (code, id) => (id.endsWith('.ts') ? stripTypes(code, id) : null),
  },
];

/** Any warning fails the build, but that of a library whose own files import each other. */
function onwarn(warning) {
  const isInLibrary = warning.ids?.every((id) => id.includes('node_modules'));
  if (!(warning.code === 'CIRCULAR_DEPENDENCY' && isInLibrary)) throw new Error(warning.message);
}

/** A classic script with no library in it. */
const plainScript = (input, file) => ({
  input: `src/${input}`,
  output: { file: `dist/${file}`, format: 'iife' },
  onwarn,
  plugins: [source(), { name: 'ascii', renderChunk: asAscii }],
});

/** A script for each language in a folder of translations. */
const packs = (folder, extension) =>
  readdirSync(`src/${folder}`)
    .filter((name) => name !== 'pack.ts')
    .map((name) => plainScript(`${folder}/${name}`, `lang/${name.replace('.ts', extension)}`));

/** A classic script with Lit inside, which is safe to paste into any page, any number of times. */
const elementScript = (entry, file, lastTag) => ({
  input: `src/entries/${entry}`,
  output: { file: `dist/${file}`, format: 'iife', inlineDynamicImports: true },
  onwarn,
  plugins: [
    // Conservative, or the space between two inline elements would go.
    minifyTemplates({
      include: 'src/**',
      failOnError: true,
      options: { minifyOptions: { conservativeCollapse: true } },
    }),
    source(),
    { name: 'minify', renderChunk: minify },
    {
      name: 'guest',
      // A second copy of Lit would ask for its Trusted Types policy again, which a CSP refuses.
      renderChunk: (code, chunk) =>
        asAscii(
          `${NOTICE}\n${licensesIn(chunk)};if(!customElements.get("${lastTag}"))(()=>{${code}})();`,
        ),
    },
  ],
});

/** The workshop's two entries for bundlers. They hold its libraries, so that the package depends on Lit alone. */
const workshopModules = {
  input: ['src/entries/workshop.ts', 'src/entries/workshop-element.ts'],
  output: {
    dir: 'dist/modules/entries',
    entryFileNames: '[name].packed.js',
    chunkFileNames: 'workshop-[name].packed.js',
    banner: licensesIn,
  },
  // The rest of our source stays outside, as the modules that `tsc` writes.
  external(id, importer) {
    const path = id.startsWith('.') ? resolve(dirname(importer), id) : '';
    const isIn = (folder) => path.startsWith(resolve(folder));
    return /^lit($|\/)/.test(id) || (isIn('src') && !isIn('src/school/workshop'));
  },
  onwarn,
  plugins: source(),
};

export default [
  elementScript('game-script.ts', 'gap-flight.game.js', 'gap-flight'),
  elementScript('script.ts', 'gap-flight.js', 'gap-flight-inspector'),
  elementScript('workshop-script.ts', 'gap-flight.workshop.js', 'gap-flight-workshop'),
  plainScript('entries/testing-script.ts', 'gap-flight.testing.js'),
  ...packs('locales', '.js'),
  ...packs('school/locales', '.workshop.js'),
  workshopModules,
  // These are used only by our own pages and zips.
  elementScript('builder-script.ts', 'parts/builder.js', 'gap-flight-builder'),
  elementScript('marking-script.ts', 'parts/marking.js', 'gap-flight-marking'),
  plainScript('entries/scorm-script.ts', 'parts/scorm.js'),
  plainScript('entries/wordpress-script.ts', 'parts/wordpress-editor.js'),
];
