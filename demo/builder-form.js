// The builder's inputs: made from the same description as the WordPress block's.
import { FORM } from '../dist/modules/hosts/embed/form.js';

export const INPUTS = FORM.flatMap(({ inputs }) => inputs);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function inputBox({ name, label, type, choices }) {
  const id = `input-${name}`;
  const input =
    type === 'select'
      ? make(
          'select',
          { id, name },
          ...choices.map((choice) => new Option(choice || 'default', choice)),
        )
      : make('input', { id, name, type, value: type === 'checkbox' ? 'true' : '' });
  input.setAttribute('aria-describedby', `help-${name}`);
  const help = make('small', { id: `help-${name}` });
  return make('div', { className: type }, make('label', { htmlFor: id }, label), input, help);
}

export const groups = () =>
  FORM.map(({ title, inputs }) =>
    make(
      'details',
      {},
      make('summary', {}, title, make('span')),
      make('div', { className: 'inputs' }, ...inputs.map(inputBox)),
    ),
  );

export function fillForm(form, texts) {
  for (const [name, text] of Object.entries(texts)) {
    const input = form.elements[name];
    if (input.type === 'checkbox') input.checked = Boolean(text);
    else if (input.options && !text) input.selectedIndex = 0;
    else if (input.value !== text) input.value = text;
  }
}

export function showHelp(input, help, message) {
  input.setAttribute('aria-invalid', Boolean(message));
  input.nextElementSibling.setAttribute('aria-live', message ? 'polite' : 'off');
  input.nextElementSibling.textContent = message || help;
  // A message must not hide in a closed group.
  if (message) input.closest('details')?.setAttribute('open', '');
}

/** Says on each group what it has set, so that none needs opening to be checked. */
export function summarize(form, parameters) {
  for (const group of form.querySelectorAll('details')) {
    const set = parameters.filter(([name]) => group.contains(form.elements[name]));
    group.querySelector('summary span').textContent = set.map(([name]) => name).join(', ');
    group.hidden = !group.querySelector('.inputs > :not([hidden])');
  }
}
