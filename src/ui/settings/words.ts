import { speaker } from '../words/phrases.js';

/** What is said of typed text. `typed` is an attribute as it was written. */
export const say = speaker({
  'refused.unreadable': '{typed} cannot be read, so the default is used.',
  'refused.ambiguous': '{typed} may or may not have a thousands separator, so the default is used.',
  'refused.out-of-range': '{typed} is out of range, so the default is used.',
  'refused.too-fine': '{typed} has too many decimals, so the default is used.',
  'refused.too-long': '{typed} is too long, so the default is used.',
  'refused.cut': '{typed} was cut short by curled quotes, so the default is used.',
  'refused.misnamed': '{typed} was ignored: write {attribute}, after a plain space.',
  'refused.unquoted':
    '{typed} was ignored: write {attribute}="…", with the whole value in straight quotes.',
  'refused.stripped':
    '{typed} has lost its value to a minifier or an editor: write data-{attribute}.',
  'refused.elsewhere': '{typed} was ignored: {advice}',
  'refused.unfit': '{typed} does not suit the other settings, so the default is used.',
  'refused.unlinkable': '{typed} was ignored: a link cannot set that.',
  'refused.missing': 'This figure needs a {attribute}, or it will differ at every visit.',
  'refused.unused': '{typed} was ignored: these rules do not take {attribute}.',
  'unknown-slot': '{typed} is not a slot, so this is shown under the game. The slots are {slots}.',
  'nested-slot':
    '{typed} was ignored: it works only on a direct child of <{tag}>, so put it on the outer element.',
  'unknown-tag': '<{typed}> is not a tag of ours: write <{tag}>.',
  'missing-script': '{what} needs the script {script}, which this page has not loaded. ',

  'phrases.unreadable': 'A table of phrases was ignored: {reason}',
  'phrases.unused': 'A table of phrases was ignored: no game has lang="{code}".',
  'phrases.long': 'it is over {most} characters.',
  'phrases.shape': 'it must be a JSON object, of names and phrases.',
  'phrase.unknown':
    'There is no phrase called "{name}". They are listed in lang/en.json and en.workshop.json.',
  'phrase.unreadable':
    'The phrase "{name}" was ignored: it must be text, or plural forms with "other".',
  'phrase.value': 'The phrase "{name}" was ignored: it has no {value} to fill in.',

  'takes.whole': '{attribute} takes a whole number from {min} to {max}.',
  'takes.number': {
    one: '{attribute} takes a number from {min} to {max}, with at most 1 decimal.',
    other: '{attribute} takes a number from {min} to {max}, with at most {count} decimals.',
  },
  'takes.choice': '{attribute} takes one of {choices}.',
  'takes.choices': '{attribute} takes any of {choices}.',
  'takes.switch': '{attribute} takes no value, true or false.',
});
