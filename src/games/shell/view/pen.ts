import type { Palette, Surface } from './canvas.js';
import type { Box, Point } from '../../../core/box.js';

/** On a canvas narrower than this, in CSS pixels, lines and rings shrink too. */
const SMALL_WIDTH = 360;

/** Draws in a world's units. Edges land on device pixels, and line widths are in CSS pixels. */
export class Pen {
  readonly surface: Surface;
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly font: string;
  readonly reducesMotion: boolean;
  readonly isOnDark: boolean;
  readonly frame: Box;
  readonly #ratio: number;
  readonly #scaleX: number;
  readonly #scaleY: number;

  /** `frame` is the part of the world that fills the surface. */
  constructor(surface: Surface, frame: Box) {
    const { context, palette, font, reducesMotion, isOnDark, width, height, ratio } = surface;
    this.surface = surface;
    this.context = context;
    this.palette = palette;
    this.font = font;
    this.reducesMotion = reducesMotion;
    this.isOnDark = isOnDark;
    this.frame = frame;
    this.#ratio = ratio * Math.min(Math.sqrt(width / ratio / SMALL_WIDTH), 1);
    this.#scaleX = width / frame.width;
    this.#scaleY = height / frame.height;
  }

  x(x: number): number {
    return (x - this.frame.x) * this.#scaleX;
  }

  y(y: number): number {
    return (y - this.frame.y) * this.#scaleY;
  }

  fill(color: string | CanvasGradient, box: Box, opacity = 1): void {
    const { context } = this;
    const { x, y, width, height } = this.snap(box);
    context.fillStyle = color;
    if (opacity < 1) context.globalAlpha = opacity;
    context.fillRect(x, y, width, height);
    if (opacity < 1) context.globalAlpha = 1;
  }

  outline(color: string, box: Box, width = 1): void {
    const line = Math.max(Math.round(width * this.#ratio), 1);
    const { x: left, y: top, width: across, height: down } = this.snap(box);
    this.context.strokeStyle = color;
    this.context.lineWidth = line;
    this.context.strokeRect(left + line / 2, top + line / 2, across - line, down - line);
  }

  /** The outline of a box whose corners have this radius, in world units. */
  rounded(color: string, box: Box, radius: number, width: number, dash: number[] = []): void {
    const [x, y] = [this.x(box.x), this.y(box.y)];
    const [scaleX, scaleY] = [this.#scaleX, this.#scaleY];
    this.#stroke(color, width, dash, () =>
      this.context.roundRect(x, y, box.width * scaleX, box.height * scaleY, radius * scaleX),
    );
  }

  line(color: string, points: readonly Point[], width: number, dash: number[] = []): void {
    this.#stroke(color, width, dash, () => {
      for (const { x, y } of points) this.context.lineTo(this.x(x), this.y(y));
    });
  }

  arrow(color: string, from: Point, to: Point, width: number): void {
    const [x, y] = [this.x(to.x), this.y(to.y)];
    const [dx, dy] = [x - this.x(from.x), y - this.y(from.y)];
    const head = Math.min(((3 + width) * this.#ratio) / Math.hypot(dx, dy), 1);
    this.line(color, [from, to], width);
    this.#stroke(color, width, [], () => {
      for (const side of [1, 0, -1])
        this.context.lineTo(
          x - head * (side * side * dx + side * dy),
          y - head * (side * side * dy - side * dx),
        );
    });
  }

  ring(color: string, { x, y }: Point, radius: number, width: number): void {
    this.#stroke(color, width, [], () => {
      this.context.arc(this.x(x), this.y(y), radius * this.#ratio, 0, 2 * Math.PI);
    });
  }

  /** Fills whatever `trace` adds to the path, in world units from `origin`, turned by `angle`. */
  shape(
    color: string,
    origin: Point,
    trace: (path: CanvasRenderingContext2D) => void,
    angle = 0,
  ): void {
    const { context } = this;
    context.setTransform(this.#scaleX, 0, 0, this.#scaleY, this.x(origin.x), this.y(origin.y));
    context.rotate(angle);
    context.beginPath();
    trace(context);
    context.fillStyle = color;
    context.fill();
    context.resetTransform();
  }

  disc(color: string, center: Point, radius: number): void {
    this.shape(color, center, (path) => path.arc(0, 0, radius, 0, 2 * Math.PI));
  }

  #stroke(color: string, width: number, dash: number[], trace: () => void): void {
    const { context } = this;
    context.save();
    context.strokeStyle = color;
    context.lineWidth = width * this.#ratio;
    context.lineCap = context.lineJoin = 'round';
    context.setLineDash(dash.map((length) => length * this.#ratio));
    context.beginPath();
    trace();
    context.stroke();
    context.restore();
  }

  /** The whole device pixels that a box covers. */
  snap({ x, y, width, height }: Box): Box {
    const left = Math.round(this.x(x));
    const top = Math.round(this.y(y));
    return {
      x: left,
      y: top,
      width: Math.round(this.x(x + width)) - left,
      height: Math.round(this.y(y + height)) - top,
    };
  }
}
