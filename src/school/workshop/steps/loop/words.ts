export const words = {
  'title.loop': 'Loop',
  'task.loop':
    'The screen calls this with the `seconds` since its last frame. Add them to `game.owed`, but never more than 0.1 at once. Then call `step(game)` once for each whole `STEP` that is owed, and keep the rest for next time.',
  'starter.loop.1': 'Take the steps that are due.',
  'hint.loop':
    '`Math.min(seconds, 0.1)` is the most to add. Then use a `while` loop that takes a step and subtracts `STEP`, for as long as `game.owed >= STEP`.',
  'see.stalls': 'One frame comes two seconds late.',
  'way-forward.loop.endless-loop':
    'This loop never ends, so it was stopped. Each repetition must subtract `STEP` from `game.owed`, until less than one is owed.',
  'begin.loop': 'First add `seconds` to `game.owed`.',
  'mistake.never-steps': 'No step is ever taken, so the game stands still.',
  'advice.never-steps': 'Call `step(game)` while `game.owed` is at least `STEP`.',
  'mistake.step-per-frame':
    'You take one step a frame at most, so the speed of the game depends on the screen.',
  'advice.step-per-frame': 'Take as many as are owed, in a `while` loop.',
  'mistake.drops-remainder': 'The time left over from a frame is not kept, so the game runs slow.',
  'advice.drops-remainder': 'Keep it in `game.owed`.',
  'mistake.runs-fast': 'You take more steps than are due, so the game runs fast.',
  'advice.runs-fast':
    'Take one only while a whole `STEP` is owed, and subtract `STEP` from `game.owed` each time.',
  'mistake.runs-slow': 'You take fewer steps than are due, so the game runs slow.',
  'advice.runs-slow':
    'Add the seconds to `game.owed`, and take a step for every whole `STEP` in it.',
  'mistake.no-cap':
    'After a long pause you take every missed step at once, and the bird crashes before the player can see it.',
  'advice.no-cap': 'Add at most 0.1 s to `game.owed` in one frame.',
  'mistake.wrong-cap': 'After a long pause you take the wrong number of steps.',
  'advice.wrong-cap': 'A frame that is longer than 0.1 s should count as exactly 0.1 s.',
  'value.frames': 'seconds at each frame',
  'value.steps': 'steps taken',
} as const;
