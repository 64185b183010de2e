import type { NumberedPair } from '../../../core/flight-rules.js';
import { blocksOf } from '../../../core/geometry.js';
import type { Pen } from '../../shell/view/pen.js';
import type { Look, Scene } from '../rule-set.js';
import { paintComingPair } from './coming-pair.js';

/** The corners of a check mark, in widths of a pair from the top left corner of the lower block. */
const CHECK = [
  [0.3, 0.5],
  [0.45, 0.65],
  [0.72, 0.34],
] as const;

/** A pair that has given its point has faded, and bears a check mark. */
function paintPassed(pen: Pen, { rules }: Scene, pair: NumberedPair): void {
  const size = rules.pairWidth;
  for (const block of blocksOf(rules, pair)) pen.fill(pen.palette.block, block, 0.3);
  const check = CHECK.map(([x, y]) => ({ x: pair.x + x * size, y: pair.gapBottom + y * size }));
  pen.line(pen.palette.flyer, check, 2.5);
}

/** The block that lost the run takes the color of the mark. */
function paintPair(pen: Pen, { rules, world: { loss } }: Scene, pair: NumberedPair): void {
  const { block, mark } = pen.palette;
  const hit = loss?.pair === pair.index ? loss.cause : null;
  for (const [index, box] of blocksOf(rules, pair).entries()) {
    if (hit === (index === 0 ? 'upper' : 'lower')) {
      pen.fill(mark, box, 0.35);
      pen.outline(mark, box, 1.5);
    } else pen.fill(block, box);
  }
}

/** So does the border that lost it. */
function paintBorderHit(pen: Pen, { rules: { field }, world: { loss } }: Scene): void {
  if (loss?.cause !== 'floor' && loss?.cause !== 'ceiling') return;
  const height = field.height / 80;
  const y = loss.cause === 'floor' ? field.height - height : 0;
  pen.fill(pen.palette.mark, { x: 0, y, width: field.width, height });
}

/** Neutral rectangles in the page's own colors: what you see is what collides. */
export const plain: Look = {
  paint(pen, scene) {
    for (const pair of scene.pairs) {
      if (pair.passed) paintPassed(pen, scene, pair);
      else paintPair(pen, scene, pair);
    }
    paintBorderHit(pen, scene);
    paintComingPair(pen, scene, pen.palette.block);
  },
  paintFlyer: (pen, { y, rules }) => pen.fill(pen.palette.flyer, rules.hitbox(y)),
};
