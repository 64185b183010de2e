import { phrases } from '../messages/message.js';

/** What each error means. Backticks mark code. */
export const phrase = phrases({
  'error.endless':
    'This ran for too long, so it was stopped. It does too much work, or it never ends.',
  'error.endless.loop':
    'This loop ran for too long, so it was stopped. Most likely it never ends, because nothing inside it makes its condition false.',
  'error.slow':
    'This code does too much work, so it was stopped. Look for a list that keeps growing, or for `console.log` inside a loop.',
  'error.timeout':
    'This device did not finish running the code in time. That may have nothing to do with the code, so try again.',
  'error.lacking':
    'A browser has `{name}`, but the workshop does not, so your game cannot use it here.',
  'error.misspelled': 'There is no `{old}`. Did you mean `{new}`?',
  'error.memory':
    'This ran out of memory, so it was stopped. Look for a list or a string that grows without end, as a list does when its own loop adds to it.',
  'error.recursion':
    'A function calls itself without end, so it was stopped. Look for its own name inside it.',
  'error.syntax.comma':
    'JavaScript cannot read this line. A comma or a closing bracket may be missing here, or at the end of the line above.',
  'error.constant.own':
    '`{name}` is declared with `const`, so it cannot be changed. Declare it with `let`.',
  'language.page':
    'This is a whole saved game, and not the code of one step. Open it with “Open a game”.',
  'language.typescript':
    'This is TypeScript, which names types, and the workshop runs JavaScript. Delete each `interface` or `type`, and each type after a colon.',
  'language.scratch':
    "These are Scratch's words, and the workshop runs JavaScript. It writes “change x by 1” as `x += 1`, “set x to 1” as `x = 1`, and a test as `if (x > 1)`.",
  'language.python.text':
    "Text with an `f` in front is Python. JavaScript joins text and a value with `+`, as in `'Score: ' + game.score`.",
  'language.python.loop':
    'A `for` inside brackets is Python. In JavaScript, write a loop of its own, `for (const pipe of game.pipes)`, or use `some` or `filter`.',
  'language.python.blocks':
    'This is written as in Python or Lua. JavaScript begins a function with `function`, puts round brackets around a condition, and puts curly braces around the lines that belong to it.',
  'error.unclosed': 'The code ends too soon, because a curly bracket is never closed.',
  'error.syntax':
    'JavaScript cannot read this line. Look here and just above for something missing, or a misspelled word.',
  'error.unknown':
    'There is no `{name}` here. It is not a given name, nor in the first line of your function, and no line declares it with `let` or `const`.',
  'error.outside':
    'There is no `{name}` here. It exists only between the braces of the function or loop that declares it.',
  'error.canvas':
    'There is no `{name}` here. You draw with `ctx`, and the size of the canvas is `WIDTH` by `HEIGHT`.',
  'error.timer':
    'There is no `{name}` here, though a browser may have it. Your function is called at every tick, so for something regular, test `game.tick % SPAWN_TICKS === 0`.',
  'error.frame':
    'There is no `{name}` here. The workshop asks for the frames, and calls your function at each one, so leave that line out.',
  'error.listener':
    'There is no `{name}` here. The workshop listens for keys, and calls `onKeyDown` for each press, so test `event.code` there.',
  'error.page':
    'There is no `{name}` here, because the workshop is responsible for the page. Leave that line out, and show things with `ctx.fillText` in `draw`.',
  'error.library':
    '`{name}` belongs to a library that is not used here. Draw with `ctx`: `ctx.fillStyle` picks a color, `ctx.fillRect` paints, and `ctx.fillText` writes.',
  'error.coordinate':
    'There is no `{name}` here. Put a number in its place, such as 0, or a value such as `pipe.x` or `game.bird.y`.',
  'error.pipe':
    'There is no `{name}` here. Take each in turn, inside `for (const pipe of game.pipes)` and its braces.',
  'error.game': 'This function is not given `{name}`. Use only what is named in its first line.',
  'error.passed':
    'A function that you call is given something that it cannot use. Check what you pass, and in what order, as in `fall(game.bird, STEP)`, `movePipes(game, STEP)` and `hits(game.bird, pipe)`.',
  'error.property': 'There is no `{name}`. `{owner}` has {known}.',
  'error.property.x': "There is no `{name}`. The bird's left edge is always at `BIRD_X`.",
  'error.property.size':
    'There is no `{name}`. The bird is `BIRD_SIZE` wide and high, and a pipe is `PIPE_WIDTH` wide.',
  'error.canvasLacks':
    "The workshop's canvas has no `{name}`. Check its spelling and its capitals.",
  'error.method':
    'There is no function called `{name}` on this value. A list has `push`, `filter`, `shift` and `splice`.',
  'error.undefined': '`{owner}` has no value here, so it has no `{name}`.',
  'error.pastEnd':
    'The list has no item at `{owner}`, so there is no `{name}` to use. It may hold only one pipe, and it gets shorter when one is removed.',
  'error.notAList': 'A `for … of` loop needs a list, such as `game.pipes`, and this is not one.',
  'error.notAFunction':
    'This line calls something that is not a function. Check the name in front of each opening bracket.',
  'error.length':
    'The length of a list must be a whole number, 0 or more. Round it with `Math.ceil`.',
  'error.early':
    '`{name}` is used before the line that declares it has run. Move that line above this one, in this step.',
  'error.constant':
    '`{name}` is a constant, so it cannot be changed. What is to change, such as `bird.y` or `pipe.x`, goes on the left of the `=`.',
  'error.thrown':
    'The code stopped with an error. Use `console.log` to see whether each value on the line is what you expect. JavaScript’s own message is `{detail}`.',

  onLine: 'Line {line}:',
  flightOver:
    'A flight in the workshop ends after {minutes} minutes, or sooner if it draws or logs a great deal. Download the game to fly for longer.',
  inStep: 'Your {step} code, line {line}:',

  // Which code runs.
  'standIn.untouched': {
    one: 'Our answer runs for {steps}, which is not written yet.',
    other: 'Our answers run for {steps}, which are not written yet.',
  },
  'standIn.set-aside': {
    one: 'Our answer runs for {steps}, which you have set aside.',
    other: 'Our answers run for {steps}, which you have set aside.',
  },
  'standIn.step': 'It is kept, and our answer runs in its place.',
  'standIn.studio': 'It is kept, and the nine steps run in its place.',
  'problem.broken': 'Your {step} code cannot run.',
  'problem.broken.line': 'Your {step} code cannot run, because of line {line}.',
  'problem.freezes': 'Your {step} code would freeze the game.',
  'problem.freezes.line': 'Your {step} code would freeze the game, at line {line}.',
  'problem.stops': 'Your game stopped when we tried it.',
  'problem.stops.line': 'Your {step} code stopped the game when we tried it, at line {line}.',
});
