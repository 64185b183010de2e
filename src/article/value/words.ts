import { speaker, translatable } from '../../ui/words/phrases.js';

export const valueWords = translatable('value', {
  restore: "Restore the author's value",
  unfit: 'The rest of the figure does not allow that number.',
  range: {
    one: 'Type a number from {min} to {max}, with at most {count} decimal.',
    other: 'Type a number from {min} to {max}, with at most {count} decimals.',
  },
});

export const sayToAuthor = speaker({
  nameless: 'It needs a name, such as name="y".',
  unknown: 'Its game has no such value.',
  fixed: "Only the tick, or a number that the game's own rules let an author set, can be editable.",
  zeroScale: 'scale cannot be 0.',
  lowMax: 'max must be greater than min.',
  'takes.editable': '{attribute} takes no value, or slider.',
});
