import { standard as rules } from '../../core/standard/rules.js';
import { blocksOf, type FlightView } from './flight-view.js';

/** Neutral rectangles in the page's own colors: what you see is what collides. */
export const standard: FlightView = {
  frame: { x: 0, y: 0, ...rules.field },
  aspect: rules.field.width / rules.field.height,
  units: { length: 'px', velocity: 'px/s' },
  isSmooth: true,

  paint(pen, { y, pairs }) {
    for (const pair of pairs) {
      for (const block of blocksOf(rules, pair)) {
        pen.fill(pen.palette.block, block, pair.passed ? 0.35 : 1);
      }
    }
    pen.fill(pen.palette.flyer, rules.hitbox(y));
  },
};
