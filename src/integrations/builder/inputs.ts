// The builder's inputs, made from the same description as the WordPress block's.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { parametersOf } from '../embed/embed.js';
import { hasChoice, withChoice, type Input, type ReadForm } from '../embed/form.js';

interface Field extends Input {
  readonly text: string;
  readonly message?: string | undefined;
  readonly isHidden?: boolean;
  readonly isLocked?: boolean;
  /** What a select shows for a choice. */
  titleOf?(choice: string): string;
  onText(text: string): void;
}

function control({ name, type, choices, text, message, titleOf, onText }: Field): TemplateResult {
  const [id, help] = [`input-${name}`, `help-${name}`];
  const onInput = ({ target }: Event): void => {
    const { value, checked } = target as HTMLInputElement;
    onText(type === 'checkbox' ? (checked ? 'true' : '') : value);
  };
  if (type !== 'select')
    return html`<input
      id=${id}
      name=${name}
      type=${type}
      aria-describedby=${help}
      aria-invalid=${Boolean(message)}
      .value=${live(text)}
      .checked=${live(Boolean(text))}
      @input=${onInput}
    />`;
  const option = (choice: string): TemplateResult =>
    html`<option value=${choice} .selected=${live(choice === (text || choices[0]))}>
      ${titleOf?.(choice) ?? (choice || 'default')}
    </option>`;
  return html`<select id=${id} name=${name} aria-describedby=${help} @input=${onInput}>
    ${choices.map(option)}
  </select>`;
}

function checkboxes(model: Field): TemplateResult {
  const { name, label, choices, text, isHidden, onText } = model;
  const checkbox = (choice: string): TemplateResult =>
    html`<label
      ><input
        type="checkbox"
        name=${name}
        value=${choice}
        .checked=${live(hasChoice(text, choice))}
        @input=${({ target }: Event) => onText(withChoice(model, text, choice, (target as HTMLInputElement).checked))}
      />${choice}</label
    >`;
  return html`<fieldset ?hidden=${isHidden}>
    <legend>${label}</legend>
    ${choices.map(checkbox)}
  </fieldset>`;
}

export function field(model: Field): TemplateResult {
  if (model.type === 'checkboxes') return checkboxes(model);
  const { name, label, type, help, message, isHidden, isLocked } = model;
  return html`<div class=${type} ?hidden=${isHidden} ?inert=${isLocked}>
    <label for="input-${name}">${label}</label>
    ${control(model)}
    <small id="help-${name}" aria-live=${message ? 'polite' : 'off'}>${message || help}</small>
  </div>`;
}

/** A message must not hide in a closed group. */
const open = (group?: Element): void => group?.setAttribute('open', '');

/** Each group says what it has set, so that none needs opening to be checked. */
export function groups(
  { groups: all, texts, embed, applying, messages }: ReadForm,
  locked: readonly string[],
  onText: (name: string, text: string) => void,
): TemplateResult[] {
  const set = parametersOf(embed).map(([name]) => name);
  return all.map(({ title, inputs }, index) => {
    const names = inputs.map(({ name }) => name);
    const fields = inputs.map((input) =>
      field({
        ...input,
        text: texts[input.name] ?? '',
        message: messages[input.name],
        isHidden: !applying.includes(input.name),
        isLocked: locked.includes(input.name),
        onText: (text) => onText(input.name, text),
      }),
    );
    return html`<details
      ?open=${index === 0}
      ?hidden=${!names.some((name) => applying.includes(name))}
      ${ref(names.some((name) => messages[name]) ? open : undefined)}
    >
      <summary>
        ${title}<span>${set.filter((name) => names.includes(name)).join(', ')}</span>
      </summary>
      <div class="inputs">${fields}</div>
    </details>`;
  });
}
