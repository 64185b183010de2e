import {
  BRICK,
  FIELD,
  PADDLE,
  RADIUS,
  type Ball,
  type Brick,
  type BrickWorld,
  type Touch,
} from './world.js';

/** Floating-point tolerance. After a corner bounce, positions are not whole numbers. */
export const EPSILON = 1e-9;

export interface Contact {
  /** In seconds from now. */
  readonly time: number;
  /** The unit normal, pointing from the surface to the ball. */
  readonly nx: number;
  readonly ny: number;
  readonly brick?: Brick;
  readonly what: Touch['what'];
}

export const travel = (ball: Ball, time: number): Ball => ({
  ...ball,
  x: ball.x + ball.vx * time,
  y: ball.y + ball.vy * time,
});

const isWithin = (value: number, low: number, high: number): boolean =>
  value >= low - EPSILON && value <= high + EPSILON;

/**
 * When the ball's center reaches a straight line, from the side that the normal points to, and
 * between `from` and `to` along it. `line` is an x for a sideways normal, and otherwise a y.
 */
function meetLine(
  what: Touch['what'],
  ball: Ball,
  line: number,
  nx: number,
  ny: number,
  from = -Infinity,
  to = Infinity,
): Contact[] {
  const approach = -(ball.vx * nx + ball.vy * ny);
  const distance = nx ? (ball.x - line) * nx : (ball.y - line) * ny;
  if (approach <= EPSILON || distance < -EPSILON * approach) return [];
  const time = distance / approach;
  const there = travel(ball, time);
  return isWithin(nx ? there.y : there.x, from, to) ? [{ time, nx, ny, what }] : [];
}

/** When the ball's center comes within one radius of a point. */
function meetCorner(ball: Ball, x: number, y: number): Contact[] {
  const [dx, dy] = [ball.x - x, ball.y - y];
  const speedSquared = ball.vx ** 2 + ball.vy ** 2;
  const approach = -(dx * ball.vx + dy * ball.vy);
  const discriminant = approach ** 2 - speedSquared * (dx ** 2 + dy ** 2 - RADIUS ** 2);
  if (approach <= EPSILON || discriminant <= EPSILON) return [];
  const time = (approach - Math.sqrt(discriminant)) / speedSquared;
  if (time < -EPSILON) return [];
  return [
    {
      time,
      nx: (dx + ball.vx * time) / RADIUS,
      ny: (dy + ball.vy * time) / RADIUS,
      what: 'corner',
    },
  ];
}

/** To test a circle against a box, test its center against the box grown by the radius. */
function meetBrick(ball: Ball, brick: Brick): Contact[] {
  const { left, top } = brick;
  const [right, bottom] = [left + BRICK.width, top + BRICK.height];
  const [first] = [
    ...meetLine('face', ball, left - RADIUS, -1, 0, top, bottom),
    ...meetLine('face', ball, right + RADIUS, 1, 0, top, bottom),
    ...meetLine('face', ball, top - RADIUS, 0, -1, left, right),
    ...meetLine('face', ball, bottom + RADIUS, 0, 1, left, right),
    ...[left, right].flatMap((x) => [top, bottom].flatMap((y) => meetCorner(ball, x, y))),
  ].sort((a, b) => a.time - b.time);
  return first ? [{ ...first, brick }] : [];
}

function meetPaddle(ball: Ball, paddle: number): Contact[] {
  const line = PADDLE.top - RADIUS;
  const reach = PADDLE.width / 2 + RADIUS;
  // A ball that is on the line has already crossed it, and the paddle is too late.
  return ball.y < line - EPSILON
    ? meetLine('paddle', ball, line, 0, -1, paddle - reach, paddle + reach)
    : [];
}

/** A cheap test that spares most steps the exact ones. `reach` is how far the ball's edge can get from its center. */
const isNearBrick = ({ x, y }: Ball, { left, top }: Brick, reach: number): boolean =>
  x > left - reach &&
  x < left + BRICK.width + reach &&
  y > top - reach &&
  y < top + BRICK.height + reach;

const isNearEdge = ({ x, y }: Ball, reach: number): boolean =>
  x < reach || x > FIELD.width - reach || y < reach || y > PADDLE.top - reach;

/** The earliest contact within `seconds`, and all that are simultaneous with it, in ID order. */
export function nextContacts({ ball, paddle, bricks }: BrickWorld, seconds: number): Contact[] {
  const reach = RADIUS + (Math.abs(ball.vx) + Math.abs(ball.vy)) * seconds + 1;
  const near = bricks.filter((brick) => isNearBrick(ball, brick, reach));
  if (near.length === 0 && !isNearEdge(ball, reach)) return [];
  const contacts = [
    ...meetLine('wall', ball, RADIUS, 1, 0),
    ...meetLine('wall', ball, FIELD.width - RADIUS, -1, 0),
    ...meetLine('ceiling', ball, RADIUS, 0, 1),
    ...meetPaddle(ball, paddle),
    ...near.flatMap((brick) => meetBrick(ball, brick)),
  ];
  const earliest = Math.min(...contacts.map(({ time }) => time));
  return earliest > seconds + EPSILON
    ? []
    : contacts.filter(({ time }) => time <= earliest + EPSILON);
}
