import { boxAround, type Box } from '../../core/box.js';
import type { BrickPose } from '../../core/bricks/pose.js';
import { FIELD, RADIUS } from '../../core/bricks/world.js';
import { arrowSeconds } from '../shell/drawing.js';
import type { Handle } from '../shell/handles.js';
import { ARROW_SECONDS, boxOfPaddle } from './drawing.js';

export function brickHandles(pose: BrickPose, frame: Box): Handle[] {
  const ball = { x: pose.startX, y: pose.startY };
  const seconds = arrowSeconds(ARROW_SECONDS, frame, FIELD);
  const tip = { x: ball.x + pose.startVx * seconds, y: ball.y + pose.startVy * seconds };
  return [
    {
      name: 'ball',
      boxes: [boxAround(ball, RADIUS)],
      isRound: true,
      x: { setting: 'startX', scale: 1 },
      y: { setting: 'startY', scale: 1 },
    },
    {
      name: 'velocity',
      boxes: [boxAround(tip)],
      arrowFrom: ball,
      x: { setting: 'startVx', scale: 1 / seconds },
      y: { setting: 'startVy', scale: 1 / seconds },
    },
    {
      name: 'paddle',
      boxes: [boxOfPaddle(pose.startPaddle)],
      x: { setting: 'startPaddle', scale: 1 },
    },
  ];
}
