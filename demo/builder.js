import { pageFor, parametersOf, scriptsFor } from '../dist/modules/hosts/embed/embed.js';
import { readForm } from '../dist/modules/hosts/embed/form.js';
import { folderUrl, SNIPPETS } from '../dist/modules/hosts/embed/snippets.js';
import { fillForm, groups, INPUTS, make, showHelp, summarize } from './builder-form.js';

const files = (...names) => new Intl.ListFormat('en').format(names.map((name) => `dist/${name}`));
const upload = (embed) => `Upload ${files(...scriptsFor(embed), 'play.html')} to your site.`;
const ADVICE = {
  html: (embed) => `${upload(embed)} Paste this where raw HTML is allowed.`,
  markdown: (embed) =>
    `${upload(embed)} Your Markdown must allow raw HTML. Keep the blank lines around it.`,
  vitepress: (embed) =>
    `${upload(embed)} VitePress loads each script from its configuration: see docs/embedding.md.`,
  wordpress: () =>
    'Install dist/gap-flight-wordpress.zip. Paste this, or add the Gap Flight block.',
  hugo: () => 'Copy the two folders in dist/hugo/ into your site.',
  div: (embed) =>
    `${upload(embed)} Load each script in the site's own template. It turns this into the game.`,
  iframe: (embed) =>
    `Upload ${files(pageFor(embed), ...scriptsFor(embed).slice(1))} to that address.`,
};
const PICTURE_HELP = 'Its address on your site. The preview does not show it.';
const FOLDER_HELP = 'A path, or a full address that starts with https://';

const CLIP = '29 123 217 309 379';
const PRESETS = {
  'A game': { look: 'scenic', controls: 'compact', gaps: 'random' },
  'A still': { controls: 'none', replay: CLIP, at: '417', show: 'hitboxes trail' },
  'A loop': { look: 'scenic', controls: 'none', replay: CLIP, at: '250', loop: 'true' },
  'One stage': { controls: 'compact', stages: 'fall flap' },
  'The standard game': {},
};
/** How much of a captured flight a loop shows. */
const LOOP_SECONDS = 3;

const form = document.querySelector('form');
const byId = (id) => document.getElementById(id);

function folderMessage(folder, route) {
  if (folder === null) return `Not a folder. ${FOLDER_HELP}`;
  // The page that holds the iframe is on someone else's site.
  const isRelative = route === 'iframe' && !/^https?:/i.test(folder);
  return isRelative ? 'An iframe needs a full address that starts with https://' : '';
}

let shownPreview = '';
let isCapturing = false;

/** The preview is one of the routes itself, made only of values that the parser has passed. */
function showPreview(texts) {
  const playable = {
    ...texts,
    replay: '',
    at: '',
    until: '',
    loop: '',
    controls: 'compact',
    inspector: 'true',
    'inspector-only': 'timeline',
  };
  // The picture is on the author's site, not on this one.
  const { embed } = readForm({ ...(isCapturing ? playable : texts), 'flyer-src': '' });
  for (const script of scriptsFor(embed).slice(1)) import(`../dist/${script}`);
  const preview = SNIPPETS.vitepress(embed, { folder: '../dist/', caption: texts.caption });
  if (preview !== shownPreview) byId('preview').innerHTML = shownPreview = preview;
  byId('play').hidden = isCapturing || texts.game !== 'flight';
  byId('still').hidden = byId('looped').hidden = !isCapturing;
  byId('capturing').textContent = isCapturing
    ? 'Fly, then drag the timeline to the moment that you want.'
    : '';
}

function update() {
  const { texts, embed, applying, messages } = readForm(Object.fromEntries(new FormData(form)));
  fillForm(form, texts);
  // Back then finds the same choices, which the browser would restore without telling us.
  history.replaceState(texts, '');
  const { route, theme, caption } = texts;
  for (const { name, help } of INPUTS) {
    // An iframe is set up by a link, which may not ask for a picture.
    const applies = applying.includes(name) && !(name === 'flyer-src' && route === 'iframe');
    form.elements[name].parentElement.hidden = !applies;
    showHelp(form.elements[name], name === 'flyer-src' ? PICTURE_HELP : help, messages[name]);
  }
  summarize(form, parametersOf(embed));
  const folder = folderUrl(texts.folder);
  const folderFault = folderMessage(folder, route);
  showHelp(byId('folder'), FOLDER_HELP, folderFault);
  byId('theme').parentElement.hidden = route !== 'iframe';

  const isValid = !folderFault && Object.keys(messages).length === 0;
  byId('snippet').value = isValid ? SNIPPETS[route](embed, { folder, theme, caption }) : '';
  byId('advice').textContent = isValid
    ? ADVICE[route](embed)
    : 'Fix what is marked to get your text.';
  byId('copied').textContent = '';
  byId('copy').disabled = !isValid;
  showPreview(texts);
}

function choose(texts) {
  isCapturing = false;
  fillForm(form, texts);
  update();
}

function beginCapture() {
  isCapturing = true;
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

const BLANK = Object.fromEntries(INPUTS.map(({ name }) => [name, '']));
for (const [name, texts] of Object.entries(PRESETS)) {
  byId('presets').append(
    make('button', { type: 'button', onclick: () => choose({ ...BLANK, ...texts }) }, name),
  );
}
byId('groups').append(...groups());
fillForm(form, history.state ?? {});
byId('play').addEventListener('click', beginCapture);
byId('still').addEventListener('click', () => keepCapture(false));
byId('looped').addEventListener('click', () => keepCapture(true));
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copy);
update();
form.hidden = false;
byId('needs').hidden = Boolean(customElements.get('gap-flight'));
