// What is asked before anything can be typed: whose game this is, or which copy of it to use.
import { html, type TemplateResult } from 'lit';
import { button } from '../../widgets/inputs.js';
import type { HostedLibrary } from '../platform/hosted-library.js';
import type { Library } from '../saving/library.js';
import { answerButton } from './answer-button.js';
import { fileButton } from './file-button.js';
import type { GameActions } from './game-actions.js';
import './game-list.js';
import { timeText } from './time-text.js';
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

const browserCopy = (library: HostedLibrary, time: string): TemplateResult =>
  html`<p id="question">${say('host.browserCopy', { time })}</p>
    <div class="buttons">
      ${button(say('host.browserCopy.yes'), () => library.keepBrowserCopy())}
      ${button(say('host.browserCopy.no'), () => library.startAgain())}
    </div>`;

const unreadable = (library: HostedLibrary, reason: string, time: string): TemplateResult =>
  html`<p id="question">${reason}</p>
    <div class="buttons">
      ${button(say('host.leave'), () => library.leaveHostAlone())}
      ${button(time ? say('host.replace.copy', { time }) : say('host.replace.new'), () => library.keepBrowserCopy())}
    </div>`;

function contentOf(library: Library, actions: GameActions): TemplateResult | null {
  const { question, current } = library;
  const time = current.state.changedAt ? timeText(current.state.changedAt) : '';
  switch (question?.kind) {
    case 'whose':
      return whoseGame(library, actions);
    case 'new-pupil':
      return isNewPupil(library, question.name);
    case 'browser-copy':
      return browserCopy(library as HostedLibrary, time);
    case 'unreadable':
      return unreadable(library as HostedLibrary, say(`host.${question.cause}`), time);
    default:
      return null;
  }
}

export function questionOf(library: Library, actions: GameActions): TemplateResult | null {
  const content = contentOf(library, actions);
  return (
    content &&
    html`<div class="question" role="group" aria-labelledby="question" tabindex="-1">
      ${content}
    </div>`
  );
}
