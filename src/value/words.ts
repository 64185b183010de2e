import { TUNING_LABELS } from '../teaching/words.js';
import { speaker } from '../words/phrases.js';

export const say = speaker({
  ...TUNING_LABELS,
  range: {
    one: 'Type a number from {min} to {max}, with at most {count} decimal.',
    other: 'Type a number from {min} to {max}, with at most {count} decimals.',
  },
});

export const sayToAuthor = speaker({
  nameless: '<gap-flight-value> needs a name, such as name="y".',
  untunable: 'These rules have no {name}.',
});
