import { pageFor, scriptFor } from '../dist/modules/hosts/embed.js';
import { FORM, readForm } from '../dist/modules/hosts/form.js';
import { folderUrl, SNIPPETS } from '../dist/modules/hosts/snippets.js';

const upload = (embed) => `Upload dist/${scriptFor(embed)} and dist/play.html to your site.`;
const ADVICE = {
  html: (embed) => `${upload(embed)} Paste this where raw HTML is allowed.`,
  markdown: (embed) =>
    `${upload(embed)} Your Markdown must allow raw HTML. Keep the blank lines around it.`,
  vitepress: (embed) =>
    `${upload(embed)} VitePress also needs two lines of configuration: see docs/embedding.md.`,
  wordpress: () =>
    'Install dist/gap-flight-wordpress.zip. Paste this, or add the Gap Flight block.',
  hugo: () => 'Copy the two folders in dist/hugo/ into your site.',
  div: (embed) =>
    `${upload(embed)} Load that script in the site's own template. It turns this into the game.`,
  iframe: (embed) => `Upload dist/${pageFor(embed)} to that address.`,
};
const FOLDER_HELP = 'A path, or a full address that starts with https://';

const form = document.querySelector('form');
const byId = (id) => document.getElementById(id);

function addInput({ name, label: text, input: type, choices }) {
  const box = byId('input').content.firstElementChild.cloneNode(true);
  const [label, help] = box.children;
  const input = document.createElement(type === 'select' ? 'select' : 'input');
  if (type === 'select') input.append(...choices.map((choice) => new Option(choice)));
  else Object.assign(input, { type, value: type === 'checkbox' ? 'true' : '' });
  input.name = name;
  input.id = label.htmlFor = `input-${name}`;
  help.id = `help-${name}`;
  input.setAttribute('aria-describedby', help.id);
  label.textContent = text;
  label.after(input);
  byId(type === 'checkbox' ? 'switches' : 'inputs').append(box);
}

function fillForm(texts) {
  for (const [name, text] of Object.entries(texts)) {
    const input = form.elements[name];
    if (input.type === 'checkbox') input.checked = Boolean(text);
    else if (input.value !== text) input.value = text;
  }
}

function showHelp(input, help, message) {
  input.setAttribute('aria-invalid', Boolean(message));
  input.nextElementSibling.textContent = message || help;
}

function folderMessage(folder, route) {
  if (folder === null) return `Not a folder. ${FOLDER_HELP}`;
  // The page that holds the iframe is on someone else's site.
  const isRelative = route === 'iframe' && !/^https?:/i.test(folder);
  return isRelative ? 'An iframe needs a full address that starts with https://' : '';
}

let shownPreview = '';

function update() {
  const { texts, embed, applying, messages } = readForm(Object.fromEntries(new FormData(form)));
  fillForm(texts);
  // Back then finds the same choices, which the browser would restore without telling us.
  history.replaceState(texts, '');
  for (const { name, help } of FORM) {
    form.elements[name].parentElement.hidden = !applying.includes(name);
    showHelp(form.elements[name], help, messages[name]);
  }
  const { route, theme } = texts;
  const folder = folderUrl(texts.folder);
  const folderFault = folderMessage(folder, route);
  showHelp(byId('folder'), FOLDER_HELP, folderFault);
  byId('theme').parentElement.hidden = route !== 'iframe';

  const isSound = !folderFault && Object.keys(messages).length === 0;
  byId('snippet').value = isSound ? SNIPPETS[route](embed, { folder, theme }) : '';
  byId('advice').textContent = isSound
    ? ADVICE[route](embed)
    : 'Mend what is marked to get your text.';
  byId('copied').textContent = '';
  byId('copy').disabled = !isSound;

  // The preview is one of the routes itself, made only of values that the parser has passed.
  const preview = SNIPPETS.div(embed, { folder: '../dist/' });
  if (preview !== shownPreview) byId('preview').innerHTML = shownPreview = preview;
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

FORM.forEach(addInput);
fillForm(history.state ?? {});
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copy);
update();
form.hidden = false;
byId('needs').hidden = Boolean(customElements.get('gap-flight'));
