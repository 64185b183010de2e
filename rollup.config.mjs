import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { PACK_CODES } from './dist/modules/integrations/embed/table.js';
import { minify } from './scripts/minify.mjs';

const NOTICE =
  '/*! @license Gap Flight: MIT, Copyright 2026 the Gap Flight contributors. ' +
  'Lit: Copyright 2017 Google LLC, BSD-3-Clause. See LICENSES.txt. */';

function escapeCharacter(character) {
  const hex = character.charCodeAt(0).toString(16);
  return hex.length > 2 ? `\\u${hex.padStart(4, '0')}` : `\\x${hex}`;
}

/** A classic script is decoded as its page is, and not every page is in UTF-8. */
const ascii = (code) => code.replace(/[^\0-\x7f]/g, escapeCharacter);

/** The license of every other package in a chunk, in full, as each of them asks. */
function licensesIn({ modules }) {
  const folders = Object.entries(modules).flatMap(([path, { renderedLength }]) =>
    renderedLength > 0 ? (path.match(/.*node_modules\/(?!@?lit)(@[^/]+\/)?[^/]+/)?.[0] ?? []) : [],
  );
  const packagesByText = new Map();
  for (const folder of new Set(folders)) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = readFileSync(`${folder}/${file}`, 'utf8').trim();
    packagesByText.set(text, [
      ...(packagesByText.get(text) ?? []),
      folder.split('node_modules/').at(-1),
    ]);
  }
  return [...packagesByText]
    .map(([text, names]) => `/*! Includes ${names.join(', ')}: @license\n${text}\n*/\n`)
    .join('');
}

/** The last touches that make a script safe to paste into any page, any number of times. */
function guest(lastTag) {
  return {
    name: 'guest',
    // A second copy of Lit would ask for its Trusted Types policy again, which a CSP refuses.
    renderChunk: (code, chunk) =>
      ascii(
        `${NOTICE}\n${licensesIn(chunk)};if(!customElements.get("${lastTag}"))(()=>{${code}})();`,
      ),
  };
}

function onwarn(warning, warn) {
  const isInLibrary = warning.ids?.every((id) => id.includes('node_modules'));
  if (!(warning.code === 'CIRCULAR_DEPENDENCY' && isInLibrary)) warn(warning);
}

/** A classic script, with Lit inside, from modules that `tsc` has built. */
function script(entry, name, lastTag) {
  return {
    input: { [name]: `dist/modules/${entry}` },
    output: { dir: 'dist', format: 'iife', inlineDynamicImports: true },
    onwarn,
    plugins: [
      nodeResolve({ browser: true }),
      // Conservative, or the space between two inline elements would go.
      minifyTemplates({
        include: 'dist/modules/**',
        failOnError: true,
        options: { minifyOptions: { conservativeCollapse: true } },
      }),
      { name: 'minify', renderChunk: minify },
      guest(lastTag),
    ],
  };
}

/** The workshop's two entries for bundlers. They hold its libraries, so that the package depends on Lit alone. */
const workshopModules = {
  input: ['dist/modules/entries/workshop.js', 'dist/modules/entries/workshop-element.js'],
  output: {
    dir: 'dist/modules/entries',
    entryFileNames: '[name].packed.js',
    chunkFileNames: 'workshop-[name].packed.js',
    banner: licensesIn,
  },
  external(id, importer) {
    const isOurs = (folder) => id.startsWith(resolve(folder));
    return (
      /^lit($|\/)/.test(id) ||
      Boolean(importer && isOurs('dist') && !isOurs('dist/modules/school/workshop'))
    );
  },
  onwarn,
  plugins: [nodeResolve({ browser: true })],
};

const pack = (name) => ({
  input: `dist/modules/${name.includes('.') ? 'school/' : ''}locales/${name.split('.')[0]}.js`,
  output: { file: `dist/lang/${name}.js`, format: 'iife' },
  plugins: [{ name: 'ascii', renderChunk: ascii }],
});

export default [
  ...PACK_CODES.flatMap((code) => [code, `${code}.workshop`]).map(pack),
  workshopModules,
  script('entries/script.js', 'gap-flight', 'gap-flight-inspector'),
  script('entries/game-script.js', 'gap-flight.game', 'gap-flight'),
  script('entries/workshop-script.js', 'gap-flight.workshop', 'gap-flight-workshop'),
  script('entries/builder-script.js', 'modules/entries/builder.bundle', 'gap-flight-builder'),
  script('entries/marking-script.js', 'modules/entries/marking.bundle', 'gap-flight-marking'),
  {
    input: 'dist/modules/entries/scorm-script.js',
    output: { file: 'dist/modules/entries/scorm.bundle.js', format: 'iife' },
  },
  {
    input: 'dist/modules/integrations/wordpress/editor.js',
    output: { file: 'dist/modules/entries/wordpress-editor.bundle.js', format: 'iife' },
  },
];
