import { speaker } from '../words/phrases.js';

export const say = speaker({
  title: 'Gap Flight',
  start: 'Start',
  flap: 'Flap',
  own: 'Fly it yourself',
  help: 'Flap: {flap} or tap. Pause: {pause}. Reset: R.',
  space: 'Space',

  'prompt.ready': 'then flap to fly',
  'hit.ceiling': 'Hit the ceiling',
  'hit.floor': 'Hit the floor',
  'hit.upper': 'Hit the upper block',
  'hit.lower': 'Hit the lower block',

  'picture.empty': '{state}: a flyer in an empty field. The status below gives the numbers.',
  'picture.pairs':
    '{state}: a flyer and pairs of blocks with gaps. The status below gives the numbers.',

  time: 'Time',
  seconds: '{seconds} s',
  'y.px': 'y (px)',
  'y.cells': 'y (cells)',
  'velocity.px/s': 'Velocity (px/s)',
  'velocity.px/tick': 'Velocity (px/tick)',
  'velocity.cells/s': 'Velocity (cells/s)',
  pair: 'generation {generation}/pair {number}',
  'pair.hit': 'Hit',
  'pair.passed': 'Passed',
  'pair.ahead': 'Not passed',
  'pair.none': 'No pairs in the field',
  'scores.best': 'Best score',
  'scores.list': 'High scores',
  'scores.none': 'None yet',
  'scores.run': 'This run',
  'scores.counts': 'Counts',
  'scores.slowed': 'Slowed, so it does not count',
  'scores.aided': 'Replayed, so it does not count',

  'announce.score': 'Score {score}.',
  'announce.ceiling': 'Lost: hit the ceiling. Score {score}.',
  'announce.floor': 'Lost: hit the floor. Score {score}.',
  'announce.upper': 'Lost: hit the upper block of {pair}. Score {score}.',
  'announce.lower': 'Lost: hit the lower block of {pair}. Score {score}.',
});
