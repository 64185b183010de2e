// What is asked before anything can be typed: whose game this is, or which copy of it to use.
import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/widgets/inputs.js';
import type { HostedLibrary } from '../platform/hosted-library.js';
import type { Library } from '../saving/library.js';
import { answerButton } from './answer-button.js';
import { fileButton } from './file-button.js';
import type { GameActions } from './game-actions.js';
import './game-list.js';
import type { Words } from './words.js';

const whoseGame = (words: Words, library: Library, actions: GameActions): TemplateResult =>
  html`<p id="question">${words.say('whose')}</p>
    <div class="buttons">
      ${button(words.say('game.new'), () => library.create())}
      ${fileButton(words.say('open'), ([file]) => void actions.open(file))}
    </div>
    <gap-flight-workshop-games .library=${library}></gap-flight-workshop-games>`;

function isNewPupil(words: Words, library: Library, name: string): TemplateResult {
  const old = words.gameName(library.current.state);
  return html`<p id="question">${words.say('newPupil', { old, name })}</p>
    <div class="buttons">
      ${answerButton(words.say('newPupil.yes', { name }), () => library.create(name))}
      ${answerButton(words.say('newPupil.no'), () => library.keepGameAs(name))}
      ${answerButton(words.say('newPupil.cancel'), () => library.keepGameAs(library.current.state.name))}
    </div>`;
}

const browserCopy = (words: Words, library: HostedLibrary, time: string): TemplateResult =>
  html`<p id="question">${words.say('host.browserCopy', { time })}</p>
    <div class="buttons">
      ${button(words.say('host.browserCopy.yes'), () => library.keepBrowserCopy())}
      ${button(words.say('host.browserCopy.no'), () => library.startAgain())}
    </div>`;

const unreadable = (
  words: Words,
  library: HostedLibrary,
  reason: string,
  time: string,
): TemplateResult =>
  html`<p id="question">${reason}</p>
    <div class="buttons">
      ${button(words.say('host.leave'), () => library.leaveHostAlone())}
      ${button(time ? words.say('host.replace.copy', { time }) : words.say('host.replace.new'), () => library.keepBrowserCopy())}
    </div>`;

function contentOf(words: Words, library: Library, actions: GameActions): TemplateResult | null {
  const { question, current } = library;
  const time = current.state.changedAt ? words.timeText(current.state.changedAt) : '';
  switch (question?.kind) {
    case 'whose':
      return whoseGame(words, library, actions);
    case 'new-pupil':
      return isNewPupil(words, library, question.name);
    case 'browser-copy':
      return browserCopy(words, library as HostedLibrary, time);
    case 'unreadable':
      return unreadable(words, library as HostedLibrary, words.say(`host.${question.cause}`), time);
    default:
      return null;
  }
}

export function questionOf(
  words: Words,
  library: Library,
  actions: GameActions,
): TemplateResult | null {
  const content = contentOf(words, library, actions);
  return (
    content &&
    html`<div class="question" role="group" aria-labelledby="question" tabindex="-1">
      ${content}
    </div>`
  );
}
