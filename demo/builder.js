import { GAME_SETTINGS } from '../dist/modules/hosts/embed.js';
import { FORM } from '../dist/modules/hosts/form.js';
import { EXTRAS } from '../dist/modules/hosts/names.js';
import { folderUrl, SNIPPETS } from '../dist/modules/hosts/snippets.js';
import { attributesOf } from '../dist/modules/settings/markup.js';
import { readSettings } from '../dist/modules/settings/read-settings.js';
import { attributeOf } from '../dist/modules/settings/settings.js';
import { inputMessage } from '../dist/modules/teaching/input-message.js';

const UPLOAD = 'Upload dist/gap-flight.js and dist/play.html to your site.';
const ADVICE = {
  html: `${UPLOAD} Paste this where raw HTML is allowed.`,
  markdown: `${UPLOAD} Your Markdown must allow raw HTML. Keep the blank lines around it.`,
  wordpress: 'Install dist/gap-flight-wordpress.zip. Paste this, or add the Gap Flight block.',
  hugo: 'Copy the two folders in dist/hugo/ into your site.',
  div: `${UPLOAD} Load gap-flight.js in the site's own template. It turns this into the game.`,
  iframe: 'Upload dist/play.html to any static host, and give its full address above.',
};
const FOLDER_HELP = 'A path, or a full address that starts with https://';

const form = document.querySelector('form');
const byId = (id) => document.getElementById(id);

function inputFor({ input: type, choices }) {
  const input = document.createElement(type === 'select' ? 'select' : 'input');
  if (type === 'select') input.append(...choices.map((choice) => new Option(choice)));
  else input.type = type;
  return input;
}

function addField(field) {
  const box = byId('field').content.firstElementChild.cloneNode(true);
  const [label, help] = box.children;
  const input = inputFor(field);
  input.name = field.name;
  input.id = label.htmlFor = `field-${field.name}`;
  help.id = `help-${field.name}`;
  input.setAttribute('aria-describedby', help.id);
  label.textContent = field.label;
  label.after(input);
  byId(field.input === 'checkbox' ? 'switches' : 'fields').append(box);
}

function showHelp(input, help, problem) {
  input.setAttribute('aria-invalid', Boolean(problem));
  input.nextElementSibling.textContent = problem || help;
}

/** Hides the fields that mean nothing to this game and these rules, and reads the rest. */
function readForm() {
  const game = form.elements.game.value;
  const settings = GAME_SETTINGS[game];
  const { values } = readSettings(settings, [['rules', form.elements.rules.value]]);
  const applying = Object.entries(settings)
    .filter(([, { applies }]) => applies?.(values) ?? true)
    .map(([name]) => attributeOf(name));
  for (const { name } of FORM) {
    const input = form.elements[name];
    const applies = EXTRAS.includes(name)
      ? game === 'flight'
      : ['game', ...applying].includes(name);
    input.disabled = input.parentElement.hidden = !applies;
  }
  const typed = new FormData(form);
  const { given, problems } = readSettings(settings, [...typed]);
  const extras = EXTRAS.filter((name) => typed.has(name));
  return { embed: { game, attributes: attributesOf(settings, given), extras }, problems };
}

let shownPreview = '';

function update() {
  const { embed, problems } = readForm();
  for (const { name, help } of FORM) {
    const problem = problems.find((found) => found.attribute === name);
    showHelp(
      form.elements[name],
      help,
      problem && inputMessage(problem.fault, problem.format, 'It'),
    );
  }
  const folder = folderUrl(byId('folder').value);
  showHelp(byId('folder'), FOLDER_HELP, folder === null && `Not a folder. ${FOLDER_HELP}`);

  const route = byId('route').value;
  const isSound = folder !== null && problems.length === 0;
  byId('snippet').value = isSound ? SNIPPETS[route](embed, folder) : '';
  byId('advice').textContent = isSound ? ADVICE[route] : 'Mend the marked field to get your text.';
  byId('copied').textContent = '';
  byId('copy').disabled = !isSound;

  // The preview is one of the routes itself, made only of values that the parser has passed.
  const preview = SNIPPETS.div(embed, '../dist/');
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

FORM.forEach(addField);
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copy);
update();
