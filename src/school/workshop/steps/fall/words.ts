export const words = {
  'title.fall': 'Fall',
  'task.fall':
    'Let the bird fall for `dt` seconds. Gravity adds `GRAVITY` to `bird.velocity` every second, and the velocity adds itself to `bird.y` every second. Down is positive.',
  'starter.fall.1': 'Change bird.velocity, and bird.y.',
  'hint.fall':
    'It takes two lines, and each multiplies by `dt`. The first is `bird.velocity += GRAVITY * dt`.',
  'begin.fall':
    'Add `GRAVITY` times `dt` to `bird.velocity`, and that velocity times `dt` to `bird.y`.',
  'way-forward.fall.game':
    '`fall` is not given `game`. It needs only `bird` and `dt`, so leave that part out.',
  'remark.speed-cap':
    'That is right. You also limit how fast the bird falls, so its long dives are gentler than ours.',
  'mistake.no-acceleration':
    '`bird.velocity` never grows, so the bird cannot speed up, or slow down after a flap.',
  'advice.no-acceleration':
    'Gravity must add to `bird.velocity` itself, and that velocity to `bird.y`.',
  'mistake.never-moves': 'The velocity changes, but the bird stays where it is.',
  'advice.never-moves': 'Add the velocity, times `dt`, to `bird.y`.',
  'mistake.ignores-velocity':
    'The bird moves the same distance whatever its velocity is, so a flap cannot lift it.',
  'advice.ignores-velocity': 'Move `bird.y` by `bird.velocity`, times `dt`.',
  'mistake.forgets-height': 'The bird jumps to the top, because its old height is not kept.',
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
  'advice.stops-at-border':
    'Let it move freely here, since `isOutside` is responsible for the edges.',
} as const;
