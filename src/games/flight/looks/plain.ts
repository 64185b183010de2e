import { blocksOf } from '../../../core/geometry.js';
import type { Look } from '../rule-set.js';

/** Neutral rectangles in the page's own colors: what you see is what collides. */
export const plain: Look = {
  paint(pen, { pairs, rules }) {
    for (const pair of pairs) {
      for (const block of blocksOf(rules, pair)) {
        pen.fill(pen.palette.block, block, pair.passed ? 0.35 : 1);
      }
    }
  },
  paintFlyer: (pen, { y, rules }) => pen.fill(pen.palette.flyer, rules.hitbox(y)),
};
