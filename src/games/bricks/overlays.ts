// What `show` can add to a game of bricks.
import { boxAround, grown, type Box, type Point } from '../../core/box.js';
import type { BrickRun, BrickSnapshot } from '../../core/brick-run.js';
import { RADIUS, type Bounce } from '../../core/bricks/world.js';
import type { Pen } from '../shell/view/pen.js';
import type { Overlay } from './settings.js';

export const PATH_TICKS = 120;
/** A label keeps off a path by keeping off one in this many of its points. */
const POINTS_PER_BOX = 6;

/** Each life has a new ball. The last one is still there when no life is left. */
export const isSameBall = (one: { lives: number }, other: { lives: number }): boolean =>
  Math.max(one.lives, 1) === Math.max(other.lives, 1);

/** The ball's way through these snapshots, with the very point of each bounce. */
const pathOf = (snapshots: readonly BrickSnapshot[]): Point[] =>
  snapshots.flatMap(({ tick, x, y, contact }, index) =>
    index > 0 && contact?.tick === tick ? [contact.before, { x, y }] : [{ x, y }],
  );

/** The trail and the path ahead, each within the present life. Gives boxes along them. */
export function paintPaths(
  pen: Pen,
  run: BrickRun,
  show: readonly Overlay[],
  ball: Point,
  ink?: string,
): Box[] {
  const { tick, currentWorld } = run;
  const ofThisLife = (snapshots: BrickSnapshot[]): Point[] =>
    pathOf(snapshots.filter((each) => isSameBall(each, currentWorld)));
  const trail = show.includes('trail') ? ofThisLife(run.trace(tick - PATH_TICKS, tick)) : [];
  const ahead = show.includes('arc') ? ofThisLife(run.forecast(PATH_TICKS)).slice(1) : [];
  if (trail.length > 0) pen.line(ink ?? pen.palette.flyer, [...trail, ball], 2, [0, 5]);
  if (ahead.length > 0) pen.line(ink ?? pen.palette.ink, [ball, ...ahead], 1.5, [4, 6]);
  return [...trail, ...ahead].flatMap((point, index) =>
    index % POINTS_PER_BOX ? [] : [boxAround(point, 1.5)],
  );
}

/** What the ball's center bounces off: each brick grown by the ball's radius, and a line over the paddle. */
export function paintHitboxes(pen: Pen, bricks: readonly Box[], paddle: Box): void {
  const { mark } = pen.palette;
  for (const brick of bricks) pen.rounded(mark, grown(brick, RADIUS), RADIUS, 1.25);
  const { x, y, width } = grown(paddle, RADIUS);
  pen.line(
    mark,
    [
      { x, y },
      { x: x + width, y },
    ],
    1.25,
  );
}

/** The ball where it bounced, the points that it touched, and the normal. Gives the box of those. */
export function paintBounce(
  pen: Pen,
  { before, normal, touches }: Bounce,
  ink = pen.palette.ink,
): Box[] {
  const { mark } = pen.palette;
  const length = Math.max(pen.frame.height / 9, 2.5 * RADIUS);
  const from = touches.length > 1 ? before : (touches[0] ?? before);
  const tip = { x: from.x + normal.x * length, y: from.y + normal.y * length };
  pen.rounded(ink, boxAround(before, RADIUS), RADIUS, 1, [3, 3]);
  pen.arrow(ink, from, tip, 1.75);
  for (const touch of touches) pen.ring(mark, touch, 2, 4);
  return [boxAround(before, RADIUS), boxAround(tip, RADIUS / 2)];
}
