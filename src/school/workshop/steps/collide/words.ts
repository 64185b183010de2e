export const words = {
  'title.collide': 'Collide',
  'task.collide':
    '`hits` returns true if the bird overlaps the pipe, and `isOutside` if it has crossed the ceiling or the floor. The bird is a square of `BIRD_SIZE`, with its top left at `BIRD_X` and `bird.y`. Just touching is safe.',
  'starter.collide.1': 'Return true if they overlap.',
  'starter.collide.2': 'Return true if it is past the ceiling or the floor.',
  'hint.collide':
    'Ask two questions. Is the pipe beside the bird: `pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X`? And is the bird outside the gap: `bird.y < pipe.gapTop`, or its bottom below `pipe.gapBottom`? Keep each answer in a variable, and return both joined by `&&`.',
  'begin.collide': 'Begin with `hits`, which must `return` true when the bird overlaps the pipe.',
  'way-forward.collide.game':
    '`hits` and `isOutside` are not given `game`. Return true for a crash, and the game will set `game.lost` itself.',
  'mistake.no-return': 'The function returns undefined, so the bird never hits a pipe.',
  'advice.no-return': 'It must `return` true when they overlap. The game sets `game.lost` itself.',
  'mistake.returns-text': 'The function returns text, and any text counts as true.',
  'advice.returns-text': 'Return `true` or `false`, with no quotes.',
  'mistake.backward': 'Every answer is the opposite of what it should be.',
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
    'It hits only above the gap, where `bird.y` is less than `pipe.gapTop`, or below it, where its bottom is more than `pipe.gapBottom`.',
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
  'mistake.ignores-size': "You test the bird's top left corner, and the rest of it passes through.",
  'advice.ignores-size': 'Add `BIRD_SIZE` for its bottom and its right side.',
  'mistake.crashes-early': 'The bird crashes before it has reached an edge.',
  'advice.crashes-early':
    'Its top is `bird.y`, its left is `BIRD_X`, and it is `BIRD_SIZE` wide and high.',
  'mistake.crashes-late': 'The bird can go some distance past an edge without crashing.',
  'advice.crashes-late':
    'It spans `BIRD_SIZE` from `BIRD_X` and from `bird.y`, and a pipe spans `PIPE_WIDTH` from `pipe.x`.',
  'mistake.edge-misplaced':
    'The bird is tested in the wrong place: it crashes too early on one side, and too late on another.',
  'advice.edge-misplaced': '`BIRD_X` and `bird.y` are its top left corner, and not its middle.',
  'mistake.assumes-gap': 'This works only while the gap is in the middle of the canvas.',
  'advice.assumes-gap':
    '`pipe.gapTop` and `pipe.gapBottom` are both measured from the top, as `bird.y` is, so compare with them as they are.',
  'mistake.touch-loses': 'Just touching counts as a crash.',
  'advice.touch-loses':
    'Two edges at the same place do not overlap, so look at each `<` and `<=` again.',
} as const;
