import { speaker, translatable } from '../../ui/words/phrases.js';

export const flightWords = translatable('flight', {
  title: 'Gap Flight',
  start: 'Start',
  flap: 'Flap',
  own: 'Fly it yourself',
  help: 'Flap: {flap} or tap. Pause: {pause}. Reset: R.',
  'help.watch': 'Pause: {pause}. Reset: R.',
  cues: 'Sound cues',
  'cues.help':
    'Flap at each sharp beep. The steady tone is your height, a low note warns of a gap, a chime is a point and a buzz is a crash; a slower speed helps.',
  space: 'Space',
  enter: 'Enter',

  'prompt.ready': 'then flap to fly',
  'prompt.flap': 'Tap to fly',
  'prompt.loop': 'Tap to take over',
  'hit.ceiling': 'Hit the ceiling',
  'hit.floor': 'Hit the floor',
  'hit.upper': 'Hit the upper block',
  'hit.lower': 'Hit the lower block',

  'picture.empty': '{state}: a flyer in an empty field. The status below gives the numbers.',
  'picture.pairs':
    '{state}: a flyer and pairs of blocks with gaps. The status below gives the numbers.',
  'picture.running': 'A flight in progress. Pause it for its numbers.',
  'picture.loop': 'A flight that repeats, from tick {from} to tick {to}.',
  'moment.still': 'At tick {tick} the flyer is at rest, at y {y}.',
  'moment.rising': 'At tick {tick} the flyer is rising, at y {y}.',
  'moment.falling': 'At tick {tick} the flyer is falling, at y {y}.',
  'moment.gap': 'The next pair is at x {x}, with a gap from y {top} to {bottom}.',

  time: 'Time',
  seconds: '{seconds} s',
  'y.px': 'y (px)',
  'y.cells': 'y (cells)',
  'velocity.px/s': 'Velocity (px/s)',
  'velocity.px/tick': 'Velocity (px/tick)',
  'velocity.cells/s': 'Velocity (cells/s)',
  pair: 'pair {number}',
  'pair.id': 'generation {generation}/{pair}',
  'pair.hit': 'Hit',
  'pair.passed': 'Passed',
  'pair.ahead': 'Not passed',
  'scores.best': 'Best score',
  'scores.list': 'High scores',
  'scores.none': 'None yet',
  'scores.run': 'This run',
  'scores.counts': 'Counts',
  'scores.pending': 'Counts when you crash',
  'scores.low': 'No new best score',
  'scores.slowed': 'Slowed, so it does not count',
  'scores.tuned': 'Tuned, so it does not count',
  'scores.aided': 'Replayed, so it does not count',

  'announce.score': 'Score {score}.',
  'announce.ceiling': 'Lost: hit the ceiling. Score {score}.',
  'announce.floor': 'Lost: hit the floor. Score {score}.',
  'announce.upper': 'Lost: hit the upper block of {pair}. Score {score}.',
  'announce.lower': 'Lost: hit the lower block of {pair}. Score {score}.',
});

export const sayToAuthor = speaker({
  missingPicture: '{typed} did not load, so the usual flyer is drawn.',
  'takes.replay':
    '{attribute} takes up to {most} whole ticks from 0 to {max}, with spaces between, or auto.',
  flappedAt: 'flapped needs at, the tick of the flap.',
  reserved: 'it is an attribute of <gap-flight> only.',
  'reserved.shared': 'it is an attribute of the game itself.',
  'takes.gaps':
    '{attribute} takes random, or up to {most} whole centers that keep each gap within the field.',
});
