import { ENGLISH, type Language } from '../../../ui/words/language.js';
import type { Say } from '../../../ui/words/phrases.js';
import { phrases, textIn, type Message } from '../messages/message.js';
import { titleOf, type DraftName } from '../steps/index.js';

/** Backticks mark code. */
const PHRASES = {
  // The element.
  steps: 'Steps',
  heading: 'Step {number} of {count}: {title}',
  'heading.studio': 'The studio: make it yours',
  'heading.alone': 'Your turn: {title}',
  'tab.done': '{title}, done',
  done: 'Done',
  editor: 'Your code for {title}',
  symbols: 'Symbols',
  check: 'Check',
  play: 'Play it',
  hint: 'Hint',
  answer: 'Our answer',
  useAnswer: 'Use our answer',
  restart: 'Start again',
  kept: 'Your own code is kept.',
  undo: 'Bring it back',
  twice: 'There are two functions called “{name}”, and only the lower one runs. Delete the other.',
  tooLong:
    'That was not put in, because your code can have {most} characters at most. Add a picture or a sound under “Files”.',
  'restart.studio': 'Start again from my steps',
  next: 'Next step',
  loading: 'Loading your work…',
  retry: 'Try again',
  goOn: 'Go on without it',
  cancel: 'Cancel',
  download: 'Download my game',
  given: 'Given',
  'given.note': 'You can use these in every step.',
  progress: "You have done {count} of the game's {all} steps.",
  'progress.ours': {
    one: "You have done {done} of the game's {all} steps yourself, and taken our answer for 1.",
    other:
      "You have done {done} of the game's {all} steps yourself, and taken our answer for {count}.",
  },
  ours: 'Our answer',
  outside: 'Not written in this game',
  'tab.outside': '{title}, not written in this game',
  'tab.ours': '{title}, our answer',
  'progress.all': 'All {all} are done. The game is yours.',
  'progress.studio':
    'Your game is now the studio code, which does not follow later changes to the steps.',
  'verdict.right': 'Done.',
  'verdict.wrong': 'Not yet.',
  'verdict.error': 'It cannot run.',
  'verdict.line': 'Line {line}:',
  'verdict.goTo': 'Go to line {line}',
  language: 'Language',
  'language.failed': 'That language could not be loaded.',
  'picture.flight':
    'Your bird starts at y {start}. Its highest place is y {highest}, and its lowest is y {lowest}.',
  'picture.lost': 'It crashes after {seconds} s, with a score of {score}.',
  'picture.flying': 'It is still flying after {seconds} s, with a score of {score}.',
  'picture.pipes': 'At the end, the left edges of the pipes are at x {places}.',
  'picture.noPipes': 'At the end there are no pipes.',
  'picture.same': 'With our answer, the flight is the same.',
  'picture.other': 'With our answer, the flight is different.',
  'picture.drawing': 'This is what your code draws in one frame.',
  'picture.nothing': 'Your code draws nothing.',
  'picture.cleared': 'It clears an area at x {x}, y {y}, which is {width} wide and {height} high.',
  'picture.shape': 'A shape at x {x}, y {y} is {width} wide and {height} high.',
  'picture.text': 'The text “{text}” is at x {x}, y {y}.',
  'picture.more': 'There is more after these.',
  'example.given': 'With',
  'example.got': 'Yours',
  'example.expected': 'Should be',
  console: 'From console.log',
  'console.first': 'From console.log, the first {count} lines only',
  'console.last': 'From console.log, the last {count} lines only',
  'see.blank': 'Type in the editor, or press here, to see what your code does.',
  'see.never': 'There is no picture, because this code cannot run yet.',
  'see.stale':
    'This picture is from the last code that could run. Press {button} to learn what is wrong.',
  'see.yours': 'Yours',
  'see.ours': 'Right',
  'see.now': 'New code',
  'see.before': 'Your flight',
  'see.part': 'At the last check, the two flights first differed after {seconds} s.',
  'see.before.lost': 'Your flight crashed at {seconds} s with a score of {score}.',
  'see.before.flying': 'Your flight was still flying at {seconds} s with a score of {score}.',
  'see.now.lost': 'The new one crashed at {seconds} s with a score of {score}.',
  'see.now.flying': 'The new one was still flying at {seconds} s with a score of {score}.',
  playing: 'This is the code as it is, with any bugs that it has. Drag the timeline to rewind.',
  'playing.older':
    'This is older code, from before your last change. Press Play it to run the new code.',
  'playing.tweak': 'Now change a number in your code, and watch this same flight change.',
  sound: 'Sound',
  'error.engine':
    "The workshop cannot run code here. Either this browser has WebAssembly turned off, or the page's security policy does not allow 'wasm-unsafe-eval'. Your work is safe.",

  setAside: 'Set aside',
  'setAside.step': 'Set {step} aside, and play again',
  'setAside.note': 'This code is set aside, so the game runs our answer for this step.',
  'setAside.undo': 'Use mine again',

  // Pictures and sounds.
  files: 'Files',
  'files.help':
    "Your code can use these by name, as in `picture.src = 'bird.png'` or `new Audio('flap.wav').play()`.",
  'files.add': 'Add a picture or a sound',
  'files.added': 'Added as {name}. Use that name in your code.',
  'files.replace': 'Replace',
  'files.replace.label': 'Replace {name}',
  'files.replaced': 'Wherever your code uses {name}, it now gets your own file.',
  'files.remove': 'Remove',
  'files.remove.label': 'Remove {name}',
  'files.removed': 'Your {name} is removed.',
  'files.undo.label': 'Bring it back: {name}',
  'files.hear': 'Play {name}',

  // Earlier versions.
  versions: 'Earlier versions',
  'versions.label': 'Version',
  'versions.right': '{time}, judged right',
  'versions.undated': 'From an earlier visit',

  // Games.
  'game.name': 'Whose game',
  'game.yourName': 'Your name',
  'game.placeholder': 'Type your name',
  'game.unnamed': 'A game with no name',
  'game.more': 'More',
  owner: '{name}’s game',
  whose: 'Whose turn is it? Open your own game, or start a new one.',
  'name.ask':
    'Whose game is this? The file is named after you, so that it can be told from the others.',
  newPupil: 'This is the game of “{old}”. Is “{name}” someone else?',
  'newPupil.yes': 'Yes, start a new game for “{name}”',
  'newPupil.no': 'No, only change the name',
  'newPupil.cancel': 'Keep the old name',
  'game.new': 'New game',
  'game.list': 'Games in this browser',
  'game.switch': 'Open “{name}”',
  'game.progress': '{count} of {all} done',
  'game.delete': 'Delete',
  'game.delete.label': 'Delete “{name}”',
  'game.delete.sure': 'Delete “{name}”? It may be someone else’s work.',
  'game.deleted': '“{name}” is deleted.',
  'game.delete.yes': 'Yes, delete it',
  'game.delete.no': 'Keep it',
  'work.new':
    'Your latest work is not downloaded. A browser can forget it, so download it before you leave.',
  'work.safe': 'All of your work is in the file that you last downloaded or opened.',
  downloaded:
    'Look for {file} in your downloads. If it is not there, press “{menu}”, and then “Copy as text”.',
  open: 'Open a game',
  copy: 'Copy as text',
  copied: 'Your whole game is copied. Paste it into a note, and later paste it back here.',
  'copied.refused':
    'Your whole game is in the box, selected. Copy it into a note, and later paste it back here.',
  text: 'A game as text',
  'text.open': 'Open this text',
  'file.whose': 'This is “{name}”. Is it your own game, or one that you were given to begin from?',
  'file.own': 'It is my own game',
  'file.copy': 'Begin from a copy',
  opened: 'Opened “{name}”.',
  'opened.copy':
    'You are beginning from a copy of “{name}”. A step of it counts as yours once you change its code.',
  'opened.brought': 'It has brought the code for {steps}.',
  'opened.same': 'No step has changed.',
  'opened.replaced': 'What you had in {steps} is under “Earlier versions”.',
  'opened.kept':
    'This browser had later code for {steps}, which stays. Any code that the file had there is under “Earlier versions”.',
  'opened.changed':
    'It has changes from a text editor, in {steps}. If you do not see one, it is under “Earlier versions”.',
  'opened.unmarked':
    'The two lines that mark your code in the file are gone, so changes made in a text editor could not be read.',
  'open.unchanged': 'Nothing has changed here.',
  'store.refused':
    'This browser will not save your work, so it lasts only until you leave. Download it, or copy it as text.',
  'store.full':
    "This browser's storage is full, so your latest work lasts only until you leave. Download your game, or delete an old one.",
  'store.newer':
    'A newer workshop has been used in this browser. Its games are left as they are, so your work here lasts only until you leave. Download it.',
  'store.slow':
    'This browser’s storage is not answering, so your work can be neither read nor saved. Close any other tab of this workshop. We will try again.',

  // In a learning platform.
  'host.empty': 'Your work will be saved in your school’s platform.',
  'host.waiting': 'Your latest work is not saved in the platform yet. That takes a few seconds.',
  'host.saved': 'Your code is saved in the platform.',
  'host.sent': 'Your code has been sent to the platform.',
  'host.unsaved': 'Your latest work is not saved in the platform.',
  'host.failed':
    'Your latest work is not saved, because the platform did not accept it. You may need to sign in again. We will try again.',
  'host.offline':
    'Your latest work is not sent, because this browser is offline. It will be sent when the connection returns.',
  'host.other':
    'Your latest work is not saved, because the platform now holds someone else’s. Sign in again as yourself, in another tab.',
  'host.too-long': 'Your latest work is not saved, because it is longer than the platform allows.',
  'host.read-only':
    'Your latest work is not saved, because the platform has opened this page for reading only.',
  'host.off':
    'Your latest work is not saved, because what the platform gives us cannot be read. You may need to sign in again, in another tab.',
  'host.copy': 'This browser has a copy. To be safe, download your game before you leave.',
  'host.files':
    'The platform does not keep your own pictures and sounds. Download your game to take them with you.',
  'host.absent':
    'This browser does not have {names}. Open your downloaded game, or add the file again under “Files”.',
  'host.browserCopy':
    'No work of yours has come from the platform, but this browser has some. Go on with it, or start a new game.',
  'host.damaged': 'The work that the platform holds for you is damaged, and cannot be read.',
  'host.newer':
    'The work that the platform holds for you is from a newer workshop, and cannot be read here.',
  'host.unreachable': 'The platform did not give us your work. We will try again.',
  'host.replace': 'Replace the damaged work',
  'host.late':
    'gapFlightHost was set after the workshop had started, so work is saved only in this browser. Set it in a script that comes before the workshop’s.',
  'host.unusable':
    'gapFlightHost needs a pupil with an id, and the functions load and save. Without them, work is saved only in this browser.',

  // The list of steps.
  'contents.begin': 'Begin with {title}',
  'contents.resume': 'Continue with {title}',
} as const;

export const phrase = phrases(PHRASES);

/** The workshop's words, in one language. */
export class Words {
  constructor(readonly language: Language) {}

  readonly textOf = (...messages: readonly Message[]): string => textIn(this.language, ...messages);

  readonly say: Say<typeof PHRASES> = (name, ...values) =>
    this.textOf(phrase(name, ...(values as never)));

  readonly titleText = (name: DraftName): string => this.textOf(titleOf(name));

  readonly gameName = ({ name }: { name: string }): string => name || this.say('game.unnamed');

  readonly timeText = (time: number): string =>
    new Date(time).toLocaleString(this.language.tag, { dateStyle: 'medium', timeStyle: 'short' });
}

export const ENGLISH_WORDS = new Words(ENGLISH);
