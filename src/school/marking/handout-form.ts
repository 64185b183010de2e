import { html, type TemplateResult } from 'lit';
import { button } from '../../ui/widgets/inputs.js';
import {
  download,
  LANGUAGE_NAMES,
  WORKSHOP_SETTINGS,
  type Answers,
} from '../workshop/for-marking.js';
import { oneFile, scormPackage, type HandoutChoices, type HandoutKit } from './handout.js';
import { say } from './words.js';

/** A handout's scripts are this page's own, so the page holds each only once. */
function kitInPage(): HandoutKit {
  const scripts = [...document.querySelectorAll<HTMLScriptElement>('script[data-name]')];
  const texts = Object.fromEntries(scripts.map(({ dataset, text }) => [dataset.name, text]));
  return { tutorial: JSON.parse(texts.tutorial), scripts: texts };
}

/** Its choices are held by the form itself. */
export function handoutForm(root: ParentNode): TemplateResult {
  const choices = (): HandoutChoices =>
    Object.fromEntries(new FormData(root.querySelector('.handout') as HTMLFormElement));
  const answers = WORKSHOP_SETTINGS.answers.format.choices as readonly Answers[];
  return html`<form class="handout" aria-labelledby="handout-title">
    <h2 id="handout-title">${say('handout.title')}</h2>
    <div class="inputs">
      <div class="input">
        <label for="answers">${say('handout.answers')}</label>
        <select id="answers" name="answers">
          ${answers.map((name) => html`<option value=${name}>${say(`handout.answers.${name}`)}</option>`)}
        </select>
      </div>
      <div class="input">
        <label for="lang">${say('handout.lang')}</label>
        <select id="lang" name="lang" aria-describedby="lang-note">
          ${Object.entries(LANGUAGE_NAMES).map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
        </select>
      </div>
    </div>
    <p class="note" id="lang-note">${say('handout.lang.note')}</p>
    <div class="routes">
      <div>
        ${button(say('handout.scorm'), async () => download('gap-flight-scorm.zip', 'application/zip', await scormPackage(kitInPage(), choices())))}
        <p class="note">${say('handout.scorm.note')}</p>
      </div>
      <div>
        ${button(say('handout.file'), () => download('tutorial-offline.html', 'text/html', oneFile(kitInPage(), choices())))}
        <p class="note">${say('handout.file.note')}</p>
      </div>
    </div>
  </form>`;
}
