import { boxAround, overlapOf, type Box } from '../../core/box.js';
import type { BrickRun, BrickSnapshot } from '../../core/brick-run.js';
import {
  BRICK,
  BRICKS,
  FIELD,
  PADDLE,
  RADIUS,
  ROW_TOPS,
  type Brick,
} from '../../core/bricks/world.js';
import { mix } from '../../core/limits.js';
import type { Drawing } from '../shell/drawing.js';
import type { Pen } from '../shell/view/pen.js';
import { isSameBall, paintBounce, paintHitboxes, paintPaths } from './overlays.js';
import type { Overlay } from './settings.js';

export const BRICK_THINGS = ['ball', 'paddle', 'hit', ...BRICKS.map(({ id }) => `brick${id}`)];

const ID_HEIGHT = 9.5;
/** At the usual speed, the arrow's tip is then a fingertip away from the ball. */
export const ARROW_SECONDS = 0.5;

const boxOfBrick = ({ left, top }: Brick): Box => ({ x: left, y: top, ...BRICK });

export const boxOfPaddle = (center: number): Box => ({
  x: center - PADDLE.width / 2,
  y: PADDLE.top,
  width: PADDLE.width,
  height: PADDLE.height,
});

function paintBricks(pen: Pen, live: readonly number[]): void {
  const { context, palette, frame } = pen;
  context.font = `600 ${pen.y(ID_HEIGHT) - pen.y(0)}px ${pen.font}`;
  context.textAlign = 'center';
  for (const brick of BRICKS) {
    const { id, left, top } = brick;
    if (!live.includes(id)) {
      pen.fill(palette.block, boxOfBrick(brick), 0.1);
      continue;
    }
    pen.fill(palette[`row${ROW_TOPS.indexOf(top) + 1}`] as string, boxOfBrick(brick));
    // A view may cut a brick. Its ID then stands in the part that is shown, if it fits there.
    const shown = overlapOf(boxOfBrick(brick), frame);
    if (shown.x < 1.5 * ID_HEIGHT || shown.y < BRICK.height) continue;
    context.fillStyle = palette.id as string;
    const middle = Math.max(left, frame.x) + shown.x / 2;
    context.fillText(String(id), pen.x(middle), pen.y(top + ID_HEIGHT));
  }
}

/** A view may reach past the side walls. */
function paintWalls(pen: Pen): void {
  const { x, width } = pen.frame;
  const side = { y: 0, height: FIELD.height };
  if (x < 0) pen.fill(pen.palette.ink, { ...side, x, width: -x }, 0.1);
  if (x + width > FIELD.width)
    pen.fill(pen.palette.ink, { ...side, x: FIELD.width, width: x + width - FIELD.width }, 0.1);
}

/** The game as it is drawn, `blend` of the way to the next tick. */
export function brickDrawing(
  run: BrickRun,
  show: readonly Overlay[],
  blend: number,
): Drawing<BrickSnapshot> {
  const now = run.snapshot;
  const next = blend > 0 ? run.upcoming : now;
  const center = { x: mix(now.x, next.x, blend), y: mix(now.y, next.y, blend) };
  const [ball, paddle] = [boxAround(center, RADIUS), boxOfPaddle(now.paddle)];
  const live = (): Brick[] => BRICKS.filter(({ id }) => now.bricks.includes(id));
  return {
    tick: mix(now.tick, next.tick, blend),
    field: FIELD,
    unit: 'px',
    isScoreLow: true,
    velocity: run.hasEnded
      ? null
      : {
          of: ball,
          perSecond: { x: now.vx, y: now.vy },
          seconds: ARROW_SECONDS,
          numbers: [now.vx, now.vy],
        },
    get blocks() {
      return live().map(boxOfBrick);
    },
    paintScenery(pen) {
      paintWalls(pen);
      paintBricks(pen, now.bricks);
      for (let life = 0; life < now.lives; life++)
        pen.disc(pen.palette.flyer, { x: FIELD.width - 10 - 9 * life, y: FIELD.height - 9 }, 2.5);
    },
    paintMovers(pen) {
      const { palette } = pen;
      pen.shape(palette.block, paddle, (path) =>
        path.roundRect(0, 0, PADDLE.width, PADDLE.height, 3),
      );
      if (show.includes('hitboxes')) paintHitboxes(pen, live().map(boxOfBrick), paddle);
      const path = paintPaths(pen, run, show, center);
      pen.disc(palette.flyer, center, RADIUS);
      // It is the ball's center that is tested against a hitbox.
      if (show.includes('hitboxes')) pen.ring(palette.mark, center, 1, 2.5);
      const bounce = show.includes('contact') && now.contact ? paintBounce(pen, now.contact) : [];
      if (now.state === 'lost') pen.ring(palette.mark, { x: now.x, y: FIELD.height }, 13, 2.5);
      return [ball, paddle, ...path, ...bounce];
    },
    paintOutlines(pen, earlier) {
      if (isSameBall(earlier, now))
        pen.rounded(pen.palette.flyer, boxAround(earlier, RADIUS), RADIUS, 1.5);
    },
    boxOf(thing) {
      if (thing === 'ball') return { ...ball, isRound: true };
      if (thing === 'paddle') return paddle;
      const touch = thing === 'hit' && now.contact?.touches.at(-1);
      // A brick that has gone is still drawn faintly, so a label can say that it has gone.
      const brick = BRICKS.find(({ id }) => thing === `brick${id}`);
      return touch ? boxAround(touch) : brick ? boxOfBrick(brick) : null;
    },
  };
}
