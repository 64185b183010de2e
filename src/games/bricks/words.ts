import { speaker, translatable } from '../../ui/words/phrases.js';

export const brickWords = translatable('bricks', {
  title: 'Bricks',
  launch: 'Launch',
  back: 'Step back',
  step: 'Step',
  own: 'Play it yourself',
  left: 'Left',
  right: 'Right',
  help: 'Steer: point, or tap ← →. Pause: P. Reset: R.',

  'prompt.ready': 'then steer',
  'prompt.loop': 'Tap to take over',
  'prompt.lives': { one: '{count} life left', other: '{count} lives left' },
  'prompt.lost': 'No lives left',
  'prompt.won': 'Every brick cleared',
  picture: {
    one: '{state}: a ball, a paddle and {count} brick. The status below gives the numbers.',
    other: '{state}: a ball, a paddle and {count} bricks. The status below gives the numbers.',
  },
  'picture.running': 'A game of bricks in progress. Pause it for its numbers.',
  'picture.loop': 'A game of bricks that repeats, from tick {from} to tick {to}.',
  moment: {
    one: 'At tick {tick} the ball is at x {x}, y {y}, the paddle is at x {paddle}, and {count} brick is left.',
    other:
      'At tick {tick} the ball is at x {x}, y {y}, the paddle is at x {paddle}, and {count} bricks are left.',
  },

  lives: 'Lives',
  bricks: 'Bricks left',
  ball: 'Ball (x, y)',
  place: '({x}, {y})',
  paddle: 'Paddle x',
  last: 'Last brick removed',
  'last.none': 'None',
  'last.brick': 'Brick {id}',

  contact: 'The last contact',
  'contact.none': 'The ball has touched nothing yet.',
  'contact.wall': 'In the step to tick {tick}, the ball bounced off a side wall.',
  'contact.ceiling': 'In the step to tick {tick}, the ball bounced off the ceiling.',
  'contact.paddle': 'In the step to tick {tick}, the ball bounced off the paddle.',
  'contact.face': 'In the step to tick {tick}, the ball bounced off a face of brick {id}.',
  'contact.corner': 'In the step to tick {tick}, the ball bounced off a corner of brick {id}.',
  'contact.bricks':
    'In the step to tick {tick}, the ball met bricks {id} and {other} at once, and bounced once.',
  'contact.several':
    'In the step to tick {tick}, the ball met two surfaces at once, and bounced once.',
  'contact.center': "The ball's center",
  'contact.normal': 'The normal',
  'contact.before': 'Velocity before (px/s)',
  'contact.after': 'Velocity after (px/s)',
  'verdict.none': 'No contact yet',
  'verdict.wall': 'Bounced off a side wall',
  'verdict.ceiling': 'Bounced off the ceiling',
  'verdict.paddle': 'Bounced off the paddle',
  'verdict.face': 'Bounced off a face of brick {id}',
  'verdict.corner': 'Bounced off a corner of brick {id}',
  'verdict.bricks': 'Bounced off bricks {id} and {other} at once',
  'verdict.several': 'Bounced off two surfaces at once',
  'verdict.missed': 'Missed, and lost a life',
  'marks.bricks': { one: '{count} brick', other: '{count} bricks' },
  'marks.misses': { one: '{count} life lost', other: '{count} lives lost' },

  'announce.brick': 'Brick {id} removed. Score {score}.',
  'announce.missed': {
    one: 'Missed. {count} life left. Ready to launch.',
    other: 'Missed. {count} lives left. Ready to launch.',
  },
  'announce.won': 'Won: every brick cleared. Score {score}.',
  'announce.lost': 'Lost: missed with no lives left. Score {score}.',
});

export const sayToAuthor = speaker({
  missingLaunch:
    'A life is lost at tick {tick}, and no time passes until the next launch. To go on, write {tick}:launch in replay.',
  inBrick:
    'At x {x}, y {y}, the ball would overlap brick {id}. Move it, or leave that brick out of start-bricks.',
  'takes.bricks':
    '{attribute} takes the IDs of one or more bricks, from 1 to 12, with spaces between.',
  'takes.replay':
    '{attribute} takes auto, or up to {most} inputs such as 23:right 300:210. Each is a tick up to {max}, a colon, and then launch, left, right or a place for the paddle from 0 to 320.',
});
