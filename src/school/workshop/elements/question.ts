// What is asked before anything can be typed: whose game this is, or what to do with one.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { button } from '../../../ui/widgets/inputs.js';
import type { OpenedFile, Question } from '../saving/library-state.js';
import type { Library } from '../saving/library.js';
import { MAX_NAME_LENGTH } from '../saving/record.js';
import { workOf } from '../saving/work.js';
import { answerButton } from './answer-button.js';
import { fileButton } from './file-button.js';
import './game-list.js';
import type { GameListEvents } from './game-list.js';
import { withDetail } from './inner-element.js';
import type { LibraryController } from './library-controller.js';
import type { Words } from './words.js';

export const onChooseGame = (library: Library): unknown =>
  withDetail((id: GameListEvents['choose-game']) => library.choose(id));

export const onDeleteGame = (library: Library): unknown =>
  withDetail(({ id, isDeleted }: GameListEvents['delete-game']) =>
    library.setDeleted(id, isDeleted),
  );

const asking = (text: string, ...answers: unknown[]): TemplateResult =>
  html`<p id="question" .textContent=${text}></p>
    <div class="buttons">${answers}</div>`;

const cancelButton = (words: Words, library: Library): TemplateResult =>
  html`<p class="quiet">${answerButton(words.say('cancel'), () => library.dismiss())}</p>`;

/** An answer that needs the reader's name. It is no form, since a sandboxed frame submits none. */
function withName(
  words: Words,
  { name, label, isFirst }: { name: string; label: string; isFirst: boolean },
  use: (name: string) => void,
): TemplateResult {
  const input = createRef<HTMLInputElement>();
  const submit = (): void => use(input.value?.value ?? name);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
    event.preventDefault();
    submit();
  };
  return html`<div class="bar">
    <label class="owner">
      ${words.say('game.yourName')}
      <input
        type="text"
        autocomplete="off"
        maxlength=${MAX_NAME_LENGTH}
        ?data-first=${isFirst}
        .value=${name}
        @keydown=${onKeyDown}
        ${ref(input)}
      />
    </label>
    ${answerButton(label, submit)}
  </div>`;
}

function whichGame(words: Words, games: LibraryController, text: string): TemplateResult {
  const { library } = games;
  const open = fileButton(words.say('open'), ([file]) => void games.open(file));
  return html`${asking(
      text,
      button(words.say('game.new'), () => library.create()),
      library.state.host ? null : open,
    )}
    <gap-flight-workshop-games
      .words=${words}
      .games=${library.state.others}
      @choose-game=${onChooseGame(library)}
      @delete-game=${onDeleteGame(library)}
    ></gap-flight-workshop-games>`;
}

function whoseFile(words: Words, games: LibraryController, file: OpenedFile): TemplateResult {
  const { work, host } = games.library.state;
  const label = words.say('file.copy');
  const openCopy = (name: string): void => void games.openAs(file, name);
  return html`${asking(
    words.say('file.whose', { name: words.gameName(workOf(file.game)) }),
    answerButton(words.say('file.own'), () => void games.openAs(file)),
    host && answerButton(label, () => openCopy(work.name)),
  )}
  ${host ? null : withName(words, { name: work.name, label, isFirst: false }, openCopy)}
  ${cancelButton(words, games.library)}`;
}

function contentOf(words: Words, games: LibraryController, question: Question): unknown {
  const { library } = games;
  const rename = (name: string): void => {
    library.dismiss();
    library.editor.rename(name);
  };
  switch (question.kind) {
    case 'whose':
      return whichGame(words, games, words.say('whose'));
    case 'browser-copy':
      return whichGame(words, games, words.say('host.browserCopy'));
    case 'file':
      return whoseFile(words, games, question.file);
    case 'new-pupil': {
      const { name } = question;
      return asking(
        words.say('newPupil', { old: words.gameName(library.state.work), name }),
        answerButton(words.say('newPupil.yes', { name }), () => library.create(name)),
        answerButton(words.say('newPupil.no'), () => rename(name)),
        answerButton(words.say('newPupil.cancel'), () => library.dismiss()),
      );
    }
    case 'name':
      return html`<p id="question">${words.say('name.ask')}</p>
        ${withName(words, { name: '', label: words.say('download'), isFirst: true }, (name) => {
          rename(name);
          void games.downloadAsItIs();
        })}
        ${cancelButton(words, library)}`;
    case 'unreadable':
      return asking(
        words.say(question.trouble),
        button(words.say('retry'), () => void library.load()),
        answerButton(words.say('goOn'), () => library.goOn()),
        question.replace && answerButton(words.say('host.replace'), question.replace),
      );
  }
}

export function questionOf(words: Words, games: LibraryController): unknown {
  const { question } = games.library.state;
  if (!question || question.kind === 'loading') return null;
  return keyed(
    question,
    html`<div class="question" role="group" aria-labelledby="question" tabindex="-1">
      ${contentOf(words, games, question)}
    </div>`,
  );
}
