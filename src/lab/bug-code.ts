import type { BugName } from '../experiments/bugs.js';

/** Each bug as a beginner writes it, and its fix. */
export const BUG_CODE: Record<BugName, Readonly<Record<'wrong' | 'right', string>>> = {
  'key-repeat': {
    wrong: 'flap(bird);',
    right: 'if (!event.repeat) flap(bird);',
  },
  'flap-adds': {
    wrong: 'bird.velocity += FLAP_VELOCITY;',
    right: 'bird.velocity = FLAP_VELOCITY;',
  },
  'point-per-block': {
    wrong: 'for (const block of blocks) {\n  scoreIfPassed(block);\n}',
    right: 'for (const pair of pairs) {\n  scoreIfPassed(pair);\n}',
  },
  'score-first': {
    wrong: 'addPoints(game);\ngame.lost = hasCrashed(game);',
    right: 'game.lost = hasCrashed(game);\nif (!game.lost) addPoints(game);',
  },
  'end-of-step': {
    wrong: 'game.lost = hitsAt(after);',
    right: 'game.lost = hitsBetween(before, after);',
  },
  'step-per-frame': {
    wrong: 'step(game);',
    right:
      'game.owed += seconds;\nwhile (game.owed >= STEP) {\n  step(game);\n  game.owed -= STEP;\n}',
  },
};
