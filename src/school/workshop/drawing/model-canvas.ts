// Works out what recorded commands would paint. The checker runs where there is no real canvas.
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import { NUMBER_METHODS, PATH_METHODS, STYLES } from '../sandbox/canvas-api.js';
import type { Command, Paint, RecordedPath } from '../sandbox/canvas-api.js';
import { estimateTextWidth, fontSizeOf, parseColor, type Color } from '../sandbox/css.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import {
  boundsOf,
  IDENTITY,
  isOnLine,
  multiply,
  rectangle,
  transformed,
  windingAt,
} from './geometry.js';
import type { Matrix, Point } from './geometry.js';
import { commandsOfSvg, Path } from './path.js';
import type { Shape } from './shapes.js';

/** Letters leave most of their box unpainted. */
const TEXT_OPACITY = 0.6;
/** A thinner line could fall between the points that are looked at. */
const THINNEST_LINE = 2.2;

/** A call or a setting that a real canvas passes over in silence. */
export interface Ignored {
  readonly kind: 'color' | 'font' | 'call';
  readonly name: string;
  readonly value: string;
}

/** Stands for a picture or an emoji: a color that depends on its name, and that no one would choose. */
function colorFor(name: string): Color {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  return [(hash % 17) / 17, (hash % 19) / 19, (hash % 23) / 23, 1];
}

function colorOf(paint: Paint): Color {
  if (typeof paint === 'string') return parseColor(paint) ?? [0, 0, 0, 0];
  if (paint.kind === 'createPattern') return colorFor(paint.file);
  const colors = paint.stops.map(([, color]) => colorOf(color));
  const mean = (channel: 0 | 1 | 2 | 3): number =>
    colors.reduce((sum, color) => sum + color[channel] / colors.length, 0);
  return [mean(0), mean(1), mean(2), mean(3)];
}

type Area = Pick<Shape, 'bounds' | 'contains'>;

function filled(outlines: readonly Point[][], rule?: unknown): Area {
  const copies = outlines.map((outline) => [...outline]);
  const divisor = rule === 'evenodd' ? 2 : Infinity;
  return {
    bounds: boundsOf(copies.flat()),
    contains: (x, y) => windingAt(copies, x, y) % divisor !== 0,
  };
}

const initialState = (): typeof STYLES & { matrix: Matrix; clips: readonly Area[] } => ({
  ...STYLES,
  matrix: IDENTITY,
  clips: [],
});

export class ModelCanvas {
  readonly ignored: Ignored[] = [];
  readonly #files: FileSizes;
  #shapes: Shape[] = [];
  #state = initialState();
  #saved: ReturnType<typeof initialState>[] = [];
  #path = new Path();

  constructor(files: FileSizes = {}) {
    this.#files = files;
  }

  get matrix(): Matrix {
    return this.#state.matrix;
  }

  get pathLength(): number {
    return this.#path.pointCount;
  }

  /** Gives the shapes that these commands paint. Styles, the path and the transform last to the next frame. */
  paintFrame(commands: readonly Command[]): Shape[] {
    this.#shapes = [];
    for (const command of commands) {
      const [name, value] = command;
      if (name in STYLES) this.#setStyle(name, value);
      else if (!this.#hasBadNumber(command)) this.#call(command);
    }
    return this.#shapes;
  }

  #setStyle(name: string, value: unknown): void {
    const text = String(value);
    if (/Style$|Color$/.test(name) && typeof value === 'string' && !parseColor(text))
      this.ignored.push({ kind: 'color', name, value: text });
    else if (name === 'font' && fontSizeOf(text) === null)
      this.ignored.push({ kind: 'font', name, value: text });
    else if (typeof value !== 'number' || (value >= 0 && (name !== 'globalAlpha' || value <= 1)))
      Object.assign(this.#state, { [name]: value });
  }

  #hasBadNumber([name, ...values]: Command): boolean {
    const required = NUMBER_METHODS[name as keyof typeof NUMBER_METHODS];
    const numbers = required === undefined ? values : values.slice(0, required.split(',').length);
    const index = numbers.findIndex((value) => typeof value === 'number' && !isFinite(value));
    if (index >= 0) this.ignored.push({ kind: 'call', name, value: String(index + 1) });
    return index >= 0;
  }

  #call(command: Command): void {
    const [name, ...values] = command;
    const [a = 0, b = 0, c = 0, d = 0] = values as number[];
    const state = this.#state;
    const transform = (matrix: Matrix): void =>
      void (state.matrix = multiply(state.matrix, matrix));
    if (PATH_METHODS.test(name)) return this.#path.add(command, state.matrix);

