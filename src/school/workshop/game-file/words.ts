import { phrases } from '../messages/message.js';

/** The download's own words, and why a file cannot be opened. */
export const phrase = phrases({
  'file.title': 'My Flappy Bird',
  'file.canvas': 'The game',
  'file.needs': 'This needs JavaScript.',
  'file.start': 'Press Space or tap to start.',
  'file.again': 'Game over. Press Space or tap to play again.',
  'file.stopped': 'The code stopped with an error. The browser’s own message is:',
  'file.sound': 'Sound',
  'open.empty': 'This is empty.',
  'open.foreign': 'This is not a game from this workshop.',
  'open.tutorial':
    'This is one of our pages, and holds no work. A game is the file that “Download my game” gives.',
  'open.old':
    'This game is from an earlier workshop, which did not put the steps in the file. Open it in a text editor, and copy each function into its step.',
  'open.damaged':
    'This game is damaged: the saved work near the end of the file is missing or cut short.',
  'open.newer': 'This game was saved by a newer workshop than this one.',
  'open.large': 'This file is over {megabytes} MB, which is too large to be a game.',
  'open.encoding':
    'This file is not text in UTF-8. If you changed it in a text editor, save it again as UTF-8.',
});
