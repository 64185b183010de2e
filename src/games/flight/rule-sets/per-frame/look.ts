import { rules } from './rules.js';
import { paintComingPair } from '../../looks/coming-pair.js';
import type { Look } from '../../rule-set.js';

// Mid-tones, which are visible on light and dark pages.
const TEAL = '#17968c';
const FADED_TEAL = '#17968c55';
const CORAL = '#f2683c';
const CORNER = 7;

const frame = { x: 0, y: 0, ...rules.field };

/** Clean shapes: a disc, and pillars with rounded ends. */
export const look: Look = {
  paint(pen, scene) {
    pen.fill(TEAL, frame, 0.08);
    paintComingPair(pen, scene, TEAL);
    for (const { x, gapTop, gapBottom, passed } of scene.pairs) {
      pen.shape(passed ? FADED_TEAL : TEAL, { x, y: 0 }, (path) => {
        // The far ends run out of the field, so that only those at the gap look round.
        path.roundRect(0, -CORNER, rules.pairWidth, gapTop + CORNER, CORNER);
        path.roundRect(0, gapBottom, rules.pairWidth, frame.height, CORNER);
      });
    }
  },

  paintFlyer(pen, { y, velocity, tick }) {
    const box = rules.hitbox(y);
    const radius = box.width / 2;
    const x = box.x + radius;
    if (tick > 0 && !pen.reducesMotion) {
      for (const back of [1, 2, 3]) {
        pen.disc(
          `${CORAL}${8 - 2 * back}0`,
          { x: x - 6 - 10 * back, y: y - velocity * back },
          5 - back,
        );
      }
    }
    pen.disc(CORAL, { x, y }, radius);
    pen.disc('#fff', { x: x + 3.5, y: y - 2.5 }, 2.6);
  },
};
