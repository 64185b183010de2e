export const words = {
  'title.score': 'Score',
  'task.score':
    'Add 1 to `game.score` for each pipe whose right edge is left of `BIRD_X`. This runs a hundred times a second, and each pipe may count only once.',
  'starter.score.1': 'One point for each pipe behind the bird.',
  'hint.score':
    '`pipe.passed` is false at first. Give the point only if it is still false, and then write `pipe.passed = true`.',
  'begin.score':
    'In a loop over `game.pipes`, add 1 to `game.score` for a pipe that is behind the bird.',
  'way-forward.score.wait':
    'There is no `wait` here, because the game cannot stop. To count a pipe only once, test `pipe.passed`, and then set it to true.',
  'mistake.removes-pipe':
    'A pipe is taken out of the list when it scores, so it vanishes from the canvas.',
  'advice.removes-pipe': 'Leave it there, and set `pipe.passed` to true.',
  'mistake.exact-place':
    'The point comes only if the pipe stops at one exact place, and it usually jumps over it.',
  'advice.exact-place':
    'Ask whether its right edge is less than `BIRD_X`, and use `pipe.passed` to count it once.',
  'mistake.forgets-score': 'The earlier points are lost.',
  'advice.forgets-score':
    'Add 1 to `game.score`. Old pipes leave the list, so they cannot be counted again.',
  'mistake.point-every-tick': 'One pipe scores again on every tick.',
  'advice.point-every-tick':
    'Give the point only while `pipe.passed` is false, and then set it to true.',
  'mistake.point-per-block': 'One pipe gives two points, as if its top and bottom each counted.',
  'advice.point-per-block': 'It is one pipe, for one point.',
  'mistake.scores-early': 'The point comes too soon.',
  'advice.scores-early':
    'Wait until `pipe.x + PIPE_WIDTH` is less than `BIRD_X`: a pipe that is level with the bird has not passed it yet.',
  'mistake.scores-late': 'The point comes late.',
  'advice.scores-late': 'It is due as soon as `pipe.x + PIPE_WIDTH` is less than `BIRD_X`.',
  'mistake.scores-once': 'Only the first pipe ever scores.',
  'advice.scores-once':
    'Each pipe needs its own flag, `pipe.passed`, and not one for the whole game.',
  'value.x-at-calls': 'pipe.x at each call',
  'value.passed': 'pipes passed',
} as const;
