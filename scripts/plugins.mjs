// Builds what a site installs: the WordPress plugin and the Hugo shortcode.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { NEEDS_PLUGIN } from '../dist/modules/games/flight/figure-plugin.js';
import { FLIGHT_SETTINGS } from '../dist/modules/games/flight/settings.js';
import { CHOICES } from '../dist/modules/integrations/embed/parameters.js';
import * as embed from '../dist/modules/integrations/embed/table.js';
import { INSPECTOR_SETTINGS } from '../dist/modules/article/inspector/settings.js';
import { LAB_SETTINGS } from '../dist/modules/article/lab/settings.js';
import { fill, read } from './includes.mjs';

const { PACK_CODES } = embed;
const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) =>
  declarations.filter(({ tagName }) => tagName),
);
const namesWhere = (settings, test) => Object.keys(settings).filter((name) => test(settings[name]));

// Both take their allow-lists from the elements' own tables, so neither can fall behind them.
const table = JSON.stringify({
  games: embed.GAME_TAGS,
  extras: embed.EXTRAS,
  links: embed.PLAY_LINKS,
  scripts: embed.SCRIPT_FOR,
  needsFull: NEEDS_PLUGIN,
  small: embed.SMALL_SCRIPT,
  full: embed.FULL_SCRIPT,
  elements: Object.fromEntries(
    elements.map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
  ),
  choices: Object.keys(CHOICES),
  switches: namesWhere(CHOICES, ({ format }) => format.input === 'checkbox'),
  htmlSwitches: namesWhere(FLIGHT_SETTINGS, ({ isHtmlSwitch }) => isHtmlSwitch),
  // The words that a list may hold.
  words: [FLIGHT_SETTINGS.stages, FLIGHT_SETTINGS.show, INSPECTOR_SETTINGS.only, LAB_SETTINGS.only]
    .flatMap(({ format }) => format.choices)
    .concat('pipes'),
});
const { version } = JSON.parse(read('package.json'));
const built = [
  'gap-flight.js',
  'gap-flight.game.js',
  'gap-flight.workshop.js',
  'play.html',
  'LICENSES.txt',
  'lang/en.json',
  ...PACK_CODES.flatMap((code) => [`lang/${code}.js`, `lang/${code}.workshop.js`]),
].map((name) => [name, read(`dist/${name}`)]);

const plugin = [
  ...readdirSync('src/integrations/wordpress/plugin').map((name) => [
    name,
    fill(`wordpress/plugin/${name}`, { version }),
  ]),
  ['table.json', table],
  ['editor.js', read('dist/modules/entries/wordpress-editor.bundle.js')],
  ['LICENSE', read('LICENSE')],
  ...built,
];
const folder = Object.fromEntries(plugin.map(([name, text]) => [name, strToU8(text)]));
writeFileSync('dist/gap-flight-wordpress.zip', zipSync({ 'gap-flight': folder }, { level: 9 }));

const hugo = [
  ['layouts/shortcodes/gap-flight.html', fill('hugo/gap-flight.html', { table })],
  ...built.map(([name, text]) => [`static/gap-flight/${name}`, text]),
];
for (const [name, text] of hugo) {
  mkdirSync(dirname(`dist/hugo/${name}`), { recursive: true });
  writeFileSync(`dist/hugo/${name}`, text);
}
