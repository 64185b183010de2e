import { speaker } from '../words/phrases.js';
import type { StandIn } from './program/prepare.js';

const PHRASES = {
  // Each step. Backticks mark code.
  'title.draw': 'Draw',
  'task.draw':
    'Clear the whole canvas, which is `WIDTH` by `HEIGHT`, with `ctx.clearRect`. Then draw the bird, the two parts of each pipe, and the score, in any style that you like. A pipe is open from `pipe.gapTop` down to `pipe.gapBottom`.',
  'hint.draw':
    'Begin with `ctx.clearRect(0, 0, WIDTH, HEIGHT)`. The top of a pipe is `ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop)`, and its bottom starts at `pipe.gapBottom`. `ctx.fillText(game.score, 10, 20)` writes the score.',
  'title.fall': 'Fall',
  'task.fall':
    'Let the bird fall for `dt` seconds. Gravity adds `GRAVITY` to `bird.velocity` every second, and the velocity adds itself to `bird.y` every second. Down is positive.',
  'hint.fall':
    'It takes two lines, and each multiplies by `dt`. The first is `bird.velocity += GRAVITY * dt`.',
  'title.flap': 'Flap',
  'task.flap':
    'Make the bird fly upward at `FLAP_VELOCITY`, however it was moving before. That number is already negative.',
  'hint.flap':
    'One line is enough. Should it use `=` or `+=`? Think of a bird that is falling fast.',
  'title.keys': 'Keys',
  'task.keys':
    'Call `flap(game.bird)` once for each fresh press of Space or Arrow Up. Keep those two keys from scrolling the page, even while they are held, and leave all other keys alone.',
  'hint.keys':
    "`event.code` is `'Space'` or `'ArrowUp'`. For those, always call `event.preventDefault()`, and then flap only if `event.repeat` is false.",
  'title.pipes': 'Pipes',
  'task.pipes':
    'Move every pipe in `game.pipes` left, at `PIPE_SPEED` for `dt` seconds. Drop those that have left the canvas. When `game.tick` is a multiple of `SPAWN_TICKS`, add `{pipe}`.',
  'hint.pipes':
    'Move them in a loop. After it, use `filter` to keep those whose right edge, `pipe.x + PIPE_WIDTH`, is still more than 0, and store the result in `game.pipes`. A multiple leaves no remainder: `game.tick % SPAWN_TICKS === 0`.',
  'title.collide': 'Collide',
  'task.collide':
    '`hits` returns true if the bird overlaps the pipe, and `isOutside` if it has crossed the ceiling or the floor. The bird is a square of `BIRD_SIZE`, with its top left at `BIRD_X` and `bird.y`. Just touching is safe.',
  'hint.collide':
    'Ask two questions. Is the pipe beside the bird: `pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X`? And is the bird outside the gap: `bird.y < pipe.gapTop`, or its bottom below `pipe.gapBottom`? Keep each answer in a variable, and return both joined by `&&`.',
  'title.score': 'Score',
  'task.score':
    'Add 1 to `game.score` for each pipe whose right edge is left of `BIRD_X`. This runs a hundred times a second, and each pipe may count only once.',
  'hint.score':
    'Every pipe starts with `passed: false`. Give the point only if it is still false, and then set it to true.',
  'title.step': 'Step',
  'task.step':
    'Do nothing if `game.lost`. Otherwise add 1 to `game.tick`, and call `fall` and `movePipes` for `STEP` seconds. Set `game.lost` if the bird is outside or hits any pipe. Call `addPoints` only if it has survived.',
  'hint.step':
    'Start with `if (game.lost) return;`. The calls are `fall(game.bird, STEP)`, `movePipes(game, STEP)`, `isOutside(game.bird)`, `hits(game.bird, pipe)` inside a loop over `game.pipes`, and `addPoints(game)`.',
  'title.loop': 'Loop',
  'task.loop':
    'The screen calls this with the `seconds` since its last frame. Add them to `game.owed`, but never more than 0.1 at once. Then call `step(game)` once for each whole `STEP` that is owed, and keep the rest for next time.',
  'hint.loop':
    '`Math.min(seconds, 0.1)` is the most to add. Then use a `while` loop that takes a step and subtracts `STEP`, for as long as `game.owed >= STEP`.',

  'title.studio': 'Studio',
  'task.studio':
    'This is your whole game in one piece, and nothing here is checked. Change whatever you like: the numbers at the top are a good start. Your nine steps stay as they are.',
  'hint.studio':
    "Press Play it and fly for a while. Then change `GRAVITY`, and watch your own flight bend. For a picture, write `const photo = new Image();` and `photo.src = 'bird.png';` at the top, and then `ctx.drawImage(photo, x, y, width, height)` in `draw`. For a sound, write `new Audio('flap.wav').play();`.",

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
  'restart.studio': 'Start again from my steps',
  next: 'Next step',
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
  'tab.ours': '{title}, our answer',
  'progress.all': 'All {all} are done. The game is yours.',
  'progress.studio':
    'Your game is now the studio code, which does not follow later changes to the steps.',
  'verdict.right': 'Done.',
  'verdict.wrong': 'Not yet.',
  'verdict.error': 'It cannot run.',
  'verdict.line': 'Line {line}:',
  'example.given': 'With',
  'example.got': 'Yours',
  'example.expected': 'Should be',
  console: 'From console.log',
  'console.first': 'From console.log, the first {count} lines only',
  'console.last': 'From console.log, the last {count} lines only',
  'see.blank': 'Type in the editor, or press here, to see what your code does.',
  'see.never': 'The picture comes as soon as your code can run.',
  'see.stale':
    'This picture is from the last code that could run. Press {button} to learn what is wrong.',
  'see.yours': 'Yours',
  'see.ours': 'Right',
  'see.now': 'New code',
  'see.before': 'Your flight',
  'see.part': 'At the last check, the two flights first differed after {seconds} s.',
  'see.draw': 'A short flight, drawn by your code.',
  'see.calm': 'Your game, flying itself.',
  'see.own': 'Your own key presses, under your new code.',
  'see.change': 'Your flight {before}. The new one {now}.',
  'see.lost': 'crashed at {seconds} s with a score of {score}',
  'see.flying': 'was still flying at {seconds} s with a score of {score}',
  'see.flaps': 'Both birds flap at the same moments.',
  'see.falls': 'Neither bird flaps.',
  'see.held': 'Space is pressed, and held down.',
  'see.stray': 'The A key is pressed once.',
  'see.glides': 'Both birds are held at one height.',
  'see.bottomless': 'The birds fall just as a pipe with no bottom goes by.',
  'see.stalls': 'One frame comes two seconds late.',
  playing: 'This is the code as it is, bugs and all. Drag the timeline to rewind.',
  'playing.tweak': 'Now change a number in your code, and watch this same flight change.',
  sound: 'Sound',
  'playing.over':
    'A flight in the workshop ends after {minutes} minutes, or sooner if it draws or logs a great deal. Download the game to fly for longer.',
  'error.engine':
    "The workshop cannot run code here. Either this browser has WebAssembly turned off, or the page's security policy does not allow 'wasm-unsafe-eval'. Your work is safe.",
  'error.inStep': 'Your {step} code, line {line}: {summary}',
  onLine: 'Line {line}: {summary}',

  // Which code runs.
  'standIn.untouched': {
    one: 'Our answer runs for {steps}, which is not written yet.',
    other: 'Our answers run for {steps}, which are not written yet.',
  },
  'standIn.set-aside': {
    one: 'Our answer runs for {steps}, which you have set aside.',
    other: 'Our answers run for {steps}, which you have set aside.',
  },
  'standIn.broken': 'Your {step} code is kept, but it cannot run, so our answer runs in its place.',
  'standIn.studio':
    'Your studio code is kept, but it cannot run, so the nine steps run in its place.',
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
  'files.hear': 'Play {name}',
  'files.unusable':
    '“{name}” is not a picture or a sound that this browser can read. Try a PNG or JPEG picture, or an MP3 or WAV sound.',
  'files.notPicture': '“{name}” is a sound, so it cannot take the place of a picture.',
  'files.notSound': '“{name}” is a picture, so it cannot take the place of a sound.',
  'files.large': '“{name}” is over {megabytes} MB, which is too large.',
  'files.longSound':
    '“{name}” is too large: a sound can be {kilobytes} kB at most. Try a shorter one.',
  'files.many': 'A game can have {most} files of your own. Remove one first.',
  'files.full': 'With “{name}”, your files would be over 1.5 MB in all. Remove one first.',
  'files.unused': 'Your code does not use {name}, so the download does not have it.',

  // Earlier versions.
  versions: 'Earlier versions',
  'versions.label': 'Version',
  'versions.right': '{time}, judged right',
  'versions.undated': 'From an earlier visit',

  // Games.
  'game.name': 'Whose game',
  'game.placeholder': 'Type your name',
  'game.unnamed': 'A game with no name',
  'game.more': 'Open, copy or switch',
  'claim.question': 'This browser holds the game “{name}”, last changed {time}. Is it yours?',
  'claim.unnamed': 'This browser holds a game with no name, from an earlier visit. Is it yours?',
  'claim.yes': 'Yes, carry on',
  'claim.no': 'No, start my own',
  'game.new': 'New game',
  'game.created': 'This is a new game. The other one is still in this browser.',
  'game.list': 'Other games in this browser',
  'game.switch': 'Open “{name}”',
  'game.delete': 'Delete',
  'game.delete.label': 'Delete “{name}”',
  'game.delete.sure': 'Delete it for good?',
  'game.delete.yes': 'Yes, delete it',
  'game.delete.no': 'Keep it',
  'work.new':
    'Your latest work is not downloaded. A browser can forget it, so download it before you leave.',
  'work.safe': 'All of your work is in your last download.',
  downloaded:
    'Look for {file} in your downloads. If it is not there, press “Open, copy or switch”, and then “Copy as text”.',
  open: 'Open a game',
  copy: 'Copy as text',
  copied: 'Your whole game is copied. Paste it into a note, and later paste it back here.',
  'copied.refused':
    'Your whole game is in the box, selected. Copy it into a note, and later paste it back here.',
  text: 'A game as text',
  'text.open': 'Open this text',
  opened: 'Opened “{name}” as a game of its own.',
  'opened.changed': 'It has your changes from a text editor, in {steps}.',
  'opened.unmarked':
    'The two lines that mark your code in the file are gone, so changes made in a text editor could not be read.',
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
  'open.unchanged': 'Nothing has changed here.',
  'file.title': 'My Flappy Bird',
  'store.refused':
    'This browser will not save your work, so it lasts only until you leave. Download it, or copy it as text.',
  'store.full':
    "This browser's storage is full, so your latest work lasts only until you leave. Download your game, or delete an old one.",
  'store.newer':
    'A newer workshop saved part of this game. That is left as it is, so your changes to it last only until you leave. Download them.',
} as const;

export const say = speaker(PHRASES);

const list = new Intl.ListFormat('en');

/** Sentences that name each step for which our answer runs, and say why. */
export function describeStandIns(standIns: readonly StandIn[]): string[] {
  const titlesFor = (reason: StandIn['reason']): string[] =>
    standIns.filter((each) => each.reason === reason).map(({ step }) => say(`title.${step}`));
  const sentenceFor = (reason: 'untouched' | 'set-aside'): string[] => {
    const titles = titlesFor(reason);
    return titles.length > 0
      ? [say(`standIn.${reason}`, { steps: list.format(titles), count: titles.length })]
      : [];
  };
  const broken = standIns
    .filter(({ reason }) => reason === 'broken')
    .map(({ step, error }) => {
      const sentence =
        step === 'studio'
          ? say('standIn.studio')
          : say('standIn.broken', { step: say(`title.${step}`) });
      const cause = error?.line
        ? say('onLine', { line: error.line, summary: error.message })
        : error?.message;
      return cause ? `${sentence} ${cause}` : sentence;
    });
  return [...broken, ...sentenceFor('set-aside'), ...sentenceFor('untouched')];
}
