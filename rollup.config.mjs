import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

const NOTICE =
  '/*! Gap Flight: @license MIT, Copyright 2026 the Gap Flight contributors. ' +
  'Includes Lit: @license Copyright 2017 Google LLC, ' +
  'SPDX-License-Identifier: BSD-3-Clause */';

const escapeCharacter = (character) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The last touches that make a script safe to paste into any page, any number of times. */
function guest(lastTag) {
  return {
    name: 'guest',
    renderChunk(code) {
      // A classic script is decoded as its page is, and not every page is in UTF-8.
      const ascii = code.replace(/[^\0-\x7f]/g, escapeCharacter);
      // A second copy of Lit would ask for its Trusted Types policy again, which a CSP refuses.
      return `${NOTICE}\n;if(!customElements.get("${lastTag}")){${ascii}}`;
    },
  };
}

/** One classic script, with Lit inside, from modules that `tsc` has built. */
function script(entry, file, lastTag) {
  return {
    input: `dist/modules/${entry}`,
    output: { file: `dist/${file}`, format: 'iife' },
    plugins: [
      nodeResolve({ browser: true }),
      // Conservative, or the space between two inline elements would go.
      minifyTemplates({
        include: 'dist/modules/**',
        failOnError: true,
        options: { minifyOptions: { conservativeCollapse: true } },
      }),
      terser({ ecma: 2022, compress: { passes: 2 }, format: { comments: false } }),
      guest(lastTag),
    ],
  };
}

export default [
  script('hosts/script.js', 'gap-flight.js', 'gap-flight-lab'),
  script('hosts/game-script.js', 'gap-flight.game.js', 'gap-flight'),
  {
    input: 'dist/modules/hosts/wordpress-editor.js',
    output: { file: 'dist/modules/hosts/wordpress-editor.bundle.js', format: 'iife' },
  },
];
