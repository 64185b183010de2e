// Builds what a site installs: the WordPress plugin and the Hugo shortcode.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { FLIGHT_SETTINGS } from '../dist/modules/flight/settings.js';
import { CHOICES } from '../dist/modules/hosts/embed/parameters.js';
import * as embed from '../dist/modules/hosts/embed/table.js';
import { attributeNamesOf, attributeOf } from '../dist/modules/settings/settings.js';
import { fill, read } from './includes.mjs';

const { PACK_CODES } = embed;
// Both take their allow-lists from the elements' own tables, so neither can fall behind them.
const table = JSON.stringify({
  games: embed.GAME_TAGS,
  extras: embed.EXTRAS,
  links: embed.PLAY_LINKS,
  scripts: embed.SCRIPT_FOR,
  small: embed.SMALL_SCRIPT,
  full: embed.FULL_SCRIPT,
  attributes: attributeNamesOf(FLIGHT_SETTINGS),
  choices: Object.keys(CHOICES),
  switches: Object.entries({ ...FLIGHT_SETTINGS, ...CHOICES })
    .filter(([, { format }]) => format.input === 'checkbox')
    .map(([name]) => attributeOf(name)),
});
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
  ['table.json', table],
  ['editor.js', read('dist/modules/hosts/wordpress-editor.bundle.js')],
  ['LICENSE', read('LICENSE')],
  ...built,
];
const folder = Object.fromEntries(plugin.map(([name, text]) => [name, strToU8(text)]));
writeFileSync('dist/gap-flight-wordpress.zip', zipSync({ 'gap-flight': folder }));

const hugo = [
  ['layouts/shortcodes/gap-flight.html', fill('hugo/gap-flight.html', { table })],
  ...built.map(([name, text]) => [`static/gap-flight/${name}`, text]),
];
for (const [name, text] of hugo) {
  mkdirSync(dirname(`dist/hugo/${name}`), { recursive: true });
  writeFileSync(`dist/hugo/${name}`, text);
}
