export const words = {
  'title.pipes': 'Pipes',
  'task.pipes':
    'Move every pipe in `game.pipes` left, at `PIPE_SPEED` for `dt` seconds. Remove those that have left the canvas. When `game.tick` is a multiple of `SPAWN_TICKS`, add `{pipe}`.',
  'starter.pipes.1': 'Move them, drop the old, add the new.',
  'hint.pipes':
    'Move them in a loop. After it, use `filter` to keep those whose right edge, `pipe.x + PIPE_WIDTH`, is still more than 0, and store the result in `game.pipes`. A multiple leaves no remainder: `game.tick % SPAWN_TICKS === 0`.',
  'begin.pipes': 'Begin with a loop over `game.pipes` that moves each pipe left.',
  'remark.spawns-first':
    'That is right. You add a pipe before you move them, so each starts one step further in than ours.',
  'remark.random-gaps': 'That is right, and your gaps vary, which ours do not.',
  'mistake.pipes-stand-still': 'The pipes do not move.',
  'advice.pipes-stand-still': "At every call, subtract the distance from each pipe's own `x`.",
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
  'mistake.too-few-pipes': 'New pipes come too rarely, or stop coming.',
  'advice.too-few-pipes': 'Add one every time that `game.tick % SPAWN_TICKS` is 0.',
  'mistake.too-many-pipes': 'New pipes come too often.',
  'advice.too-many-pipes':
    'Add just one, outside any loop, and only when `game.tick % SPAWN_TICKS` is 0.',
  'mistake.same-object': 'Each new pipe is the same object, so they share one `x`.',
  'advice.same-object': 'Make a new one each time, by writing its `{ … }` inside the function.',
  'mistake.spawns-elsewhere': 'A new pipe does not start at the right edge of the canvas.',
  'advice.spawns-elsewhere': 'Give it an `x` of `WIDTH`, in an object of its own.',
  'mistake.bad-pipe': 'The new pipe lacks a number that the game needs.',
  'advice.bad-pipe':
    'It must be one object with `x`, `gapTop` and `gapBottom`, spelled exactly like that.',
  'mistake.born-passed': 'Each new pipe is marked as passed already, so it can never score.',
  'advice.born-passed': 'Start it with `passed: false`.',
  'mistake.gap-outside': 'A gap can lie partly outside the canvas, where the bird cannot go.',
  'advice.gap-outside':
    'Keep `gapTop` at 0 or more, and `gapBottom` at `HEIGHT` or less, whatever `Math.random()` gives.',
  'mistake.narrow-gap': 'A gap can be too narrow for the bird, or upside down.',
  'advice.narrow-gap': 'Choose `gapTop`, and then make `gapBottom` about 80 more than it.',
  'mistake.wrong-gap': 'The gap is not where this step asks for it.',
  'advice.wrong-gap':
    'It goes from `GAP_TOP` to `GAP_BOTTOM`. A random gap must be chosen again for each pipe.',
} as const;
