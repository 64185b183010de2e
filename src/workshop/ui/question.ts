// What is asked before anything can be typed: whose game this is.
import { html, type TemplateResult } from 'lit';
import { button } from '../../widgets/inputs.js';
import type { Library } from '../saving/library.js';
import { answerButton } from './answer-button.js';
import { fileButton } from './file-button.js';
import type { GameActions } from './game-actions.js';
import './game-list.js';
import { gameName, say } from './words.js';

const whoseGame = (library: Library, actions: GameActions): TemplateResult =>
  html`<p id="question">${say('whose')}</p>
    <div class="buttons">
      ${button(say('game.new'), () => library.create())}
      ${fileButton(say('open'), ([file]) => void actions.open(file))}
    </div>
    <gap-flight-workshop-games .library=${library}></gap-flight-workshop-games>`;

function isNewPupil(library: Library, name: string): TemplateResult {
  const old = gameName(library.current.state);
  return html`<p id="question">${say('newPupil', { old, name })}</p>
    <div class="buttons">
      ${answerButton(say('newPupil.yes', { name }), () => library.create(name))}
      ${answerButton(say('newPupil.no'), () => library.keepGameAs(name))}
      ${answerButton(say('newPupil.cancel'), () => library.keepGameAs(library.current.state.name))}
    </div>`;
}

export function questionOf(library: Library, actions: GameActions): TemplateResult | null {
  const { question } = library;
  if (!question || question.kind === 'loading') return null;
  return html`<div class="question" role="group" aria-labelledby="question" tabindex="-1">
    ${question.kind === 'whose' ? whoseGame(library, actions) : isNewPupil(library, question.name)}
  </div>`;
}
