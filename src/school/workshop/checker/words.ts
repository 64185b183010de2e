import { phrases } from '../messages/message.js';

/** What the checker says of any step. */
export const phrase = phrases({
  right: 'That is right.',
  wrong: 'Here is a case that gives a wrong result.',
  example: 'Given: {given}. Yours: {got}. It should be: {expected}.',
  thenCheckAgain: 'Then check again, since there is more to do.',
  alsoOnLines: {
    one: 'Do the same on line {lines}.',
    other: 'Do the same on lines {lines}.',
  },
  unknownInStep:
    'There is no `{name}` here, since no line declares it. This step needs only {names}.',
  stopped: 'This would never end, so it was stopped.',
  notWritten: 'This step is not written yet.',
  inComment:
    'Your code is in a comment, so it never runs. Move it to a line of its own, with no `//` in front.',
});
