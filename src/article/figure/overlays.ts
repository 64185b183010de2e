// The overlays that every game has.
import { centerOf, type Box, type Point } from '../../core/box.js';
import { roundStep } from '../diagrams/round-step.js';
import { arrowSeconds, type Drawing } from '../../games/shell/drawing.js';
import type { Pen } from '../../games/shell/view/pen.js';

/** How far the axes' numbers reach from the left and top edges, in CSS pixels. */
export const AXES_ROOM = { x: 32, y: 26 };

const GRID_STEP = 40;

/** How an overlay writes and draws over a look. */
export interface Ink {
  readonly color: string;
  /** An outline in this color keeps text legible over anything. */
  readonly halo: string;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  number(value: number, decimals?: number): string;
}

/** `offset` is in CSS pixels. */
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
    font: `600 ${12 * ink.ratio}px ${pen.font}`,
    textAlign: align,
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 3 * ink.ratio,
    strokeStyle: ink.halo,
    fillStyle: ink.color,
  });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.restore();
}

/** The arrow's box, for labels to keep off. */
export function paintVelocity(pen: Pen, ink: Ink, { field, velocity }: Drawing<never>): Box[] {
  if (!velocity) return [];
  const { of, perSecond, numbers } = velocity;
  const from = centerOf(of);
  const seconds = arrowSeconds(velocity.seconds, pen.frame, field);
  const to = { x: from.x + perSecond.x * seconds, y: from.y + perSecond.y * seconds };
  pen.arrow(pen.palette.mark, from, to, 2.5);
  const texts = numbers.map((value) => ink.number(value, Math.abs(value) < 20 ? 2 : 0));
  const text =
    texts.length > 1 ? `(${texts.join(texts.join('').includes(',') ? '; ' : ', ')})` : texts.join();
  // The number stands beside the arrow's tip, on the side that has room for it.
  const width = (7 * text.length + 8) * (ink.ratio / (pen.x(1) - pen.x(0)));
  const right = Math.max(to.x, from.x + of.width / 2);
  const left = Math.min(to.x, of.x);
  const isRight =
    (perSecond.x >= 0 && right + width < pen.frame.x + pen.frame.width) ||
    left - width < pen.frame.x;
  write(
    pen,
    ink,
    text,
    { x: isRight ? right : left, y: to.y },
    [isRight ? 5 : -5, 0],
    isRight ? 'left' : 'right',
  );
  return [
    {
      x: isRight ? left : left - width,
      y: Math.min(from.y, to.y) - of.height / 2,
      width: right - left + width,
      height: Math.abs(to.y - from.y) + of.height,
    },
  ];
}

/** Along the top and the left of the field, or of the view where that is inside it. */
export function paintAxes(pen: Pen, ink: Ink, { field }: Drawing<never>): void {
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
    pen.arrow(ink.color, origin, at(end), 1.5);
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
export function paintStrobe<Snapshot>(
  pen: Pen,
  ink: Ink,
  drawing: Drawing<Snapshot>,
  frames: readonly Snapshot[],
): void {
  frames.forEach((earlier, index) => {
    pen.context.globalAlpha = 0.2 + (0.4 * (index + 1)) / frames.length;
    drawing.paintOutlines(pen, earlier, ink.color);
    pen.context.globalAlpha = 1;
  });
}

/** The field's own grid and borders, where the picture is not just the field. */
export function paintGrid(pen: Pen, { field }: Drawing<never>): void {
  const { frame, palette } = pen;
  const [left, right] = [frame.x, frame.x + frame.width];
  pen.fill(palette.ink, { ...frame, height: Math.max(-frame.y, 0) }, 0.1);
  pen.fill(
    palette.ink,
    { ...frame, y: field.height, height: Math.max(frame.y + frame.height - field.height, 0) },
    0.1,
  );
  const step = (GRID_STEP * field.height) / 240 / (frame.height < field.height / 2 ? 4 : 1);
  for (let y = 0; y <= field.height; y += step)
    pen.line(
      palette.grid,
      [
        { x: left, y },
        { x: right, y },
      ],
      1,
    );
  for (let x = Math.ceil(left / step) * step; x < right; x += step)
    pen.line(
      palette.grid,
      [
        { x, y: 0 },
        { x, y: field.height },
      ],
      1,
    );
}
