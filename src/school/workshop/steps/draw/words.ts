export const words = {
  'title.draw': 'Draw',
  'task.draw':
    'Clear the whole canvas, which is `WIDTH` by `HEIGHT`, with `ctx.clearRect`. Then draw the bird, the two parts of each pipe, and the score, in any style that you like. A pipe is open from `pipe.gapTop` down to `pipe.gapBottom`.',
  'starter.draw.1': '1. Clear the canvas.',
  'starter.draw.2': '2. The bird is done for you.',
  'starter.draw.3': "3. Draw the pipe's top and bottom.",
  'starter.draw.4': '4. Write game.score.',
  'hint.draw':
    'Begin with `ctx.clearRect(0, 0, WIDTH, HEIGHT)`. The top of a pipe is `ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop)`, and its bottom starts at `pipe.gapBottom`. `ctx.fillText(game.score, 10, 20)` writes the score.',
  'see.draw': 'A short flight, drawn by your code.',
  'remark.score-on-pipe':
    'That is right. Your score is the color of the pipes, so it vanishes while one passes. Set another `ctx.fillStyle` before you write it.',
  'way-forward.draw.print':
    '`print` comes from another language. To write on the canvas, use `ctx.fillText`, with the text and then an x and a y.',
  'remark.bird-size':
    'That is right. Your bird is far from the size of the square that collides, `BIRD_SIZE` wide and high, so crashes may look unfair.',
  'remark.bird-offset':
    "That is right, but your bird is a little away from the square that collides. `BIRD_X` and `bird.y` are that square's top left corner, and not its middle.",
  'remark.ignored-font':
    "That is right, but the canvas ignores your font. A font needs a size and then a name, as in `'20px Arial'`. A name with a number in it needs quotes of its own.",
  'remark.ignored-call':
    'That is right, but the canvas ignores one of your calls, because one of its values is not a number.',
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
  'mistake.no-clear': 'The canvas is not wholly cleared, so each frame is painted over the last.',
  'advice.no-clear':
    'Begin with a `ctx.clearRect` from 0, 0 that is `WIDTH` wide and `HEIGHT` high.',
  'mistake.clears-last': 'The canvas is cleared or painted over after the drawing, which wipes it.',
  'advice.clears-last': 'Do that first.',
  'mistake.no-begin-path':
    'The path keeps every shape from every frame, so old ones are drawn again and the game gets slower and slower.',
  'advice.no-begin-path': 'Call `ctx.beginPath()` before each new shape.',
  'mistake.no-bird': 'There is no bird on the canvas that follows `game.bird.y`.',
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
  'mistake.no-pipes': 'The pipes are not on the canvas yet.',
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
  'mistake.no-score': 'The score is not on the canvas yet.',
  'advice.no-score':
    'Write it by giving `ctx.fillText` the value `game.score`, with no quotes, and then an x and a y.',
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
} as const;
