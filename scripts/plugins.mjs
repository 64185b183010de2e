// Builds what a site installs: the WordPress plugin and the Hugo shortcode.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { GAME_TAGS, PACK_CODES, PLAY_LINKS, SCRIPT_FOR } from '../dist/modules/hosts/names.js';
import { EXTRAS, GAME_ATTRIBUTES, PARTS } from '../dist/modules/settings/settings.js';
import { fill, read } from './includes.mjs';

// Both take their allow-lists from the element's own tables, so neither can fall behind it.
const names = {
  parts: Object.keys(PARTS).map((extra) => `${extra}-only`),
  games: GAME_TAGS,
  extras: EXTRAS,
  links: PLAY_LINKS,
  attributes: GAME_ATTRIBUTES,
};
const { version } = JSON.parse(read('package.json'));
const built = [
  'gap-flight.js',
  'gap-flight.game.js',
  'gap-flight.workshop.js',
  'play.html',
  'lang/en.json',
  ...PACK_CODES.map((code) => `lang/${code}.js`),
].map((name) => [name, read(`dist/${name}`)]);

const plugin = [
  ...readdirSync('src/hosts/wordpress').map((name) => [
    name,
    fill(`wordpress/${name}`, { version }),
  ]),
  [
    'names.json',
    JSON.stringify({ ...names, tags: [GAME_TAGS.flight, ...Object.keys(SCRIPT_FOR)] }),
  ],
  ['editor.js', read('dist/modules/hosts/wordpress-editor.bundle.js')],
  ['LICENSE', read('LICENSE')],
  ...built,
];
const folder = Object.fromEntries(plugin.map(([name, text]) => [name, strToU8(text)]));
writeFileSync('dist/gap-flight-wordpress.zip', zipSync({ 'gap-flight': folder }));

const hugo = [
  [
    'layouts/shortcodes/gap-flight.html',
    fill('hugo/gap-flight.html', { names: JSON.stringify(names) }),
  ],
  ...built.map(([name, text]) => [`static/gap-flight/${name}`, text]),
];
for (const [name, text] of hugo) {
  mkdirSync(dirname(`dist/hugo/${name}`), { recursive: true });
  writeFileSync(`dist/hugo/${name}`, text);
}
