import type { Box, FlightSnapshot, NumberedPair } from '../../core/flight-rules.js';
import type { FlightRun } from '../../core/flight-run.js';
import { blocksOf, centerOf, type Point } from '../../core/geometry.js';
import { roundStep } from '../diagrams/plot.js';
import type { Scene } from '../../games/flight/rule-set.js';
import type { Pen } from '../../games/shell/view/pen.js';

/** How far the axes' numbers reach from the left and top edges, in CSS pixels. */
export const AXES_ROOM = { x: 32, y: 26 };

/** The arrow is as long as the flyer would go in this time, in a whole field. */
const ARROW_SECONDS = 0.3;
const GRID_STEP = 40;

/** How an overlay writes and draws over a look. */
export interface Ink {
  readonly color: string;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  number(value: number, decimals?: number): string;
}

/** `offset` is in CSS pixels. An outline in the opposite color keeps it legible over anything. */
function write(
  pen: Pen,
  ink: Ink,
  text: string,
  at: Point,
  [dx, dy]: [number, number],
  align: CanvasTextAlign,
): void {
  const { context } = pen;
  const [x, y] = [pen.x(at.x) + dx * ink.ratio, pen.y(at.y) + dy * ink.ratio];
  context.save();
  Object.assign(context, {
    font: `600 ${12 * ink.ratio}px system-ui, sans-serif`,
    textAlign: align,
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 3 * ink.ratio,
    strokeStyle: pen.isOnDark ? '#15171cb0' : '#ffffffb0',
    fillStyle: ink.color,
  });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.restore();
}

/** An arrow that is level or upright. */
function arrow(pen: Pen, ink: Ink, color: string, from: Point, to: Point, width: number): void {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const pixels = Math.min(
    (3 + width) * ink.ratio,
    Math.hypot(pen.x(to.x) - pen.x(from.x), pen.y(to.y) - pen.y(from.y)),
  );
  const [across, down] = [pixels / (pen.x(1) - pen.x(0)), pixels / (pen.y(1) - pen.y(0))];
  const barb = (side: number): Point => ({
    x: to.x - (dx + side * dy) * across,
    y: to.y - (dy + side * dx) * down,
  });
  pen.line(color, [from, to, barb(1), to, barb(-1)], width);
}

/** The arrow's box, for labels to keep off. */
export function paintVelocity(pen: Pen, ink: Ink, { rules, y, velocity }: Scene): Box {
  const from = centerOf(rules.hitbox(y));
  const perSecond =
    rules.units.velocity === 'px/tick' ? velocity / rules.timing.stepSeconds : velocity;
  const zoom = Math.min(pen.frame.height / rules.field.height, 1);
  const to = { x: from.x, y: from.y + perSecond * ARROW_SECONDS * zoom };
  const { width } = rules.hitbox(y);
  arrow(pen, ink, pen.palette.mark, from, to, 2.5);
  write(
    pen,
    ink,
    ink.number(velocity, Math.abs(velocity) < 20 ? 1 : 0),
    { x: from.x + width / 2, y: to.y },
    [5, 0],
    'left',
  );
  return {
    x: from.x - width / 2,
    y: Math.min(from.y, to.y) - width / 2,
    width: width * 2.5,
    height: Math.abs(to.y - from.y) + width,
  };
}

/** Along the top and the left of the field, or of the view where that is inside it. */
export function paintAxes(pen: Pen, ink: Ink, { rules: { field } }: Scene): void {
  const { frame } = pen;
  const pixel = { x: ink.ratio / (pen.x(1) - pen.x(0)), y: ink.ratio / (pen.y(1) - pen.y(0)) };
  const origin = { x: Math.max(frame.x + 6 * pixel.x, 0), y: Math.max(frame.y + 6 * pixel.y, 0) };
  for (const [axis, size] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const isX = axis === 'x';
    const at = (value: number): Point => ({ ...origin, [axis]: value });
    const end = Math.min(frame[axis] + frame[size] - 8 * pixel[axis], field[size]);
    arrow(pen, ink, ink.color, origin, at(end), 1.5);
    write(pen, ink, axis, at(end), isX ? [-4, 14] : [14, -5], 'center');
    const step = roundStep(end - origin[axis]);
    for (
      let value = Math.ceil((origin[axis] + 36 * pixel[axis]) / step) * step;
      value < end - 26 * pixel[axis];
      value += step
    ) {
      const { x, y } = at(value);
      pen.line(
        ink.color,
        [{ x, y }, isX ? { x, y: y + 4 * pixel.y } : { x: x + 4 * pixel.x, y }],
        1.5,
      );
      write(pen, ink, ink.number(value), { x, y }, isX ? [0, 14] : [8, 0], isX ? 'center' : 'left');
    }
  }
  if (frame.x <= 0 && frame.y <= 0) write(pen, ink, '0', origin, [8, 14], 'left');
}

/** Earlier frames, the oldest first, each fainter than the next. */
export function paintStrobe(
  pen: Pen,
  ink: Ink,
  { rules }: Scene,
  frames: readonly FlightSnapshot[],
): void {
  frames.forEach(({ y, pairs }, index) => {
    pen.context.globalAlpha = 0.2 + (0.4 * (index + 1)) / frames.length;
    for (const block of pairs.flatMap((pair) => blocksOf(rules, pair)))
      if (block.height > 0) pen.outline(ink.color, block);
    pen.outline(pen.palette.flyer, rules.hitbox(y), 1.5);
    pen.context.globalAlpha = 1;
  });
}

/** The field's own grid and borders, where the picture is not just the field. */
export function paintGrid(pen: Pen, { rules: { field } }: Scene): void {
  const { frame, palette, context } = pen;
  const [left, right] = [frame.x, frame.x + frame.width];
  pen.fill(palette.ink, { ...frame, height: Math.max(-frame.y, 0) }, 0.1);
  pen.fill(
    palette.ink,
    { ...frame, y: field.height, height: Math.max(frame.y + frame.height - field.height, 0) },
    0.1,
  );
  const step = (GRID_STEP * field.height) / 240 / (frame.height < field.height / 2 ? 4 : 1);
  context.globalAlpha = 0.07;
  for (let y = 0; y <= field.height; y += step)
    pen.line(
      palette.ink,
      [
        { x: left, y },
        { x: right, y },
      ],
      1,
    );
  for (let x = Math.ceil(left / step) * step; x < right; x += step)
    pen.line(
      palette.ink,
      [
        { x, y: 0 },
        { x, y: field.height },
      ],
      1,
    );
  context.globalAlpha = 1;
}

/** The rules forget a pair that has left the field, but a view that reaches further left still shows it. */
export function pairsBehind(
  run: FlightRun,
  frame: Box,
  { rules, tick, pairs, pairStep }: Scene,
): NumberedPair[] {
  const end = Math.min(tick, run.lossTick ?? Infinity);
  const found = new Map(pairs.map((pair) => [pair.index, pair]));
  for (
    let back = rules.field.width / 2;
    back < rules.field.width / 2 - frame.x;
    back += rules.field.width / 2
  ) {
    const earlier = Math.max(Math.floor(end - back / pairStep), 0);
    for (const pair of run.trace(earlier, earlier)[0]?.pairs ?? []) {
      const x = pair.x - (end - earlier) * pairStep;
      if (!found.has(pair.index))
        found.set(pair.index, { ...pair, x, passed: run.currentWorld.score > 0 });
    }
  }
  return [...found.values()].sort((a, b) => a.x - b.x);
}
