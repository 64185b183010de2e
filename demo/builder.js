import { pageFor, parametersOf, scriptsFor } from '../dist/modules/hosts/embed/embed.js';
import { readForm } from '../dist/modules/hosts/embed/form.js';
import { folderUrl, SNIPPETS } from '../dist/modules/hosts/embed/snippets.js';
import { extrasOf } from '../dist/modules/hosts/embed/parameters.js';
import { RUN_SETTINGS } from '../dist/modules/flight/settings.js';
import { attributeOf } from '../dist/modules/settings/settings.js';
import { fillForm, groups, INPUTS, make, showHelp, summarize } from './builder-form.js';

const files = (...names) => new Intl.ListFormat('en').format(names.map((name) => `dist/${name}`));
const upload = (embed) =>
  `Upload ${files(...scriptsFor(embed), 'play.html', 'LICENSES.txt')} to your site.`;
const ADVICE = {
  html: (embed) => `${upload(embed)} Paste this where raw HTML is allowed.`,
  markdown: (embed) =>
    `${upload(embed)} Your Markdown must allow raw HTML. Keep the blank lines around it.`,
  vitepress: (embed) =>
    `${upload(embed)} VitePress loads each script from its configuration: see docs/embedding.md.`,
  docusaurus: (embed) =>
    `${upload(embed)} Docusaurus loads each script from its configuration: see docs/embedding.md.`,
  wordpress: () =>
    'Install dist/gap-flight-wordpress.zip. Paste this, or add the Gap Flight block.',
  hugo: () => 'Copy the two folders in dist/hugo/ into your site.',
  div: (embed) =>
    `${upload(embed)} Load each script in the site's own template. It turns this into the game.`,
  iframe: (embed) =>
    `Upload ${files(pageFor(embed), ...scriptsFor(embed).slice(1))} to that address.`,
};
const FOLDER_HELP = 'A path, or a full address that starts with https://';

const CLIP = '29 123 217 309 379';
const PRESETS = {
  'A game': { look: 'scenic', controls: 'compact', gaps: 'random' },
  'A still': { controls: 'none', replay: CLIP, at: '417', show: 'hitboxes trail' },
  'A loop': { look: 'scenic', controls: 'none', replay: CLIP, at: '250', loop: 'true' },
  'One stage': { controls: 'compact', stages: 'fall flap' },
  'A bug': {
    controls: 'none',
    stages: 'fall flap collide',
    view: '-130 -16 330 272',
    replay: '30 120 140 250',
    until: '300',
    loop: 'true',
    show: 'trail',
    ghost1: 'A flap that adds',
    'ghost1-bug': 'flap-adds',
  },
};
/** The inputs that say what kind of figure it is. */
const KIND = ['controls', 'loop'];
const CAPTURE = {
  replay: '',
  at: '',
  until: '',
  loop: '',
  controls: 'compact',
  inspector: 'true',
  'inspector-only': 'timeline',
};
const RULE_INPUTS = ['game', ...RUN_SETTINGS.map(attributeOf)];
/** In CSS pixels. */
const [GAME_WIDTH, FRAME_PADDING] = [520, 26];
/** How much of a captured flight a loop shows. */
const LOOP_SECONDS = 3;

const form = document.querySelector('form');
const isFullAddress = (text) => /^\s*(https?|data):/i.test(text);
const byId = (id) => document.getElementById(id);

function folderMessage(folder, route) {
  if (folder === null) return `Not a folder. ${FOLDER_HELP}`;
  // The page that holds the iframe is on someone else's site.
  const isRelative = route === 'iframe' && !/^https?:/i.test(folder);
  return isRelative ? 'An iframe needs a full address that starts with https://' : '';
}

let shownPreview = '';
let isCapturing = false;
/** The address of the picture in the preview. It changes only when its input is left. */
let picture = null;
/** What the last preset filled in, which the next one may replace. */
let fromPreset = {};

const previewGame = () => byId('preview').querySelector('gap-flight, gap-flight-bricks');

/** The preview is one of the routes itself, made only of values that the parser has passed. */
function showPreview(texts) {
  const { embed } = readForm({ ...texts, ...(isCapturing && CAPTURE), 'flyer-src': '', id: '' });
  for (const script of scriptsFor(embed).slice(1)) import(`../dist/${script}`);
  const preview = SNIPPETS.vitepress(embed, { folder: '../dist/' });
  // New markup would discard the flight that is being captured.
  if (preview !== shownPreview && !(isCapturing && shownPreview))
    byId('preview').innerHTML = shownPreview = preview;
  previewGame().flyerSrc = texts['flyer-src'] ? picture : null;
  byId('picture').hidden = !texts['flyer-src'] || isFullAddress(texts['flyer-src']);
  byId('play').hidden = isCapturing || texts.game !== 'flight';
  byId('still').hidden = byId('looped').hidden = byId('cancel').hidden = !isCapturing;
  byId('capturing').textContent = isCapturing
    ? 'Fly, then drag the timeline to the moment that you want.'
    : '';
  // The flight would not be the same under other rules.
  for (const name of RULE_INPUTS) form.elements[name].parentElement.inert = isCapturing;
}

