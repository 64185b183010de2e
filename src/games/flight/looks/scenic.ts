import { blocksOf } from '../../../core/geometry.js';
import type { NumberedPair } from '../../../core/flight-rules.js';
import {
  lightOf,
  paintCeiling,
  paintGround,
  paintLandscape,
  type Light,
} from '../../shell/view/landscape.js';
import type { Pen } from '../../shell/view/pen.js';
import type { Look, Scene } from '../rule-set.js';
import { birdTilt, paintBird } from './bird.js';

/** The lip is as wide as the hitbox, and the shaft is slightly narrower. */
export function paintPipes(pen: Pen, { rules }: Scene, pair: NumberedPair, light: Light): void {
  const { pairWidth: width } = rules;
  const line = width / 36;
  const gradient = pen.context.createLinearGradient(pen.x(pair.x), 0, pen.x(pair.x + width), 0);
  light.pipe.forEach((color, index) =>
    gradient.addColorStop([0, 0.22, 0.55, 1][index] as number, color),
  );

  for (const [index, block] of blocksOf(rules, pair).entries()) {
    const height = Math.min(11 * line, block.height);
    if (height <= 0) continue;
    const lip = { ...block, y: index === 0 ? block.height - height : block.y, height };
    const shaft = { ...block, x: block.x + 1.5 * line, width: width - 3 * line };
    const shadow = {
      ...shaft,
      y: index === 0 ? lip.y - 2 * line : lip.y + height,
      height: 2 * line,
    };
    pen.fill(light.edge, shaft);
    pen.fill(gradient, { ...shaft, x: shaft.x + line, width: shaft.width - 2 * line });
    pen.fill(light.edge, shadow, 0.35);
    pen.fill(light.edge, lip);
    pen.fill(gradient, {
      x: lip.x + line,
      y: lip.y + line,
      width: width - 2 * line,
      height: Math.max(height - 2 * line, 0),
    });
  }
}

/** A bird among pipes, by day on a light page and by night on a dark one. */
export const scenic: Look = {
  // The ground lies below the field, so its top is the floor that loses.
  frame: ({ field }) => ({ x: 0, y: 0, width: field.width, height: field.height * 1.1 }),
  ink: (pen) => lightOf(pen).ink,

  paint(pen, scene) {
    const light = lightOf(pen);
    const travel = pen.reducesMotion ? 0 : scene.travel;
    paintLandscape(pen, scene.rules.field, travel, light);
    for (const pair of scene.pairs) paintPipes(pen, scene, pair, light);
    paintCeiling(pen, scene.rules.field, travel, light);
    paintGround(pen, scene.rules.field, travel, light);
  },
  paintFlyer: paintBird,
  tilt: birdTilt,
};
