import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { loadScript } from '../../../ui/element/load-script.js';
import { packs } from '../../../ui/words/packs.js';
import { LANGUAGE_NAMES } from '../languages.js';
import type { Library } from '../saving/library.js';
import type { Words } from './words.js';

/** Fetches a language's two packs, unless the page has them. Gives whether it then does. */
export async function loadPacks(folder: string, code: string): Promise<boolean> {
  const isOurs = code !== 'en' && Object.hasOwn(LANGUAGE_NAMES, code);
  if (!isOurs || packs.get(code)?.['workshop.check']) return true;
  const loads = [`${code}.js`, `${code}.workshop.js`].map((name) =>
    loadScript(folder.replace(/(?<=[^/])$/, '/') + name),
  );
  return !(await Promise.all(loads)).includes(false);
}

export function languagePicker({ say, language }: Words, library: Library): TemplateResult {
  const current = library.state.language || language.tag.split('-')[0];
  const onChange = ({ target }: Event): void =>
    library.pickLanguage((target as HTMLSelectElement).value);
  const option = ([code, name]: [string, string]): TemplateResult =>
    html`<option value=${code} lang=${code} .selected=${live(code === current)}>${name}</option>`;
  return html`<label class="language"
    >${say('language')}
    <select translate="no" @change=${onChange}>
      ${Object.entries(LANGUAGE_NAMES).map(option)}
    </select>
  </label>`;
}