/** The height of the game at its full width. With other elements too, the frame scrolls. */
function frameHeight(embed) {
  if (extrasOf(embed.choices).some(([{ slot }]) => slot !== '') || isCapturing) return undefined;
  const game = previewGame();
  game.performUpdate();
  const field = game.shadowRoot.querySelector('[part=field]').getBoundingClientRect();
  const caption = game.querySelector('[slot=caption]')?.offsetHeight ?? 0;
  const rest = game.offsetHeight - field.height - caption;
  return Math.ceil(rest + (GAME_WIDTH * field.height) / field.width + FRAME_PADDING);
}

function update() {
  const { texts, embed, applying, messages } = readForm(Object.fromEntries(new FormData(form)));
  fillForm(form, texts);
  // Back then finds the same choices, which the browser would restore without telling us.
  history.replaceState(texts, '');
  const { route, theme } = texts;
  for (const { name, help } of INPUTS) {
    // An iframe is set up by a link, which may not ask for a picture.
    const applies = applying.includes(name) && !(name === 'flyer-src' && route === 'iframe');
    form.elements[name].parentElement.hidden = !applies;
    showHelp(form.elements[name], help, messages[name]);
  }
  summarize(form, parametersOf(embed));
  const folder = folderUrl(texts.folder);
  const folderFault = folderMessage(folder, route);
  showHelp(byId('folder'), FOLDER_HELP, folderFault);
  byId('theme').parentElement.hidden = route !== 'iframe';

  const isValid = !folderFault && Object.keys(messages).length === 0;
  showPreview(texts);
  const height = route === 'iframe' ? frameHeight(embed) : undefined;
  byId('snippet').value = isValid ? SNIPPETS[route](embed, { folder, theme, height }) : '';
  byId('link').hidden = !embed.choices.id || route === 'iframe';
  byId('link').lastElementChild.textContent = `<a href="#${embed.choices.id}?at=50">tick 50</a>`;
  byId('advice').textContent = isValid
    ? ADVICE[route](embed)
    : 'Fix what is marked to get your text.';
  byId('copied').textContent = '';
  byId('copy').disabled = !isValid;
}

function choose(texts) {
  isCapturing = false;
  fillForm(form, texts);
  update();
}

/** A preset changes the kind of figure, and keeps all else that the author has chosen. */
function choosePreset(preset) {
  const chosen = ([name]) => {
    const { value } = form.elements[name];
    return !KIND.includes(name) && value && value !== fromPreset[name];
  };
  const blank = Object.fromEntries([...KIND, ...Object.keys(fromPreset)].map((name) => [name, '']));
  const texts = Object.entries({ ...blank, ...preset }).filter((entry) => !chosen(entry));
  fromPreset = Object.fromEntries(texts.filter(([, text]) => text));
  choose(Object.fromEntries(texts));
}

function beginCapture() {
  isCapturing = true;
  shownPreview = '';
  update();
  byId('preview').querySelector('gap-flight').focus();
}

function keepCapture(isLoop) {
  const { flaps, snapshot, options, ruleSet } = byId('preview').querySelector('gap-flight');
  const { tick } = snapshot;
  const from = Math.max(tick - Math.round(LOOP_SECONDS / ruleSet.timing.stepSeconds), 0);
  choose({
    replay: flaps.filter((flap) => flap < tick).join(' '),
    seed: form.elements.seed.parentElement.hidden ? '' : String(options.seed),
    at: String(isLoop ? from : tick),
    until: isLoop && tick > from ? String(tick) : '',
    loop: isLoop ? 'true' : '',
    controls: 'none',
  });
  byId('play').focus();
}

async function copy() {
  const snippet = byId('snippet');
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    byId('copied').textContent = 'Copied.';
  } catch {
    byId('copied').textContent = 'The browser refused. The text is selected: copy it by hand.';
  }
}

for (const [name, texts] of Object.entries(PRESETS)) {
  byId('presets').append(
    make('button', { type: 'button', onclick: () => choosePreset(texts) }, name),
  );
}
const BLANK = Object.fromEntries(INPUTS.map(({ name }) => [name, '']));
byId('presets').append(
  make('button', { type: 'button', onclick: () => choose(BLANK) }, 'Clear all'),
);
byId('groups').append(...groups());
form.querySelector('details').open = true;
fillForm(form, history.state ?? {});
byId('play').addEventListener('click', beginCapture);
byId('still').addEventListener('click', () => keepCapture(false));
byId('looped').addEventListener('click', () => keepCapture(true));
byId('cancel').addEventListener('click', () => (choose({}), byId('play').focus()));
form.addEventListener('input', update);
form.addEventListener('change', ({ target: { name, value, files } }) => {
  if (files?.[0]) picture = URL.createObjectURL(files[0]);
  else if (name === 'flyer-src') picture = isFullAddress(value) ? value : null;
  else return;
  update();
});
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copy);
form.hidden = false;
update();
byId('needs').hidden = Boolean(customElements.get('gap-flight'));
