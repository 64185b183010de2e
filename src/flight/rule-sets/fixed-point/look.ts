import type { FlightSnapshot, PairSnapshot } from '../../../core/flight-rules.js';
import { rules, FLYER } from './rules.js';
import type { Pen } from '../../../shell/pen.js';
import { blocksOf } from '../../../core/geometry.js';
import type { Look } from '../../rule-set.js';

const frame = { x: 0, y: 0, width: rules.field.width, height: 480 };
const GROUND = rules.field.height;
const TURN = 2 * Math.PI;
const INK = '#27364b';

/** Each cloud's x, y, size and drift in pixels a tick. */
const CLOUDS = [
  [90, 86, 1, 0.5],
  [370, 150, 0.7, 0.3],
  [560, 60, 0.85, 0.4],
] as const;
/** Each hill's x, half width and height. */
const HILLS = [
  [70, 190, 96],
  [330, 150, 62],
  [570, 200, 116],
] as const;
/** It divides the distance between pairs, so the ground does not jump when one is recycled. */
const TUFT_SPACING = 40;
const LIP_HEIGHT = 22;

const wrap = (value: number, length: number): number => ((value % length) + length) % length;

function paintSky(pen: Pen, tick: number): void {
  const sky = pen.context.createLinearGradient(0, 0, 0, pen.y(GROUND));
  sky.addColorStop(0, '#79bfe8');
  sky.addColorStop(1, '#fdeed2');
  pen.fill(sky, frame);
  pen.disc('#fff7dc', { x: 470, y: 300 }, 44);
  for (const [start, y, size, drift] of CLOUDS) {
    const x = wrap(start + 80 - tick * drift, frame.width + 160) - 80;
    pen.shape('#ffffffe0', { x, y }, (path) => {
      path.roundRect(-58 * size, 0, 116 * size, 26 * size, 13 * size);
      path.arc(-16 * size, 0, 24 * size, 0, TURN);
      path.arc(18 * size, 4 * size, 18 * size, 0, TURN);
    });
  }
  for (const [x, across, up] of HILLS) {
    pen.shape('#8cc0a899', { x, y: GROUND }, (path) => path.ellipse(0, 0, across, up, 0, 0, TURN));
  }
}

/** The lips are as wide as what collides, and the shafts are a little narrower. */
function paintPair(pen: Pen, pair: PairSnapshot): void {
  const lips = [pair.gapTop - LIP_HEIGHT, pair.gapBottom].map((y) => ({
    x: pair.x,
    y,
    width: rules.pairWidth,
    height: LIP_HEIGHT,
  }));
  const shafts = blocksOf(rules, pair).map((box) => ({
    ...box,
    x: box.x + 4,
    width: box.width - 8,
  }));
  for (const box of [...shafts, ...lips]) {
    pen.fill(lips.includes(box) ? '#a9533a' : '#c9714e', box);
    pen.fill('#fff', { ...box, x: box.x + 7, width: 9 }, 0.22);
    pen.fill(INK, { ...box, x: box.x + box.width - 12, width: 12 }, 0.2);
  }
}

function paintGround(pen: Pen, scrolled: number): void {
  pen.fill('#e3c592', { ...frame, y: GROUND });
  pen.fill('#5c9e57', { ...frame, y: GROUND, height: 12 });
  const starts = Array.from(
    { length: frame.width / TUFT_SPACING + 1 },
    (_, i) => (i - 1) * TUFT_SPACING,
  );
  const origin = { x: wrap(scrolled, TUFT_SPACING), y: GROUND };
  pen.shape('#5c9e57', origin, (path) => starts.forEach((x) => path.roundRect(x, 4, 26, 15, 7)));
  pen.shape('#cba872', origin, (path) =>
    starts.forEach((x) => path.roundRect(x + 22, 38, 12, 5, 2)),
  );
}

function paintBird(pen: Pen, { y, velocity, loss }: FlightSnapshot): void {
  const center = { x: FLYER.x + FLYER.width / 2, y: Math.floor(y) + FLYER.height / 2 };
  const tilt = pen.isCalm ? 0 : velocity * 0.06;
  // A flap sets the velocity and gravity adds to it evenly, so it is also the wing's clock.
  const beat = loss || pen.isCalm ? 0 : Math.cos((velocity + 5) * 2);
  const oval = (color: string, x: number, y: number, across: number, up: number, turn = 0): void =>
    pen.shape(color, center, (path) => path.ellipse(x, y, across, up, turn, 0, TURN), tilt);
  oval('#22449c', -16, -4, 8, 4, 0.6);
  oval('#f5a623', 17, 0, 7, 3.5);
  oval('#3466d6', 0, 0, 18, 16);
  oval('#fbe3c4', 5, 7, 11, 7.5, -0.5);
  oval('#22449c', -6, 1 - 5 * beat, 11, 6, 0.7 * beat);
  oval('#fff', 9, -6, 4.6, 4.6);
  oval(INK, 10, -6, loss ? 3.4 : 2.2, loss ? 0.9 : 2.2);
}

/** A small living scene: a bluebird among chimney pots. */
export const look: Look = {
  frame: () => frame,
  isSmooth: true,
  ink: INK,

  paint(pen, snapshot) {
    const { tick, pairs } = snapshot;
    paintSky(pen, pen.isCalm ? 0 : tick);
    for (const pair of pairs) paintPair(pen, pair);
    paintGround(pen, pen.isCalm ? 0 : (pairs[0]?.x ?? 0));
    paintBird(pen, snapshot);
  },
};
