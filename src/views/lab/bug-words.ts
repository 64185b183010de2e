import { BUG_NAMES, DISPLAY_HERTZ, KEYBOARD, type BugName } from '../../lessons/wrong-rules.js';

/** The link that opens a bug's bench in the lab. */
export const bugLink = (name: BugName): string => `#break-${name}`;

export const bugAt = (href: string | null | undefined): BugName | undefined =>
  BUG_NAMES.find((name) => bugLink(name) === href);

export const BUG_WORDS: Record<BugName, { readonly title: string; readonly story: string }> = {
  'key-repeat': {
    title: 'Key repeat as flaps',
    story: `Each press is held for ${KEYBOARD.heldTicks} ticks. After ${KEYBOARD.repeatDelay}, the keyboard begins to repeat, and the wrong game flaps at every keydown. The fix is to ignore repeats.`,
  },
  'flap-adds': {
    title: 'A flap that adds',
    story:
      'The wrong game has += where it needs =. From rest the two agree, so the first flap hides the bug and the second shows it.',
  },
  'point-per-block': {
    title: 'A point per block',
    story:
      'The wrong game keeps the two blocks apart, and each notices that it has been passed. The fix is one record for the pair.',
  },
  'score-first': {
    title: 'Scoring before collision',
    story:
      'One step both clips a corner and carries the pair past. The wrong game scores first, so it pays for a crash. The fix is to swap two lines.',
  },
  'end-of-step': {
    title: 'End-of-step collision only',
    story:
      'The flyer clips a corner between two ticks, and is clear at both. The wrong game looks only at the ticks. The fix is to sweep.',
  },
  'step-per-frame': {
    title: 'One step per display frame',
    story: `The wrong game takes a step whenever the display draws, here ${DISPLAY_HERTZ} times a second, so it runs ahead of the clock. The fix is to take only the steps that have fallen due.`,
  },
};
