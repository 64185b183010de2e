import { blocksOf } from '../../../core/geometry.js';
import type { Pen } from '../../shell/view/pen.js';
import type { Scene } from '../rule-set.js';

/** Before Start, the outline of the first pair. One that will enter from outside the picture is drawn at its edge. */
export function paintComingPair(pen: Pen, { rules, comingPair }: Scene, color: string): void {
  if (!comingPair) return;
  const { pairWidth: width } = rules;
  const x = Math.min(comingPair.x, pen.frame.x + pen.frame.width - 1.3 * width);
  const gapMiddle = (comingPair.gapTop + comingPair.gapBottom) / 2;
  for (const block of blocksOf(rules, { ...comingPair, x })) {
    pen.fill(color, block, 0.14);
    pen.rounded(color, block, 0, 1, [3, 4]);
  }
  pen.arrow(color, { x: x + 0.8 * width, y: gapMiddle }, { x: x + 0.2 * width, y: gapMiddle }, 1.5);
}
