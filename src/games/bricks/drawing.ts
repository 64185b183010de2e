import { boxAround, grown, overlapOf, type Box } from '../../core/box.js';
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
import { numbered } from '../shell/measures.js';
import type { Pen } from '../shell/view/pen.js';
import type { Backdrop } from './backdrop.js';
import { LOOKS, type LookName } from './looks/index.js';
import type { Look } from './looks/look.js';
import { isSameBall, paintBounce, paintHitboxes, paintPaths } from './overlays.js';
import type { Overlay } from './settings.js';

export const BRICK_THINGS = ['ball', 'paddle', 'hit', ...numbered('brick', BRICKS.length)];

const ID_HEIGHT = 9.5;
const BURST_TICKS = 30;
const DASH = [5, 4];
/** The line along the bottom that marks a miss. */
const MISS = { x: 0, y: FIELD.height - 3, width: FIELD.width, height: 3 };
/** At the usual speed, the arrow's tip is then a fingertip away from the ball. */
export const ARROW_SECONDS = 0.5;

const boxOfBrick = ({ left, top }: Brick): Box => ({ x: left, y: top, ...BRICK });

export const boxOfPaddle = (center: number): Box => ({
  x: center - PADDLE.width / 2,
  y: PADDLE.top,
  width: PADDLE.width,
  height: PADDLE.height,
});

export interface PaintOptions {
  readonly look: LookName;
  readonly backdrop: Backdrop;
  readonly show: readonly Overlay[];
  readonly showsIds: boolean;
}

const liveBricks = (ids: readonly number[]): Brick[] => BRICKS.filter(({ id }) => ids.includes(id));

const rowOf = ({ top }: Brick): number => ROW_TOPS.indexOf(top);

const removedBy = (contact: BrickSnapshot['contact']): Brick[] =>
  BRICKS.filter(({ id }) => contact?.touches.some((touch) => touch.brick === id));

function paintIds(pen: Pen, look: Look, bricks: readonly Brick[]): void {
  const { context, frame } = pen;
  context.font = `600 ${pen.y(ID_HEIGHT) - pen.y(0)}px ${pen.font}`;
  context.textAlign = 'center';
  context.fillStyle = look.idColor(pen);
  for (const brick of bricks) {
    // A view may cut a brick. Its ID then stands in the part that is shown, if it fits there.
    const shown = overlapOf(boxOfBrick(brick), frame);
    if (shown.x < 1.5 * ID_HEIGHT || shown.y < BRICK.height) continue;
    const middle = Math.max(brick.left, frame.x) + shown.x / 2;
    context.fillText(String(brick.id), pen.x(middle), pen.y(brick.top + ID_HEIGHT));
  }
}

/** The outline of each brick that the last bounce removed grows and fades. `tick` may lie between two. */
function paintBurst(pen: Pen, look: Look, { contact }: BrickSnapshot, tick: number): void {
  const age = contact ? (tick - contact.tick) / BURST_TICKS : 1;
  if (age >= 1 || pen.reducesMotion) return;
  pen.context.globalAlpha = 1 - age;
  for (const brick of removedBy(contact))
    pen.rounded(look.rowColor(pen, rowOf(brick)), grown(boxOfBrick(brick), 6 * age), 6 * age, 2);
  pen.context.globalAlpha = 1;
}

/** A contact makes no sense without the bricks that it removed, so they are outlined, with their hitboxes. */
function paintRemoved(pen: Pen, { look, show }: PaintOptions, { contact }: BrickSnapshot): void {
  for (const brick of removedBy(contact)) {
    const [box, color] = [boxOfBrick(brick), LOOKS[look].rowColor(pen, rowOf(brick))];
    pen.fill(color, box, 0.25);
    pen.rounded(color, box, 0, 1.5, DASH);
    if (show.includes('hitboxes'))
      pen.rounded(pen.palette.mark, grown(box, RADIUS), RADIUS, 1.25, DASH);
  }
}

/** All that changes only when a brick or a life is lost. */
function paintStill(pen: Pen, options: PaintOptions, { bricks, lives }: BrickSnapshot): void {
  const look = LOOKS[options.look];
  look.paintBackground(pen);
  for (const brick of BRICKS) {
    const [box, color] = [boxOfBrick(brick), look.rowColor(pen, rowOf(brick))];
    if (bricks.includes(brick.id)) look.paintBrick(pen, box, color);
    else pen.fill(color, box, 0.1);
  }
  if (options.showsIds) paintIds(pen, look, liveBricks(bricks));
  for (let life = 0; life < lives; life++)
    look.paintBall(pen, { x: FIELD.width - 10 - 9 * life, y: FIELD.height - 9 }, 3);
}

/** The game as it is drawn, `blend` of the way to the next tick. */
export function brickDrawing(
  run: BrickRun,
  options: PaintOptions,
  blend: number,
): Drawing<BrickSnapshot> {
  const { show, showsIds, backdrop } = options;
  const look = LOOKS[options.look];
  const now = run.snapshot;
  const next = blend > 0 ? run.upcoming : now;
  const center = { x: mix(now.x, next.x, blend), y: mix(now.y, next.y, blend) };
  const [ball, paddle] = [boxAround(center, RADIUS), boxOfPaddle(now.paddle)];
  const live = (): Brick[] => liveBricks(now.bricks);
  const tick = mix(now.tick, next.tick, blend);
  return {
    tick,
    field: FIELD,
    unit: 'px',
    isScoreLow: true,
    ink: look.ink,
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
      const still = (each: Pen): void => paintStill(each, options, now);
      if (look.isCostly && run.moving)
        backdrop.paint(pen, `${showsIds} ${now.lives} ${now.bricks}`, still);
      else still(pen);
      if (run.moving) paintBurst(pen, look, now, tick);
      if (run.hasStopped && now.state !== 'won') pen.fill(pen.palette.mark, MISS);
    },
    paintMovers(pen) {
      const { palette } = pen;
      const ink = look.ink?.(pen);
      look.paintPaddle(pen, paddle);
      if (show.includes('contact')) paintRemoved(pen, options, now);
      if (show.includes('hitboxes')) paintHitboxes(pen, live().map(boxOfBrick), paddle);
      const path = paintPaths(pen, run, show, center, ink);
      look.paintBall(pen, center, RADIUS);
      // It is the ball's center that is tested against a hitbox.
      if (show.includes('hitboxes')) pen.ring(palette.mark, center, 1, 2.5);
      const bounce =
        show.includes('contact') && now.contact ? paintBounce(pen, now.contact, ink) : [];
      if (now.state === 'lost') pen.ring(palette.mark, { x: now.x, y: FIELD.height }, 13, 2.5);
      return [ball, paddle, ...path, ...bounce];
    },
    paintOutlines(pen, earlier) {
      if (isSameBall(earlier, now))
        pen.rounded(look.ink?.(pen) ?? pen.palette.flyer, boxAround(earlier, RADIUS), RADIUS, 1.5);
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
