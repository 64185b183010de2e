export const words = {
  'title.keys': 'Keys',
  'task.keys':
    'Call `flap(game.bird)` once for each new press of Space or Arrow Up. Keep those two keys from scrolling the page, even while they are held, and do nothing for any other key.',
  'starter.keys.1': 'Flap for Space or Arrow Up.',
  'hint.keys':
    "`event.code` is `'Space'` or `'ArrowUp'`. For those, always call `event.preventDefault()`, and then flap only if `event.repeat` is false.",
  'see.held': 'Space is pressed, and held down.',
  'see.stray': 'The A key is pressed once.',
  'begin.keys': "Call `flap(game.bird)` if `event.code` is `'Space'` or `'ArrowUp'`.",
  'mistake.never-flaps': 'No key makes the bird flap.',
  'advice.never-flaps': 'Call `flap(game.bird)` for a new press of the two keys.',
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
    'Only the first press flaps, because your code still thinks that the key is down.',
  'advice.flaps-once':
    'It is never told that a key has been released. Use `event.repeat` in place of a flag of your own.',
  'mistake.own-flap': 'The key changes the velocity, but not as a flap does.',
  'advice.own-flap': 'Call `flap(game.bird)`, and leave the velocity to it.',
  'mistake.page-scrolls': 'The key still scrolls the page.',
  'advice.page-scrolls':
    'Call `event.preventDefault()` for both keys, held ones too, so do it before you look at `event.repeat`.',
  'mistake.blocks-other-keys':
    'You call `preventDefault` for other keys too, so Tab and reload stop working.',
  'advice.blocks-other-keys': 'Call it only for the two that flap.',
  'keys.fresh': 'a new press of {code}',
  'keys.held': '{code}, held down so that it repeats',
  'keys.flaps.kept': 'a flap, and no scrolling',
  'keys.flaps.passed': 'a flap, and the page gets the key too',
  'keys.still.kept': 'no flap, and the page does not get the key',
  'keys.still.passed': 'no flap, and the page gets the key',
} as const;
