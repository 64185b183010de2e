import { speaker } from '../words/phrases.js';

const PHRASES = {
  // Each step. Backticks mark code.
  'title.draw': 'Draw',
  'task.draw':
    'Clear the canvas with `ctx.clearRect(x, y, width, height)`. Then draw the bird, the two parts of each pipe, and the score, in any style that you like. A pipe is open from `pipe.gapTop` down to `pipe.gapBottom`.',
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
    'Move them in a loop. After it, `game.pipes = game.pipes.filter(…)` keeps those whose right edge is still above 0. A multiple leaves no remainder: `game.tick % SPAWN_TICKS === 0`.',
  'title.collide': 'Collide',
  'task.collide':
    '`hits` returns true if the bird overlaps the pipe, and `isOutside` if it has crossed the ceiling or the floor. The bird is a square of `BIRD_SIZE`, with its top left at `BIRD_X` and `bird.y`. Just touching is safe.',
  'hint.collide':
    "Ask two questions. Is the pipe beside the bird: `pipe.x < BIRD_X + BIRD_SIZE` and `pipe.x + PIPE_WIDTH > BIRD_X`? Is the bird's top above `pipe.gapTop`, or its bottom below `pipe.gapBottom`?",
  'title.score': 'Score',
  'task.score':
    'Add 1 to `game.score` for each pipe whose right edge is left of `BIRD_X`. This runs a hundred times a second, and each pipe may count only once.',
  'hint.score':
    'Every pipe starts with `passed: false`. Give the point only if it is still false, and then set it to true.',
  'title.step': 'Step',
  'task.step':
    'Do nothing if `game.lost`. Otherwise add 1 to `game.tick`, and call `fall` and `movePipes` for `STEP` seconds. Set `game.lost` if the bird is outside or hits any pipe. Call `addPoints` only if it has survived.',
  'hint.step':
    'Start with `if (game.lost) return;`. The calls are `fall(game.bird, STEP)`, `movePipes(game, STEP)`, `isOutside(game.bird)`, `hits(game.bird, pipe)` for each pipe, and `addPoints(game)`.',
  'title.loop': 'Loop',
  'task.loop':
    'The screen calls this with the `seconds` since its last frame. Add them to `game.owed`, but never more than 0.1 at once. Then call `step(game)` once for each whole `STEP` that is owed, and keep the rest for next time.',
  'hint.loop':
    '`Math.min(seconds, 0.1)` is the most to add. Then use a `while` loop that takes a step and subtracts `STEP`, for as long as `game.owed >= STEP`.',

  // Verdicts.
  right: 'That is right.',
  wrong: 'Here is a case that comes out wrong.',
  spoiled: '{name} has become {value}, which is no number at all.',
  example: 'Given: {given}. Yours: {got}. It should be: {expected}.',
  onLine: 'Line {line}: {summary}',
  'remark.velocity-first':
    'That is right. You change the velocity first, as most games do. Ours moves by the average of the old and the new, and no player could tell them apart.',
  'remark.position-first':
    'That is right. You move first, by the old velocity. Ours moves by the average of the old and the new, and no player could tell them apart.',
  'remark.spawns-first':
    'That is right. You add a pipe before you move them, so each starts one step further in than ours.',
  'remark.random-gaps': 'That is right, and your gaps vary, which ours do not.',
  'remark.fixed-gap':
    'That is right for these pipes. If you ever vary the gaps, use pipe.gapTop and pipe.gapBottom in place of fixed numbers.',
  'remark.bird-size':
    'That is right. Your bird is far from the size of the square that collides, BIRD_SIZE each way, so crashes may look unfair.',
  'remark.hidden-score':
    'That is right, but the score seems to be the same color as what lies behind it.',
  'remark.together.crashes':
    'That is right by itself. But with your other steps, the bird crashes in the middle of a gap. If your gaps vary, hits must use pipe.gapTop and pipe.gapBottom.',
  'remark.together.stops-scoring':
    'That is right by itself. But with your other steps, only the first pipe scores. Check that each new pipe has passed: false, and that addPoints looks at every pipe.',
  'remark.together.flies-through':
    'That is right by itself. But with your other steps, the bird flies through later pipes. Check that step tests every pipe, and not only the first.',
  'remark.own-constants':
    'That is right, with your own value for a constant. It holds in this step alone.',

  'mistake.changes-nothing':
    'Your function has no effect yet. Look for == where you meant =, a condition that is never true, a misspelling inside quotes, or a change made only to a copy.',
  'mistake.no-clear':
    'The canvas is never wholly cleared, so each frame is painted over the last and everything smears. Clear all of it first.',
  'mistake.clears-last': 'The canvas is cleared after the drawing, which wipes it. Clear first.',
  'mistake.no-begin-path':
    'The bird is drawn again in every place that it has been. A path remembers its shapes until you call ctx.beginPath().',
  'mistake.draw-changes-game':
    'Drawing changes the game, so it would play differently on a faster screen. Only read from it here.',
  'mistake.no-dt':
    'The change does not depend on dt, so it is the same for a long time as for a short one. Multiply each rate by dt.',
  'mistake.no-acceleration':
    'The velocity never builds up, so the bird sinks at one speed. Gravity must add to bird.velocity, and the velocity to bird.y.',
  'mistake.upside-down':
    'It goes the wrong way. On a canvas y grows downward, so falling is positive and rising is negative.',
  'mistake.never-moves':
    'The velocity is right, but the bird stays where it is. Add the velocity, times dt, to bird.y.',
  'mistake.flap-adds':
    'Your flap adds to the velocity, so two quick flaps fire the bird off, and one in a fast fall hardly helps. Set the velocity with =, so that the old one does not count.',
  'mistake.flap-moves':
    'Your flap moves the bird itself, so it jumps from place to place. Change only the velocity, and fall will move it.',
  'mistake.key-repeat':
    'A held key sends keydown again and again, and you flap at each one. Do not flap when event.repeat is true.',
  'mistake.any-key':
    'Every key flaps. Compare event.code with each of the two, as in a === b || a === c.',
  'mistake.page-scrolls':
    'The key still scrolls the page. Call event.preventDefault() for it, and do so before you return for a repeat.',
  'mistake.blocks-other-keys':
    'You call preventDefault for every key, so Tab and reload stop working. Call it only for the two that flap.',
  'mistake.wrong-way': 'The pipes move to the right. Left is a smaller x.',
  'mistake.never-removed':
    'Old pipes stay in the list for ever, so it grows and the game slows. Drop each once it has left the canvas.',
  'mistake.skips-a-pipe':
    'Removing a pipe in the middle of a loop shifts the next one into its place, and that one is skipped. Move them all first, and then filter.',
  'mistake.drops-early':
    'A pipe vanishes while part of it still shows. It has left only when its right edge, pipe.x + PIPE_WIDTH, has.',
  'mistake.never-spawns':
    'The pipes move well, but no new one ever comes. Add one when game.tick % SPAWN_TICKS is 0.',
  'mistake.no-return': 'The function returns undefined. It must give its answer with return.',
  'mistake.backward': 'Every answer is the wrong way round. Return true for a crash.',
  'mistake.touch-loses':
    'Just touching counts as a crash. Two edges at the same place do not overlap, so look at each < and <= again.',
  'mistake.ignores-x':
    'The bird crashes into a pipe that is not beside it. Test the gap only while they overlap from left to right, at both ends.',
  'mistake.ignores-size':
    "You test the bird's top left corner, and the rest of it slips through. Add BIRD_SIZE for its bottom and its right side.",
  'mistake.point-every-tick':
    'One pipe scores again on every tick. Mark it as passed, and skip those that are marked.',
  'mistake.point-per-block':
    'One pipe gives two points, as if its top and bottom each counted. It is one pipe.',
  'mistake.scores-early':
    'The point comes too soon. Wait until pipe.x + PIPE_WIDTH is less than BIRD_X: level with the bird is not yet past it.',
  'mistake.scores-late':
    'The point comes late. It is due as soon as pipe.x + PIPE_WIDTH is less than BIRD_X.',
  'mistake.score-first':
    'A bird that crashes on this step still gets its point. Test for a crash first, and score only if there was none.',
  'mistake.plays-on': 'The game goes on after it is lost. Return at once if game.lost is true.',
  'mistake.counts-late':
    'The tick is counted after the pipes have moved, so movePipes sees the old one. Count it first.',
  'mistake.step-per-frame':
    'You take one step a frame at most, so the speed of the game depends on the screen. Take as many as are owed, in a while loop.',
  'mistake.drops-remainder':
    'The time left over from a frame is thrown away, so the game runs slow. Keep it in game.owed.',
  'mistake.no-cap':
    'After a long pause you take every missed step at once, and the bird crashes unseen. Add at most 0.1 s.',

  'pipes.long': 'a new game, and a call on each of {ticks} ticks',
  'keys.fresh': 'a fresh press of {code}',
  'keys.held': '{code}, held down so that it repeats',
  'keys.flaps.kept': 'a flap, and no scrolling',
  'keys.flaps.passed': 'a flap, and the page gets the key too',
  'keys.still.kept': 'no flap, and the page does not get the key',
  'keys.still.passed': 'no flap, and the page gets the key',
  'picture.game.got': 'a game whose numbers have changed',
  'picture.game.expected': 'the same game as before',
  'picture.clear.got': 'some of the last frame is still there',
  'picture.clear.expected': 'all of the canvas cleared or painted over',
  'picture.blank.got': 'an empty canvas',
  'picture.blank.expected': 'the bird, the pipes and the score',
  'picture.smear.got': 'a bird here, and one where it was before',
  'picture.smear.expected': 'one bird',
  'picture.bird.got': 'no bird to be seen at BIRD_X and bird.y',
  'picture.bird.expected': 'a bird of about BIRD_SIZE there, in a color that shows',
  'picture.upper.got': "a pipe's top part is missing, or out of place",
  'picture.upper.expected': 'each filled from 0 down to pipe.gapTop, PIPE_WIDTH wide',
  'picture.lower.got': "a pipe's bottom part is missing, or out of place",
  'picture.lower.expected': 'each filled from pipe.gapBottom down to HEIGHT, PIPE_WIDTH wide',
  'picture.gap.got': 'a pipe that covers some of its own gap',
  'picture.gap.expected': 'nothing between pipe.gapTop and pipe.gapBottom',
  'picture.width.got': 'a pipe that is too wide',
  'picture.width.expected': 'one from pipe.x, PIPE_WIDTH wide',
  'picture.score.got': 'no score on the canvas',
  'picture.score.expected':
    'the value of game.score, 7. ctx.fillText takes it with no quotes, then an x, and a y for its bottom',

  // Errors.
  'error.long':
    'This is over {most} characters, which is too long to run. One step needs a few hundred.',
  'error.endless':
    'This loop never ends, so it was stopped. Check that something inside it changes what its condition tests.',
  'error.memory':
    'This ran out of memory, so it was stopped. Look for a list or a string that grows without end, as a list does when its own loop adds to it.',
  'error.recursion':
    'A function calls itself without end, so it was stopped. Look for its own name inside it.',
  'error.curled':
    'The {sign} is a curled quote, which JavaScript cannot read. Use a straight one: \' or ".',
  'error.sign': 'JavaScript cannot read the sign {sign}. Use - for minus, and * for times.',
  'error.string':
    'A quote on this line is never closed. End the text with the same quote that began it.',
  'error.unclosed':
    'The {bracket} on this line is never closed. Add a {closer} where its part ends.',
  'error.unopened':
    'This {bracket} has nothing to close. Remove it, or add the bracket that opens it.',
  'error.syntax':
    'JavaScript cannot read this line ({detail}). Look here and just above for something missing, or a misspelled word.',
  'error.meant': 'There is no {name}. Did you mean {meant}?',
  'error.capitals': 'There is no {name}. Did you mean {meant}? Capitals matter.',
  'error.quotes':
    "There is no variable called {name}. If you mean the word itself, put it in quotes: '{name}'.",
  'error.coordinate':
    'There is no {name} here. Put a number in its place, such as 0, or a value such as pipe.x or game.bird.y.',
  'error.outside':
    'There is no {name} here. It exists only between the braces of the function or loop that declares it.',
  'error.pipe':
    'There is no pipe here. Take each in turn, inside for (const pipe of game.pipes) and its braces.',
  'error.game':
    'There is no game here. This function has only what is named in its first line, so write bird, and not game.bird.',
  'error.passed':
    'A function that you call is given something that it cannot use. Check what you pass, and in what order, as in fall(game.bird, STEP), movePipes(game, STEP) and hits(game.bird, pipe).',
  'error.assignment':
    'A single = stores a value, and nothing can be stored there. To compare, write ===.',
  'error.setting': 'ctx.{name} is a setting, not a function. Give it a value with =.',
  'trap.plus': 'You have written =+, which only stores. To add, write +=.',
  'trap.in': 'A loop with "in" gives the positions 0, 1, 2. For the pipes themselves, write "of".',
  'error.unknown': 'There is no {name} here. Check its spelling, or declare it with let.',
  'error.page':
    'There is no {name} here. The workshop looks after the page, and calls your function with all that it needs.',
  'error.property': 'There is no {name}. The {owner} has {known}.',
  'error.birdX': 'There is no bird.x. The bird is always at BIRD_X.',
  'error.canvas':
    "The workshop's canvas has no {name}. It draws shapes, paths, gradients and text.",
  'error.early':
    '{name} is used before the line that declares it has run. Move that line above this one, in this step.',
  'error.constant':
    '{name} is a constant, so it cannot be changed. What is to change, such as bird.y or pipe.x, goes on the left of the =.',
  'error.thrown':
    'This stopped with an error: {detail}. Check that each value on the line is what you expect, with console.log.',
  'error.absent':
    'There is no function called {name} yet. Begin with: function {name}({parameters})',
  'error.misnamed': 'You have {typed}, but the game calls {name}. Spell it just so, capitals too.',
  'error.engine':
    "The workshop cannot run code here. Either this browser has WebAssembly turned off, or the page's security policy does not allow 'wasm-unsafe-eval'. Your draft is safe.",
  'error.inStep': 'Your {step} code, line {line}: {summary}',

  // The element.
  steps: 'Steps',
  heading: 'Step {number} of {count}: {title}',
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
  next: 'Next step',
  download: 'Download my game',
  given: 'Given',
  'given.note': 'You can use these in every step.',
  progress: "You have done {count} of the game's {all} steps. Our answers stand in for the rest.",
  'progress.all': 'All {all} are done. The game is yours.',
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
  'see.yours': 'Yours',
  'see.ours': 'Right',
  'see.part': '{flight} The two part at tick {tick}, where the frame of yours turns bold.',
  'see.draw': 'The same flight, drawn by your code and by ours.',
  'see.flaps': 'Both birds flap at the same moments.',
  'see.falls': 'Neither bird flaps.',
  'see.held': 'Space is pressed, and held down.',
  'see.stray': 'The A key is pressed once.',
  'see.glides': 'Both birds are held at one height.',
  'see.bottomless': 'The birds fall just as a pipe with no bottom goes by.',
  'see.stalls': 'One frame comes two seconds late.',
  playing: 'Your code, bugs and all. Drag the timeline to rewind.',
  'playing.over':
    'A flight in the workshop ends after {minutes} minutes, or sooner if it draws or logs a great deal. Download the game to fly for longer.',
  'store.refused':
    'This browser will not save your draft, so it lasts only until you leave. Copy it somewhere safe.',
  'store.newer':
    'A newer workshop saved a draft of this step. It is left as it is, so changes here are not saved.',
} as const;

export const say = speaker(PHRASES);

type After<Prefix extends string, Key = keyof typeof PHRASES> = Key extends `${Prefix}${infer Rest}`
  ? Rest
  : never;

export type Mistake = After<'mistake.'>;
export type Remark = After<'remark.'>;
export type Picture<Key = After<'picture.'>> = Key extends `${infer Name}.got` ? Name : never;
