export const words = {
  'title.step': 'Step',
  'task.step':
    'Do nothing if `game.lost`. Otherwise add 1 to `game.tick`, and call `fall` and `movePipes` for `STEP` seconds. Set `game.lost` if the bird is outside or hits any pipe. Call `addPoints` only if it has survived.',
  'starter.step.1': 'Call the other functions, in order.',
  'hint.step':
    'Start with `if (game.lost) return;`. The calls are `fall(game.bird, STEP)`, `movePipes(game, STEP)`, `isOutside(game.bird)`, `hits(game.bird, pipe)` inside a loop over `game.pipes`, and `addPoints(game)`.',
  'see.bottomless': 'The birds fall just as a pipe with no bottom passes.',
  'begin.step': 'First add 1 to `game.tick`, and then call `fall` and `movePipes`.',
  'mistake.many-steps': 'One call of `step` takes many steps, so the player sees none of them.',
  'advice.many-steps':
    'Take just one, with no loop around it. The game calls `step` again and again.',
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
  'mistake.never-loses': 'A crash does not make `game.lost` true on that same step.',
  'advice.never-loses':
    'Set it if `isOutside(game.bird)` is true, or `hits(game.bird, pipe)` is for any pipe.',
  'mistake.no-border-test': 'The bird can fly through the ceiling and the floor.',
  'advice.no-border-test':
    'Set `game.lost` when `isOutside(game.bird)` is true, and do not set it back to false.',
  'mistake.no-pipe-test': 'The bird flies through the pipes.',
  'advice.no-pipe-test':
    '`hits` takes the bird and one pipe, so call it for each pipe in `game.pipes`, and set `game.lost` if any is true.',
  'mistake.overwrites-lost':
    'A hit sets `game.lost` to true, and a later pipe sets it back to false.',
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
} as const;
