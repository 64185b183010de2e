export const words = {
  'title.flap': 'Flap',
  'task.flap':
    'Make the bird fly upward at `FLAP_VELOCITY`, however it was moving before. That number is already negative.',
  'starter.flap.1': 'Send the bird upward.',
  'hint.flap':
    'One line is enough. Should it use `=` or `+=`? Think of a bird that is falling fast.',
  'begin.flap': 'Set `bird.velocity` to `FLAP_VELOCITY`.',
  'way-forward.flap.dt': 'A flap takes no time, so `flap` is not given `dt`. Remove `* dt`.',
  'way-forward.flap.game':
    '`flap` is not given `game`. It only has to set `bird.velocity`, so leave that part out.',
  'mistake.flap-adds':
    'Your flap adds to the velocity, so two quick flaps send the bird up too fast.',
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
} as const;
