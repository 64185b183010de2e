import { speaker, translatable } from '../../ui/words/phrases.js';

export const valueWords = translatable('value', {
  restore: "Restore the author's value",
  range: {
    one: 'Type a number from {min} to {max}, with at most {count} decimal.',
    other: 'Type a number from {min} to {max}, with at most {count} decimals.',
  },
});

export const sayToAuthor = speaker({
  nameless: '<gap-flight-value> needs a name, such as name="y".',
  editable: 'Only a tuning, such as name="gravity", can be editable.',
  untunable: 'These rules have no {name}.',
});
