import { centerOf } from '../../../core/box.js';
import { clamp } from '../../../core/limits.js';
import type { Pen } from '../../shell/view/pen.js';
import type { Scene } from '../rule-set.js';

const EDGE = '#4a2413';

/** In heights of the field a second, which means the same under any rules. */
function descentOf({ velocity, rules }: Scene): number {
  const seconds = rules.units.velocity === 'px/tick' ? rules.timing.stepSeconds : 1;
  return velocity / seconds / rules.field.height;
}

export const birdTilt = (scene: Scene): number => clamp(descentOf(scene) * 0.6, -0.4, 0.9);

/** Plump, so that it fills its square hitbox nearly to the corners. Only beak and tail stick out. */
export function paintBird(pen: Pen, scene: Scene): void {
  const { rules, y, world } = scene;
  const box = rules.hitbox(y);
  const scale = (box.width + box.height) / 32;
  const tilt = pen.reducesMotion ? 0 : birdTilt(scene);
  // The velocity grows evenly after a flap, so it can drive the wing's animation.
  const descent = descentOf(scene);
  const beat =
    world.loss || pen.reducesMotion
      ? 0
      : Math.sin(descent * 17) * clamp(0.6 - descent * 1.5, 0.15, 1);

  const part = (
    color: string,
    trace: (path: CanvasRenderingContext2D) => void,
    isEdged = true,
  ): void =>
    pen.shape(
      color,
      centerOf(box),
      (path) => {
        path.scale(scale, scale);
        trace(path);
        Object.assign(path, { strokeStyle: EDGE, lineWidth: 1.5, lineJoin: 'round' });
        if (isEdged) path.stroke();
      },
      tilt,
    );
  const oval = (
    color: string,
    x: number,
    y: number,
    across: number,
    up: number,
    turn = 0,
    isEdged = true,
  ): void => part(color, (path) => path.ellipse(x, y, across, up, turn, 0, 2 * Math.PI), isEdged);

  oval('#e2582b', -9, -2.5, 3.4, 1.8, 0.6);
  oval('#e2582b', -0.5, -8.4, 2.4, 1.3, 0.7);
  part('#ff9a36', (path) => path.roundRect(-8, -7.7, 16, 15.4, 7));
  oval('#ffe9c2', 1.8, 3.9, 5.2, 3.2, -0.35, false);
  part('#ffd23e', (path) => {
    path.moveTo(6.6, -1.4);
    path.lineTo(11.2, 0.5);
    path.lineTo(6.6, 2.2);
    path.closePath();
  });
  oval('#e2582b', -3.8, 0.8 - 2.4 * beat, 4.4, 2.6, 0.85 * beat - 0.15);
  oval('#fff', 3.6, -2.9, 2.7, 2.7, 0, false);
  // Shut, once the flight is lost.
  oval(EDGE, 4.2, -2.9, world.loss ? 1.9 : 1.4, world.loss ? 0.5 : 1.5, 0, false);
}
