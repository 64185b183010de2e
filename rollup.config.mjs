import { readdirSync, readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import * as swc from '@swc/core';
import * as oxc from 'oxc-minify';
import { PACK_CODES } from './dist/modules/hosts/embed/table.js';

const NOTICE =
  '/*! Gap Flight: @license MIT, Copyright 2026 the Gap Flight contributors. ' +
  'Includes Lit: @license Copyright 2017 Google LLC, ' +
  'SPDX-License-Identifier: BSD-3-Clause. See LICENSES.txt. */';

/** Each minifier finds savings that the other misses, about 1% in all. */
async function minify(code) {
  const first = await oxc.minify('script.js', code, { compress: { target: 'es2022' } });
  const compress = { passes: 3, booleans: false, arrows: false };
  return swc.minify(first.code, {
    ecma: 2022,
    compress,
    mangle: true,
    format: { comments: false },
  });
}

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
    renderChunk(code, chunk) {
      // A second copy of Lit would ask for its Trusted Types policy again, which a CSP refuses.
      return ascii(
        `${NOTICE}\n${licensesIn(chunk)};if(!customElements.get("${lastTag}")){${code}}`,
      );
    },
  };
}

/** One classic script, with Lit inside, from modules that `tsc` has built. */
function script(entry, file, lastTag) {
  return {
    input: `dist/modules/${entry}`,
    output: { file: `dist/${file}`, format: 'iife', inlineDynamicImports: true },
    onwarn(warning, warn) {
      const isInLibrary = warning.ids?.every((id) => id.includes('node_modules'));
      if (!(warning.code === 'CIRCULAR_DEPENDENCY' && isInLibrary)) warn(warning);
    },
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

const pack = (code) => ({
  input: `dist/modules/hosts/lang/${code}.js`,
  output: { file: `dist/lang/${code}.js`, format: 'iife' },
  plugins: [{ name: 'ascii', renderChunk: ascii }],
});

export default [
  ...PACK_CODES.map(pack),
  script('hosts/script.js', 'gap-flight.js', 'gap-flight-lab'),
  script('hosts/game-script.js', 'gap-flight.game.js', 'gap-flight'),
  script('hosts/workshop-script.js', 'gap-flight.workshop.js', 'gap-flight-workshop'),
  {
    input: 'dist/modules/hosts/wordpress-editor.js',
    output: { file: 'dist/modules/hosts/wordpress-editor.bundle.js', format: 'iife' },
  },
];
