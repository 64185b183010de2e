import { speaker } from '../../words/phrases.js';

/** What the checker says. Backticks mark code. */
const PHRASES = {
  right: 'That is right.',
  wrong: 'Here is a case that comes out wrong.',
  notANumber:
    '`{name}` has become {value}, which is not a number. That happens when a value is missing, or is text.',
  example: 'Given: {given}. Yours: {got}. It should be: {expected}.',
  onLine: 'Line {line}: {summary}',
  thenCheckAgain: 'Then check again, since there is more to do.',
  stopped: 'This would never end, so it was stopped.',

  'remark.velocity-first':
    'That is right. You change the velocity first, as most games do. Ours moves by the average of the old and the new, and no player could tell them apart.',
  'remark.position-first':
    'That is right. You move first, by the old velocity. Ours moves by the average of the old and the new, and no player could tell them apart.',
  'remark.speed-cap':
    'That is right. You also limit how fast the bird falls, so its long dives are gentler than ours.',
  'remark.spawns-first':
    'That is right. You add a pipe before you move them, so each starts one step further in than ours.',
  'remark.random-gaps': 'That is right, and your gaps vary, which ours do not.',
  'remark.fixed-gap':
    'That is right for these pipes. If you ever vary the gaps, use `pipe.gapTop` and `pipe.gapBottom` in place of fixed numbers.',
  'remark.bird-size':
    'That is right. Your bird is far from the size of the square that collides, `BIRD_SIZE` each way, so crashes may look unfair.',
  'remark.bird-offset':
    "That is right, but your bird is a little off the square that collides. `BIRD_X` and `bird.y` are that square's top left corner, and not its middle.",
  'remark.ignored-font':
    "That is right, but the canvas ignores your font. A font needs a size and then a name, as in `'20px Arial'`.",
  'remark.ignored-call':
    'That is right, but the canvas ignores one of your calls, because one of its values is not a number.',
  'remark.together.crashes':
    'That is right by itself. But with your other steps, the bird crashes in the middle of a gap. If your gaps vary, `hits` must use `pipe.gapTop` and `pipe.gapBottom`.',
  'remark.together.stops-scoring':
    'That is right by itself. But with your other steps, only the first pipe scores. Check that each new pipe has `passed: false`, and that `addPoints` looks at every pipe.',
  'remark.together.flies-through':
    'That is right by itself. But with your other steps, the bird flies through later pipes. Check that `step` tests every pipe, and not only the first.',
  'remark.own-constants':
    'That is right, with your own value for a constant. It holds in this step alone.',

  // Each mistake is what the player would see. Its advice is given only where no edit was found.
  'mistake.not-a-number': 'A value is no longer a number.',
  'mistake.changes-nothing': 'Your function has no effect on the game yet.',
  'advice.changes-nothing':
    'It must change the object that it is given. Returning a value or changing a copy does not, and nor does a line whose `if` is never true.',

  'mistake.draw-changes-game':
    'Drawing changes the game, so it would play differently on a faster screen.',
  'advice.draw-changes-game': 'Only read from `game` here. The other steps move things.',
  'mistake.no-such-color': 'The canvas ignores one of your colors, and keeps the one before.',
  'advice.no-such-color':
    "Use a name such as `'skyblue'`, with no spaces, or a code such as `'#70c5ce'`.",
  'mistake.no-restore':
    'The canvas stays moved or turned after your drawing, so each frame is further out than the last.',
  'advice.no-restore':
    'Call `ctx.save()` before you translate, rotate or scale, and `ctx.restore()` as soon as that shape is drawn.',
  'mistake.no-clear':
    'The canvas is never wholly cleared, so each frame is painted over the last and everything smears.',
  'advice.no-clear': 'Begin by clearing all of it, from 0, 0 to `WIDTH` and `HEIGHT`.',
  'mistake.clears-last': 'The canvas is cleared or painted over after the drawing, which wipes it.',
  'advice.clears-last': 'Do that first.',
  'mistake.no-begin-path':
    'The path keeps every shape from every frame, so old ones are drawn again and the game gets slower and slower.',
  'advice.no-begin-path': 'Call `ctx.beginPath()` before each new shape.',
  'mistake.no-bird': 'Nothing on the canvas follows `game.bird.y`, so there is no bird that moves.',
  'advice.no-bird':
    'Draw it at `BIRD_X` and `game.bird.y`. A path, such as an arc, shows only after `ctx.fill()`.',
  'mistake.bird-covered': 'The bird is drawn, and then cleared or painted over.',
  'advice.bird-covered': 'Clear and paint the background once, before everything else.',
  'mistake.bird-camouflaged':
    'The bird cannot be seen: it is the color of what is behind it, or has no size.',
  'advice.bird-camouflaged':
    'Set `ctx.fillStyle` before you draw it. A color lasts until you change it.',
  'mistake.bird-misplaced': 'The bird is drawn away from where it really is.',
  'advice.bird-misplaced':
    'Its left edge is at `BIRD_X`, and its top at `game.bird.y`. The x comes first.',
  'mistake.bird-wrong-size': 'The bird is drawn far too large or too small.',
  'advice.bird-wrong-size':
    'It is `BIRD_SIZE` wide and high. A rectangle takes a width and a height, and not its far corner.',
  'mistake.no-pipes': 'Nothing on the canvas follows the pipes.',
  'advice.no-pipes': 'For each one in `game.pipes`, paint two rectangles at `pipe.x`.',
  'mistake.one-pipe-drawn': 'Only one of the pipes is drawn.',
  'advice.one-pipe-drawn':
    'Draw every one in `game.pipes`, in a loop, and clear only before that loop.',
  'mistake.pipe-covered': 'A pipe is drawn, and then cleared or painted over.',
  'advice.pipe-covered': 'Clear and paint the background once, before the loop.',
  'mistake.pipe-camouflaged':
    'The pipes cannot be seen: they are the color of what is behind them, or have no size.',
  'advice.pipe-camouflaged':
    'Set `ctx.fillStyle` before you draw them. A color lasts until you change it.',
  'mistake.pipe-misplaced': 'The pipes are drawn away from where they really are.',
  'advice.pipe-misplaced': 'Both parts begin at `pipe.x`, which is the first value of a rectangle.',
  'mistake.fills-gap': 'A pipe is painted over its own gap.',
  'advice.fills-gap':
    'The top part goes from 0 down to `pipe.gapTop`, and the bottom part starts at `pipe.gapBottom`. Nothing goes between.',
  'mistake.no-upper-pipe': 'The top part of each pipe is missing.',
  'advice.no-upper-pipe': 'It starts at y 0, and is `pipe.gapTop` high.',
  'mistake.no-lower-pipe': 'The bottom part of each pipe is missing.',
  'advice.no-lower-pipe': 'It starts at y `pipe.gapBottom`, and goes down to `HEIGHT`.',
  'mistake.upper-pipe-short':
    'The top part of each pipe does not reach from the ceiling to the gap.',
  'advice.upper-pipe-short': 'It starts at y 0, and is `pipe.gapTop` high.',
  'mistake.lower-pipe-short':
    'The bottom part of each pipe does not reach from the gap to the floor.',
  'advice.lower-pipe-short': 'It starts at y `pipe.gapBottom`, and goes down to `HEIGHT`.',
  'mistake.pipe-width': 'The pipes are drawn wider or narrower than they really are.',
  'advice.pipe-width':
    'Each starts at `pipe.x`, and is `PIPE_WIDTH` wide. A rectangle takes a width, and not its right edge.',
  'mistake.no-score': 'The value of `game.score` is not on the canvas.',
  'advice.no-score': 'Give it to `ctx.fillText` with no quotes round it, and then an x and a y.',
  'mistake.score-off-canvas': 'The score is written outside the canvas.',
  'advice.score-off-canvas':
    'The y of a text is its bottom edge, so try about 20. The x must be less than `WIDTH`.',
  'mistake.score-covered': 'The score is written, and then cleared or painted over.',
  'advice.score-covered': 'Write it last.',
  'mistake.score-camouflaged': 'The score is the same color as what is behind it.',
  'advice.score-camouflaged': 'Set another `ctx.fillStyle` before you write it.',
  'ignored.color': "`'{value}'` is not a color.",
  'ignored.font': "`'{value}'` is not a font, so the canvas ignores it.",
  'ignored.call':
    'The canvas ignores a call of `ctx.{name}`, because value number {value} in it is not a number.',
  partlyCleared: 'Your `clearRect` misses a part.',

  'mistake.upside-down':
    'The bird goes the wrong way. On a canvas y grows downward, so falling is positive and rising is negative.',
  'mistake.no-acceleration':
    '`bird.velocity` never builds up, so the bird cannot speed up, or slow down after a flap.',
  'advice.no-acceleration':
    'Gravity must add to `bird.velocity` itself, and that velocity to `bird.y`.',
  'mistake.no-dt':
    'The change does not depend on `dt`, so it is the same for a long time as for a short one.',
  'advice.no-dt': 'Multiply each rate by `dt`.',
  'mistake.never-moves': 'The velocity changes, but the bird stays where it is.',
  'advice.never-moves': 'Add the velocity, times `dt`, to `bird.y`.',
  'mistake.ignores-velocity':
    'The bird moves the same distance whatever its velocity is, so a flap cannot lift it.',
  'advice.ignores-velocity': 'Move `bird.y` by `bird.velocity`, times `dt`.',
  'mistake.forgets-height': 'The bird jumps to the top, because its old height is thrown away.',
  'advice.forgets-height': 'Add the distance to `bird.y`.',
  'mistake.falls-only-sometimes': 'Gravity pulls only some of the time.',
  'advice.falls-only-sometimes':
    'It must add to the velocity at every call, whether the bird is rising, falling or still.',
  'mistake.wrong-gravity': 'Gravity is stronger or weaker than `GRAVITY`.',
  'advice.wrong-gravity': 'The velocity should grow by exactly `GRAVITY` times `dt`.',
  'mistake.wrong-gain': 'The velocity changes by the wrong amount.',
  'advice.wrong-gain': 'It should grow by `GRAVITY` times `dt`, and by nothing else.',
  'mistake.wrong-distance': 'The velocity is right, but the bird moves the wrong distance.',
  'advice.wrong-distance': 'It should move by its velocity times `dt`, with no rounding.',
  'mistake.stops-at-border':
    'The bird is stopped at the ceiling or the floor, so the game can never see it cross and crash.',
  'advice.stops-at-border': 'Let it move freely here. `isOutside` looks after the edges.',

  'mistake.flap-adds':
    'Your flap adds to the velocity, so two quick flaps fire the bird off, and one in a fast fall hardly helps.',
  'advice.flap-adds': 'Set the velocity with `=`, so that the old one does not count.',
  'mistake.flap-moves': 'Your flap moves the bird itself, so it jumps from place to place.',
  'advice.flap-moves': 'Change only the velocity, and `fall` will move it.',
  'mistake.wrong-strength': 'Your flap is stronger or weaker than `FLAP_VELOCITY`.',
  'advice.wrong-strength': 'This step asks for exactly that velocity.',
  'mistake.flaps-sometimes': 'Your flap works only some of the time.',
  'advice.flaps-sometimes':
    'It must work every time, wherever the bird is and however it is moving.',
  'mistake.flap-depends':
    'Your flap depends on how the bird was moving, so no two flaps are alike.',
  'advice.flap-depends': 'Set the velocity to `FLAP_VELOCITY`, without using the old one.',

  'mistake.never-flaps': 'No key makes the bird flap.',
  'advice.never-flaps': 'Call `flap(game.bird)` for a fresh press of the two keys.',
  'mistake.any-key': 'Every key flaps.',
  'advice.any-key': 'Compare `event.code` with each of the two, as in `a === b || a === c`.',
  'mistake.wrong-key': 'A key that should do nothing makes the bird flap.',
  'advice.wrong-key': "Flap only when `event.code` is `'Space'` or `'ArrowUp'`.",
  'mistake.only-repeats':
    'The bird flaps only once a key is being held, and not when it is pressed.',
  'advice.only-repeats': 'Flap when `event.repeat` is false.',
  'mistake.no-space': 'Space does not flap.',
  'advice.no-space': "For that key, `event.code` is `'Space'`.",
  'mistake.no-arrow': 'Arrow Up does not flap.',
  'advice.no-arrow': "For that key, `event.code` is `'ArrowUp'`.",
  'mistake.key-repeat': 'A held key sends keydown again and again, and you flap at each one.',
  'advice.key-repeat': 'For both keys, do not flap when `event.repeat` is true.',
  'mistake.flaps-once':
    'Only the first press flaps, because your code goes on thinking that the key is down.',
  'advice.flaps-once':
    'It is never told that a key has come up. Use `event.repeat` in place of a flag of your own.',
  'mistake.own-flap': 'The key changes the velocity, but not as a flap does.',
  'advice.own-flap': 'Call `flap(game.bird)`, and leave the velocity to it.',
  'mistake.page-scrolls': 'The key still scrolls the page.',
  'advice.page-scrolls':
    'Call `event.preventDefault()` for both keys, held ones too, so do it before you look at `event.repeat`.',
  'mistake.blocks-other-keys':
    'You call `preventDefault` for other keys too, so Tab and reload stop working.',
  'advice.blocks-other-keys': 'Call it only for the two that flap.',
  'keys.fresh': 'a fresh press of {code}',
  'keys.held': '{code}, held down so that it repeats',
  'keys.flaps.kept': 'a flap, and no scrolling',
  'keys.flaps.passed': 'a flap, and the page gets the key too',
  'keys.still.kept': 'no flap, and the page does not get the key',
  'keys.still.passed': 'no flap, and the page gets the key',

  'mistake.pipes-stand-still': 'The pipes do not move.',
  'advice.pipes-stand-still': "At every call, take the distance away from each pipe's own `x`.",
  'mistake.moves-one-pipe': 'Only one of the pipes moves.',
  'advice.moves-one-pipe': 'Move every one in `game.pipes`, in a loop.',
  'mistake.wrong-way': 'The pipes move to the right.',
  'advice.wrong-way': 'Left is a smaller x.',
  'mistake.wrong-speed': 'The pipes move at the wrong speed.',
  'advice.wrong-speed': 'Each should move once, by `PIPE_SPEED` times `dt`.',
  'mistake.drops-early': 'A pipe vanishes while it is still on the canvas.',
  'advice.drops-early': 'Keep it until its right edge, `pipe.x + PIPE_WIDTH`, has gone past 0.',
  'mistake.replaces-pipes': 'When a new pipe comes, one that is still on the canvas vanishes.',
  'advice.replaces-pipes':
    'Add the new one to the list with `push`, and leave the others as they are.',
  'mistake.never-removed': 'Old pipes stay in the list forever, so it grows and the game slows.',
  'advice.never-removed': 'Take each out of `game.pipes` once it has left the canvas.',
  'mistake.skips-a-pipe':
    'Removing a pipe in the middle of a loop shifts the next one into its place, and that one is skipped.',
  'advice.skips-a-pipe': 'Move them all first, and then filter.',
  'mistake.never-spawns': 'The pipes move well, but no new one ever comes.',
  'advice.never-spawns': 'Add one to `game.pipes` when `game.tick % SPAWN_TICKS` is 0.',
  'mistake.too-few-pipes': 'New pipes come too seldom, or stop coming.',
  'advice.too-few-pipes': 'Add one every time that `game.tick % SPAWN_TICKS` is 0.',
  'mistake.too-many-pipes': 'New pipes come too often.',
  'advice.too-many-pipes':
    'Add just one, outside any loop, and only when `game.tick % SPAWN_TICKS` is 0.',
  'mistake.same-object': 'Each new pipe is the same object, so they share one `x`.',
  'advice.same-object': 'Make a new one each time, by writing its `{ … }` inside the function.',
  'mistake.spawns-elsewhere': 'A new pipe does not start at the right edge of the canvas.',
  'advice.spawns-elsewhere': 'Give it an `x` of `WIDTH`, in an object of its own.',
  'mistake.bad-pipe': 'The new pipe lacks a number that the game needs.',
  'advice.bad-pipe': 'It must be one object with `x`, `gapTop` and `gapBottom`, spelled just so.',
  'mistake.born-passed': 'Each new pipe is marked as passed already, so it can never score.',
  'advice.born-passed': 'Start it with `passed: false`.',
  'mistake.gap-outside': 'A gap can lie partly outside the canvas, where the bird cannot go.',
  'advice.gap-outside':
    'Keep `gapTop` at 0 or more, and `gapBottom` at `HEIGHT` or less, whatever `Math.random()` gives.',
  'mistake.narrow-gap': 'A gap can be too narrow for the bird, or upside down.',
  'advice.narrow-gap': 'Choose `gapTop`, and then make `gapBottom` about 80 more than it.',
  'mistake.wrong-gap': 'The gap is not where this step asks for it.',
  'advice.wrong-gap':
    'It goes from `GAP_TOP` to `GAP_BOTTOM`. A random gap must be drawn afresh for each pipe.',

  'mistake.no-return': 'The function returns undefined, so the bird never hits a pipe.',
  'advice.no-return': 'It must `return` true when they overlap. The game sets `game.lost` itself.',
  'mistake.returns-text': 'The function returns text, and any text counts as true.',
  'advice.returns-text': 'Return `true` or `false`, with no quotes.',
  'mistake.backward': 'Every answer is the wrong way round.',
  'advice.backward': 'Return true for a crash.',
  'mistake.always-crashes': 'The bird crashes wherever it is.',
  'advice.always-crashes': 'Return true only when it really is past an edge.',
  'mistake.never-hits': 'The bird flies through every pipe.',
  'advice.never-hits':
    '`hits` must be true when the pipe is beside the bird, and the bird is above the gap or below it.',
  'mistake.never-outside': 'The bird can fly through the ceiling and the floor.',
  'advice.never-outside':
    '`isOutside` must return true if its top is above 0, or its bottom is below `HEIGHT`.',
  'mistake.gap-hits': 'The bird crashes even in the middle of the gap.',
  'advice.gap-hits':
    'Being beside the pipe is not enough: it must also be above `pipe.gapTop`, or below `pipe.gapBottom`.',
  'mistake.ignores-x': 'The bird crashes into a pipe that is not beside it.',
  'advice.ignores-x': 'Test the gap only while they overlap from left to right, at both ends.',
  'mistake.hits-behind': 'The bird crashes into a pipe that it has already passed.',
  'advice.hits-behind': "Also test that the pipe's right edge is still to the right of `BIRD_X`.",
  'mistake.hits-ahead': 'The bird crashes into a pipe that has not reached it yet.',
  'advice.hits-ahead': "Also test that `pipe.x` is to the left of the bird's right edge.",
  'mistake.hits-far-away': 'The bird crashes when it is nowhere near a pipe.',
  'advice.hits-far-away':
    'A hit needs both at once: the pipe beside the bird, and the bird outside the gap.',
  'mistake.no-top-pipe': 'The top pipe never hits.',
  'advice.no-top-pipe': "It is also a hit when the bird's top is above `pipe.gapTop`.",
  'mistake.no-bottom-pipe': 'The bottom pipe never hits.',
  'advice.no-bottom-pipe': "It is also a hit when the bird's bottom is below `pipe.gapBottom`.",
  'mistake.no-ceiling': 'The bird can fly through the ceiling.',
  'advice.no-ceiling': '`isOutside` must also be true when `bird.y` is less than 0.',
  'mistake.no-floor': 'The bird can fall through the floor.',
  'advice.no-floor': "`isOutside` must also be true when the bird's bottom is below `HEIGHT`.",
  'mistake.ignores-size': "You test the bird's top left corner, and the rest of it slips through.",
  'advice.ignores-size': 'Add `BIRD_SIZE` for its bottom and its right side.',
  'mistake.crashes-early': 'The bird crashes before it has reached an edge.',
  'advice.crashes-early':
    'Its top is `bird.y`, its left is `BIRD_X`, and it is `BIRD_SIZE` each way.',
  'mistake.crashes-late': 'The bird can sink some way past an edge without crashing.',
  'advice.crashes-late':
    'It spans `BIRD_SIZE` from `BIRD_X` and from `bird.y`, and a pipe spans `PIPE_WIDTH` from `pipe.x`.',
  'mistake.edge-misplaced':
    'The bird is tested in the wrong place: it crashes too early on one side, and too late on another.',
  'advice.edge-misplaced': '`BIRD_X` and `bird.y` are its top left corner, and not its middle.',
  'mistake.touch-loses': 'Just touching counts as a crash.',
  'advice.touch-loses':
    'Two edges at the same place do not overlap, so look at each `<` and `<=` again.',

  'mistake.removes-pipe':
    'A pipe is taken out of the list when it scores, so it vanishes from the canvas.',
  'advice.removes-pipe': 'Leave it there, and set `pipe.passed` to true.',
  'mistake.exact-place':
    'The point comes only if the pipe lands on one exact place, and it usually jumps over it.',
  'advice.exact-place':
    'Ask whether its right edge is less than `BIRD_X`, and use `pipe.passed` to count it once.',
  'mistake.forgets-score': 'The earlier points are lost.',
  'advice.forgets-score':
    'Add 1 to `game.score`. Old pipes leave the list, so they cannot be counted again.',
  'mistake.point-every-tick': 'One pipe scores again on every tick.',
  'advice.point-every-tick': 'Mark it as passed, and skip those that are marked.',
  'mistake.point-per-block': 'One pipe gives two points, as if its top and bottom each counted.',
  'advice.point-per-block': 'It is one pipe, for one point.',
  'mistake.scores-early': 'The point comes too soon.',
  'advice.scores-early':
    'Wait until `pipe.x + PIPE_WIDTH` is less than `BIRD_X`: level with the bird is not yet past it.',
  'mistake.scores-late': 'The point comes late.',
  'advice.scores-late': 'It is due as soon as `pipe.x + PIPE_WIDTH` is less than `BIRD_X`.',
  'mistake.wrong-points': 'A pipe gives the wrong number of points.',
  'advice.wrong-points': 'Each is worth exactly 1, once.',
  'mistake.scores-once': 'Only the first pipe ever scores.',
  'advice.scores-once':
    'Each pipe needs its own flag, `pipe.passed`, and not one for the whole game.',

  'mistake.loses-at-once': 'The game is lost even when the bird has hit nothing.',
  'advice.loses-at-once':
    'Set `game.lost` only if `isOutside(game.bird)` is true, or `hits(game.bird, pipe)` is for some pipe.',
  'mistake.no-tick': '`game.tick` is never counted, so new pipes do not come when they should.',
  'advice.no-tick': 'Add 1 to it before you move the pipes.',
  'mistake.wrong-tick': '`game.tick` goes up by the wrong amount.',
  'advice.wrong-tick': 'It counts steps, so add exactly 1.',
  'mistake.bird-stands-still': 'The bird does not fall.',
  'advice.bird-stands-still': 'Call `fall` with `game.bird` and `STEP`.',
  'mistake.no-move-pipes': 'The pipes do not move.',
  'advice.no-move-pipes': 'Call `movePipes` with `game` and `STEP`.',
  'mistake.wrong-time': 'Things move too far or not far enough in one step.',
  'advice.wrong-time':
    'Call `fall` and `movePipes` once each, outside any loop, for `STEP` seconds.',
  'mistake.never-loses': '`game.lost` never becomes true, so the bird cannot crash.',
  'advice.never-loses':
    'Set it if `isOutside(game.bird)` is true, or `hits(game.bird, pipe)` is for any pipe.',
  'mistake.no-border-test': 'The bird can fly through the ceiling and the floor.',
  'advice.no-border-test':
    'Set `game.lost` when `isOutside(game.bird)` is true, and do not set it back to false.',
  'mistake.no-pipe-test': 'The bird flies through the pipes.',
  'advice.no-pipe-test':
    '`hits` takes the bird and one pipe, so call it for each pipe in `game.pipes`, and set `game.lost` if any is true.',
  'mistake.overwrites-lost':
    'A hit on one pipe is forgotten when the next pipe is tested, so only the last pipe counts.',
  'advice.overwrites-lost': 'Only ever set `game.lost` to true, inside an `if`.',
  'mistake.tests-before-moving': 'A crash is noticed one step late.',
  'advice.tests-before-moving': 'Move the bird and the pipes first, and then test.',
  'mistake.never-scores': 'The bird passes a pipe, and gets no point.',
  'advice.never-scores': 'Call `addPoints(game)` at each step that the bird survives.',
  'mistake.scores-before-moving': 'The point comes one step late.',
  'advice.scores-before-moving': 'Call `addPoints` last, after the moves and the tests.',
  'mistake.score-first': 'A bird that crashes on this step still gets its point.',
  'advice.score-first': 'Test for a crash first, and score only if there was none.',
  'mistake.plays-on': 'The game goes on after it is lost.',
  'advice.plays-on': 'Return at once if `game.lost` is true, before anything else.',
  'mistake.counts-late':
    'The tick is counted after the pipes have moved, so `movePipes` sees the old one.',
  'advice.counts-late': 'Count it first.',

  'mistake.never-steps': 'No step is ever taken, so the game stands still.',
  'advice.never-steps': 'Call `step(game)` while `game.owed` is at least `STEP`.',
  'mistake.step-per-frame':
    'You take one step a frame at most, so the speed of the game depends on the screen.',
  'advice.step-per-frame': 'Take as many as are owed, in a `while` loop.',
  'mistake.drops-remainder':
    'The time left over from a frame is thrown away, so the game runs slow.',
  'advice.drops-remainder': 'Keep it in `game.owed`.',
  'mistake.runs-fast': 'You take more steps than are due, so the game runs fast.',
  'advice.runs-fast':
    'Take one only while a whole `STEP` is owed, and subtract `STEP` from `game.owed` each time.',
  'mistake.runs-slow': 'You take fewer steps than are due, so the game runs slow.',
  'advice.runs-slow':
    'Add the seconds to `game.owed`, and take a step for every whole `STEP` in it.',
  'mistake.no-cap':
    'After a long pause you take every missed step at once, and the bird crashes unseen.',
  'advice.no-cap': 'Add at most 0.1 s to `game.owed` in one frame.',
  'mistake.wrong-cap': 'After a long pause you take the wrong number of steps.',
  'advice.wrong-cap': 'A frame that is longer than 0.1 s should count as exactly 0.1 s.',

  'error.long':
    'This is over {most} characters, which is too long to run. One step needs a few hundred.',
  'error.endless':
    'This loop never ends, so it was stopped. Nothing inside it makes its condition false.',
  'error.slow':
    'This code takes too long to run, so it was stopped. Look for a list that grows and grows, or for `console.log` inside a loop.',
  'error.memory':
    'This ran out of memory, so it was stopped. Look for a list or a string that grows without end, as a list does when its own loop adds to it.',
  'error.recursion':
    'A function calls itself without end, so it was stopped. Look for its own name inside it.',
  'error.drawing':
    'This draws too much in one frame, so it was stopped. The limit is {most} calls, and a shadow counts for 20.',
  'error.unclosed': 'The code ends too soon, because a curly bracket is never closed.',
  'error.syntax':
    'JavaScript cannot read this line ({detail}). Look here and just above for something missing, or a misspelled word.',
  'error.foreign':
    'This is written as in Python or Lua. JavaScript begins a function with `function`, puts round brackets round a condition, and puts curly braces round the lines that belong to it.',
  'error.absent':
    'There is no function called `{name}` yet, and the game needs one. It begins with `function {name}({parameters})`.',
  'error.unknown':
    'There is no `{name}` here. It is not a given name, nor in the first line of your function, and no line declares it with `let` or `const`.',
  'error.outside':
    'There is no `{name}` here. It exists only between the braces of the function or loop that declares it.',
  'error.canvas':
    'There is no `{name}` here. You draw with `ctx`, and the size of the canvas is `WIDTH` by `HEIGHT`.',
  'error.timer':
    'There is no `{name}` here. The game keeps its own time: your function is called at every tick, and `game.tick` counts them. For something regular, test `game.tick % SPAWN_TICKS === 0`.',
  'error.frame':
    'There is no `{name}` here. The workshop asks for the frames, and calls your function at each one, so leave that line out.',
  'error.listener':
    'There is no `{name}` here. The workshop listens for keys, and calls `onKeyDown` with an `event` that describes each press.',
  'error.page':
    'There is no `{name}` here. The workshop looks after the page: it gives `draw` its `ctx`, and calls `onKeyDown` for each key. Show things with `ctx.fillText`.',
  'error.library':
    '`{name}` belongs to a library that is not used here. Draw with `ctx`: `ctx.fillStyle` picks a color, `ctx.fillRect` paints, and `ctx.fillText` writes.',
  'error.coordinate':
    'There is no `{name}` here. Put a number in its place, such as 0, or a value such as `pipe.x` or `game.bird.y`.',
  'error.pipe':
    'There is no `{name}` here. Take each in turn, inside `for (const pipe of game.pipes)` and its braces.',
  'error.game':
    'There is no `{name}` here. This function has only what is named in its first line.',
  'error.passed':
    'A function that you call is given something that it cannot use. Check what you pass, and in what order, as in `fall(game.bird, STEP)`, `movePipes(game, STEP)` and `hits(game.bird, pipe)`.',
  'error.property': 'There is no `{name}`. The {owner} has `{known}`.',
  'error.canvasLacks':
    "The workshop's canvas has no `{name}`. Check its spelling and its capitals.",
  'error.method':
    'There is no function called `{name}` on this value. A list has `push`, `filter`, `shift` and `splice`.',
  'error.undefined': '`{owner}` has no value here, so it has no `{name}`.',
  'error.pastEnd':
    'The list has no item at `{owner}`, so there is no `{name}` to use. It may hold only one pipe, and it gets shorter when one is removed.',
  'error.notAList':
    'A `for … of` loop needs a list, such as `game.pipes`, and this is not one ({detail}).',
  'error.length':
    'The length of a list must be a whole number, 0 or more. Round it with `Math.ceil`.',
  'error.early':
    '`{name}` is used before the line that declares it has run. Move that line above this one, in this step.',
  'error.constant':
    '`{name}` is a constant, so it cannot be changed. What is to change, such as `bird.y` or `pipe.x`, goes on the left of the `=`.',
  'error.MissingFile':
    'There is no file called `{name}`. Check its spelling against the list under Files, or add it there.',
  'error.volume': 'A volume is a number from 0 to 1, such as 0.5 for half. This one is `{value}`.',
  'error.NotASound': '`{name}` is a picture, and `Audio` needs a sound.',
  'error.NotAPicture': '`{name}` is a sound, and `Image` needs a picture.',
  'error.thrown':
    'This stopped with an error: {detail}. Use `console.log` to see whether each value on the line is what you expect.',
} as const;

export const say = speaker(PHRASES);

type After<Prefix extends string, Key = keyof typeof PHRASES> = Key extends `${Prefix}${infer Rest}`
  ? Rest
  : never;

export type Mistake = After<'mistake.'>;
export type Remark = After<'remark.'>;

export const adviceFor = (mistake: Mistake): string | undefined =>
  (PHRASES as Record<string, string>)[`advice.${mistake}`];

/** What goes wrong in the game, for those mistakes that have one description. */
export const symptomOf = (mistake: string | null): string | undefined =>
  (PHRASES as Record<string, string>)[`mistake.${mistake}`];