    switch (name) {
      case 'reset':
        [this.#state, this.#saved, this.#path] = [initialState(), [], new Path()];
        return this.#call(['clearRect', 0, 0, CONSTANTS.WIDTH, CONSTANTS.HEIGHT]);
      case 'clearRect':
        return this.#paint(this.#box(a, b, c, d), [0, 0, 0, 1], { mode: 'erase' });
      case 'fillRect':
        return this.#paint(this.#box(a, b, c, d), colorOf(state.fillStyle));
      case 'strokeRect':
        return this.#stroke([transformed(state.matrix, rectangle(a, b, c, d))]);
      case 'fillText':
        return this.#write(String(values[0]), b, c, state.fillStyle);
      case 'strokeText':
        return this.#write(String(values[0]), b, c, state.strokeStyle);
      case 'drawImage':
        return this.#drawImage(String(values[0]), values.slice(1) as number[]);
      case 'beginPath':
        return void (this.#path = new Path());
      case 'fill':
        return this.#paint(
          filled(this.#outlines(values[0]), values.at(-1)),
          colorOf(state.fillStyle),
        );
      case 'stroke':
        return this.#stroke(this.#outlines(values[0]));
      case 'clip':
        return void (state.clips = [
          ...state.clips,
          filled(this.#outlines(values[0]), values.at(-1)),
        ]);
      case 'save':
        return void this.#saved.push({ ...state });
      case 'restore':
        return void (this.#state = this.#saved.pop() ?? state);
      case 'translate':
        return transform([1, 0, 0, 1, a, b]);
      case 'scale':
        return transform([a, 0, 0, b, 0, 0]);
      case 'rotate':
        return transform([Math.cos(a), Math.sin(a), -Math.sin(a), Math.cos(a), 0, 0]);
      case 'transform':
        return transform(values as unknown as Matrix);
      case 'setTransform':
        return void (state.matrix = values as unknown as Matrix);
      case 'resetTransform':
        return void (state.matrix = IDENTITY);
    }
  }

  #box(x: number, y: number, width: number, height: number): Area {
    return filled([transformed(this.#state.matrix, rectangle(x, y, width, height))]);
  }

  /** Those of a `Path2D`, if one is given, and otherwise of the canvas's own path. */
  #outlines(given: unknown): Point[][] {
    if (typeof given !== 'object') return this.#path.outlines;
    const path = new Path();
    const { svg, commands } = given as RecordedPath;
    for (const command of [...commandsOfSvg(svg), ...commands])
      path.add(command, this.#state.matrix);
    return path.outlines;
  }

  #stroke(outlines: readonly Point[][]): void {
    const { lineWidth, matrix, strokeStyle } = this.#state;
    const width = Math.max(lineWidth * Math.hypot(matrix[0], matrix[1]), THINNEST_LINE);
    const lines = outlines.map((outline) => [...outline]);
    const contains = (x: number, y: number): boolean => isOnLine(lines, width, x, y);
    this.#paint({ bounds: boundsOf(lines.flat(), width / 2), contains }, colorOf(strokeStyle));
  }

  #write(text: string, x: number, y: number, paint: Paint): void {
    const { font, textAlign, textBaseline } = this.#state;
    const size = fontSizeOf(font) ?? 10;
    const width = Math.max(estimateTextWidth(font, text), size);
    const left = x - width * ({ center: 0.5, right: 1, end: 1 }[textAlign] ?? 0);
    const top = y - size * ({ top: 0, hanging: 0, middle: 0.5 }[textBaseline] ?? 0.85);
    const [red, green, blue, alpha] = /\p{Extended_Pictographic}/u.test(text)
      ? colorFor(text)
      : colorOf(paint);
    this.#paint(this.#box(left, top, width, size), [red, green, blue, alpha * TEXT_OPACITY], {
      text,
    });
  }

  #drawImage(file: string, numbers: number[]): void {
    const size = this.#files[file];
    const [x = 0, y = 0, width = size?.width ?? 0, height = size?.height ?? 0] = numbers.slice(-4);
    if (file) this.#paint(this.#box(x, y, width, height), colorFor(file), { isPicture: true });
  }

  #paint(area: Area, color: Color, more: Partial<Shape> = {}): void {
    const { clips, globalAlpha, globalCompositeOperation, shadowColor } = this.#state;
    const modes: Record<string, Shape['mode']> = {
      'destination-out': 'erase',
      'destination-over': 'under',
    };
    const [red, green, blue, alpha] = color;
    this.#shapes.push({
      bounds: area.bounds,
      contains: (x, y) => area.contains(x, y) && clips.every((clip) => clip.contains(x, y)),
      color: [red, green, blue, more.mode ? alpha : alpha * globalAlpha],
      mode: modes[globalCompositeOperation] ?? 'over',
      hasShadow: shadowColor !== STYLES.shadowColor,
      ...more,
    });
  }
}
