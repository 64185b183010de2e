import { speaker, translatable } from '../../ui/words/phrases.js';

export const figureWords = translatable('figure', {
  legend: 'Flights',
  main: 'This flight',
  ghost: 'Ghost {number}',
  fps: '{fps} frames a second',
  'key-repeat': 'Key repeat as flaps',
  'flap-adds': 'A flap that adds',
  'point-per-block': 'A point per block',
  'score-first': 'Scoring before collision',
  'end-of-step': 'End-of-step collision only',
  'step-per-frame': 'One step per display frame',
  flying: 'Flying',
  'flying.score': 'Score {score}',
  lost: 'Lost at {seconds} s',
  'lost.score': 'Score {score}, lost at {seconds} s',
  outcome: 'At the end of the loop, {name}: {result}.',
});

export const sayToAuthor = speaker({
  outside: 'Put <{tag}> inside a <gap-flight>.',
  tooMany: 'A game can have {most} ghosts, so this one is not drawn.',
  untunable: 'A ghost can change a tuning or a bug only under the standard rules.',
  otherRules: 'A ghost flies under the rules of its game, so rules="{rules}" was ignored.',
  'takes.target': '{attribute} takes {things}, or a point such as 120 80.',
  'takes.until': '{attribute} takes a whole number up to {max}, and not less than at.',
  'takes.live': '{attribute} takes text in which the name of a live value stands between braces.',
  overlay: 'The overlay threw an error: {error}',
});
