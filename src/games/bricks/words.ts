import { translatable } from '../../ui/words/phrases.js';

export const brickWords = translatable('bricks', {
  title: 'Bricks',
  launch: 'Launch',
  step: 'Step',
  left: 'Left',
  right: 'Right',
  help: 'Steer: point, or tap ← →. Pause: P. Reset: R.',

  'prompt.ready': 'then steer',
  'prompt.lives': { one: '{count} life left', other: '{count} lives left' },
  'prompt.lost': 'No lives left',
  'prompt.won': 'Every brick cleared',
  picture: {
    one: '{state}: a ball, a paddle and {count} brick. The status below gives the numbers.',
    other: '{state}: a ball, a paddle and {count} bricks. The status below gives the numbers.',
  },

  lives: 'Lives',
  bricks: 'Bricks left',
  ball: 'Ball (x, y)',
  place: '({x}, {y})',
  paddle: 'Paddle x',
  last: 'Last brick removed',
  'last.none': 'None',
  'last.brick': 'Brick {id}',

  'announce.brick': 'Brick {id} removed. Score {score}.',
  'announce.missed': {
    one: 'Missed. {count} life left. Ready to launch.',
    other: 'Missed. {count} lives left. Ready to launch.',
  },
  'announce.won': 'Won: every brick cleared. Score {score}.',
  'announce.lost': 'Lost: missed with no lives left. Score {score}.',
});
