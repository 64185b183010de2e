import { speaker, translatable } from '../../ui/words/phrases.js';

export const inspectorWords = translatable('inspector', {
  title: 'Inspector',

  timeline: 'Timeline',
  'timeline.at': 'Tick {tick} of {reached}, {seconds} s',
  'timeline.flaps': { one: '{count} flap', other: '{count} flaps' },
  'timeline.points': { one: '{count} point', other: '{count} points' },
  'timeline.lost': 'lost at tick {tick}',
  'timeline.alive': 'no loss',
  back: 'Step back',
  forward: 'Step forward',
  takeOver: 'Take over',

  plot: "Plot of the flyer's y over time, against the gaps. The step below gives the numbers.",
  'plot.time': 'time (s) →',

  loss: 'The loss',
  'loss.none': 'Nothing is lost yet. When a run ends, the reason appears here.',
  'loss.ceiling':
    "Lost at tick {tick}, by the border rule: the flyer's top went {depth} above the ceiling.",
  'loss.floor':
    "Lost at tick {tick}, by the border rule: the flyer's bottom went {depth} below the floor.",
  'loss.upper':
    'Lost at tick {tick}, by the gap rule: the flyer overlaps the upper block of {pair} by {x} across and {y} down.',
  'loss.lower':
    'Lost at tick {tick}, by the gap rule: the flyer overlaps the lower block of {pair} by {x} across and {y} down.',
  'graze.upper':
    "Lost at tick {tick}, by the gap rule: the flyer grazed the upper block of {pair}, with its top {depth} above the gap's edge.",
  'graze.lower':
    "Lost at tick {tick}, by the gap rule: the flyer grazed the lower block of {pair}, with its bottom {depth} below the gap's edge.",
  'loss.touch': 'Lost at tick {tick}: the flyer only touched, but under these rules a touch loses.',
  'loss.between':
    'It happened between ticks {before} and {tick}. The flyer is clear at both, so only a test of the whole step sees it.',
  'loss.at': 'The contact shows at tick {tick} itself, and was not hidden between two ticks.',
  'length.px': '{count} px',
  'length.cells': { one: '{count} cell', other: '{count} cells' },

  'rescue.searching': 'Searching for a rescue…',
  'rescue.found': {
    one: 'The last chance was tick {from}, {count} tick before the loss.',
    other: 'The last chance was tick {from}, {count} ticks before the loss.',
  },
  'rescue.flap': 'The rescue begins by flapping then.',
  'rescue.wait': 'The rescue begins by not flapping then.',
  'rescue.impossible': 'No flaps at all could have got safely past the next pair with this tuning.',
  'rescue.gave-up':
    'The search gave up. It does a limited amount of work, at most {ticks} ticks back, and a rescue may still exist.',
  'rescue.playing': 'This is the rescue. It parts from the lost run at tick {from}.',
  'rescue.through':
    'The rescue got through. It parted from the lost run at tick {from}, and is safe at tick {tick} with a score of {score}.',
  'rescue.show': 'Show me',
  'rescue.back': 'Back to the loss',

  step: 'The step from tick {before} to {tick}',
  'step.first': 'The step',
  'step.none': 'Not run yet.',
  'step.off': 'This game leaves that rule out.',
  'step.skipped': 'Skipped: the run is lost.',
  move: '{number}. Move',
  'move.flap': 'A flap sets the velocity to {velocity}.',
  'move.sixteenths': 'In sixteenths: {sum}',
  'move.height': 'height = {sum}, drawn at {drawn}',
  collide: '{number}. Collide',
  'collide.open': 'The flyer spans {top} to {bottom}, with no pair beside it. Clear.',
  'collide.gap': 'The flyer spans {top} to {bottom}, in a gap from {gapTop} to {gapBottom}. Clear.',
  score: '{number}. Score',
  'score.none': 'No pair to score.',
  'score.point': 'The right edge of {pair} is at {edge}: one point.',
  'score.ahead': 'The right edge of {pair} is at {edge}: not past.',
  spawn: '{number}. Spawn',
  'spawn.none': 'Nothing enters.',
  'spawn.pair': 'At x {x}, {pair} enters.',

  tuning: 'Experiment',
  'tuning.note': "Each change starts the run again. Reset restores the author's values.",
  'tuning.restore': 'Restore the tuning',

  copy: 'Copy this moment',
  'copy.text': 'This moment',
  'copy.tag': 'Copy as a tag',
  'copy.link': 'Copy as a link',
  'copied.tag': 'Copied the tag.',
  'copied.link': 'Copied the link.',
  'copy.refused': 'The browser refused to copy. The text is below, to copy by hand.',
  'copy.scripted': 'This game was set up by a script, and a tag cannot hold it.',
  'copy.long': 'This run is too long to copy. The limits are {flaps} inputs and tick {tick}.',
  'copy.longLink': 'This run is too long for a link. Copy it as a tag.',
});

export const sayToAuthor = speaker({
  lacks: 'only names {name}, which the inspector does not have for this game.',
});
