// Builds what a site installs: the WordPress plugin and the Hugo shortcode.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BRICK_SETTINGS } from '../../src/games/bricks/settings.js';
import { PLUGIN_SETTINGS } from '../../src/games/flight/figure-plugin.js';
import { FLIGHT_SETTINGS } from '../../src/games/flight/settings.js';
import { NOT_IN_QUERY } from '../../src/integrations/embed/embed.js';
import { CHOICES } from '../../src/integrations/embed/parameters.js';
import * as embed from '../../src/integrations/embed/table.js';
import { INSPECTOR_SETTINGS } from '../../src/article/inspector/settings.js';
import { LAB_SETTINGS } from '../../src/article/lab/settings.js';
import { zipOf } from '../../src/school/marking/zip.js';
import { attributeNamesOf } from '../../src/ui/settings/settings.js';
import { fill, inlineScript, read } from './includes.mjs';

const namesWhere = (settings, test) => Object.keys(settings).filter((name) => test(settings[name]));

/** WordPress and Hugo have only the text `name=value` of an attribute, in which a hyphen may be left out. */
const needsFullPattern = () =>
  Object.entries(PLUGIN_SETTINGS)
    .map(
      ([name, words]) =>
        `^${name}=${words === 'any' ? '.' : `.*(${words.join('|').replaceAll('-', '.*')})`}`,
    )
    .join('|');

/** Both take their allow-lists from the elements' own tables, so neither can fall behind them. */
function tableOfElements() {
  const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) =>
    declarations.filter(({ tagName }) => tagName),
  );
  return JSON.stringify({
    games: embed.GAME_TAGS,
    gameAttributes: [...attributeNamesOf(FLIGHT_SETTINGS), ...embed.BRICK_ATTRIBUTES],
    extras: embed.EXTRAS,
    links: embed.PLAY_LINKS,
    scripts: embed.SCRIPT_FOR,
    needsFull: needsFullPattern(),
    notInQuery: NOT_IN_QUERY,
    small: embed.SMALL_SCRIPT,
    full: embed.FULL_SCRIPT,
    elements: Object.fromEntries(
      elements.map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
    ),
    choices: Object.keys(CHOICES),
    switches: namesWhere(CHOICES, ({ format }) => format.input === 'checkbox'),
    htmlSwitches: namesWhere(FLIGHT_SETTINGS, ({ isHtmlSwitch }) => isHtmlSwitch),
    // The words that a list may hold.
    words: [
      FLIGHT_SETTINGS.stages,
      FLIGHT_SETTINGS.show,
      FLIGHT_SETTINGS.movable,
      BRICK_SETTINGS.show,
      BRICK_SETTINGS.movable,
      INSPECTOR_SETTINGS.only,
      LAB_SETTINGS.only,
    ]
      .flatMap(({ format }) => format.choices)
      .concat('pipes'),
  });
}

async function writeWordPressPlugin(table, version, built) {
  const files = [
    ...readdirSync('src/integrations/wordpress/plugin').map((name) => [
      name,
      fill(`src/integrations/wordpress/plugin/${name}`, { version }),
    ]),
    ['table.json', table],
    ['editor.js', read('dist/parts/wordpress-editor.js')],
    ['LICENSE', read('LICENSE')],
    ...built,
  ].map(([name, text]) => [`gap-flight/${name}`, text]);
  writeFileSync('dist/gap-flight-wordpress.zip', await zipOf(Object.fromEntries(files)));
}

function writeHugoFolder(table, built) {
  const files = [
    [
      'layouts/shortcodes/gap-flight.html',
      fill('src/integrations/hugo/gap-flight.html', { table }),
    ],
    ...built.map(([name, text]) => [`static/gap-flight/${name}`, text]),
  ];
  for (const [name, text] of files) {
    mkdirSync(dirname(`dist/hugo/${name}`), { recursive: true });
    writeFileSync(`dist/hugo/${name}`, text);
  }
}

export async function writePlugins() {
  const table = tableOfElements();
  const built = [
    'gap-flight.js',
    'gap-flight.game.js',
    'gap-flight.workshop.js',
    'LICENSES.txt',
    'lang/en.json',
    ...embed.PACK_CODES.flatMap((code) => [`lang/${code}.js`, `lang/${code}.workshop.js`]),
  ].map((name) => [name, read(`dist/${name}`)]);
  // The script is beside it here. A second copy would take the zip past a web server's limit on an upload.
  const { version } = JSON.parse(read('package.json'));
  const linked = () => `<script src="gap-flight.js?ver=${version}"></script>`;
  const page = read('dist/play.html');
  await writeWordPressPlugin(table, version, [
    ...built,
    ['play.html', page.replace(inlineScript('dist/gap-flight.js'), linked)],
  ]);
  writeHugoFolder(table, [...built, ['play.html', page]]);
}
