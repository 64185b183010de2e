import type { Pen } from '../../../games/shell/view/pen.js';
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { Pictures } from '../files/decode.js';
import { ModelCanvas } from '../drawing/model-canvas.js';
import { leftoverAfter } from '../drawing/shapes.js';
import { METHODS, PATH_METHODS, STYLES } from '../sandbox/canvas-api.js';
import type { Command, Paint, RecordedPath } from '../sandbox/canvas-api.js';
import { momentsUpTo, type Moment } from './flight.js';

/** After a rewind, a smear is rebuilt from this many characters of earlier frames at most. */
const MAX_SMEAR_LENGTH = 200_000;
/** In play, no more frames than this pass between two paints. */
const MAX_MISSED_FRAMES = 24;

const CANVAS = { x: 0, y: 0, width: CONSTANTS.WIDTH, height: CONSTANTS.HEIGHT };

/** JSON has no NaN, and a canvas ignores a call that has one. */
export const commandsOf = ({ picture }: Moment): Command[] =>
  picture.includes('null') ? JSON.parse(picture, (_, value) => value ?? NaN) : JSON.parse(picture);

const lastDrawn = (moment: Moment | null): Moment | null =>
  !moment || moment.picture ? moment : lastDrawn(moment.before);

const hidesEarlierFrames = (moment: Moment): boolean =>
  leftoverAfter(new ModelCanvas().paintFrame(commandsOf(moment))) === 0;

const PAINTING = /^((fill|stroke|clear)(Rect|Text)?|drawImage)$/;
const MOVING = /^(translate|rotate|scale|transform|setTransform|clip)$/;
const tidiness = new WeakMap<Moment, boolean>();

/** Whether a frame begins a path of its own, and restores the canvas after each move or turn. */
function isTidy(frame: Moment): boolean {
  const known = tidiness.get(frame);
  if (known !== undefined) return known;
  let [saved, hasBegun, isSo] = [0, false, true];
  for (const [name] of commandsOf(frame)) {
    saved += Number(name === 'save') - Number(name === 'restore');
    hasBegun ||= name === 'beginPath';
    isSo &&= MOVING.test(name) ? saved > 0 : hasBegun || !PATH_METHODS.test(name);
  }
  isSo &&= saved === 0;
  tidiness.set(frame, isSo);
  return isSo;
}

let measuring: CanvasRenderingContext2D | undefined;

/** The width of a text on a real canvas. */
export function measureText(font: string, text: string): number {
  measuring ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  measuring.font = font;
  return measuring.measureText(text).width;
}

/** A canvas of the learner's own, on which their commands are carried out. As on any canvas, what is not cleared stays. */
export class CanvasReplayer {
  readonly #canvas = document.createElement('canvas');
  readonly #context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #pictures: Pictures;
  #shown: Moment | null = null;

  constructor(pictures: Pictures) {
    this.#pictures = pictures;
  }

  /** Shows a moment's picture, on white as in the downloaded game. */
  paint(pen: Pen, moment: Moment): void {
    const pixels = pen.snap(CANVAS);
    const [width, height] = [Math.max(pixels.width, 1), Math.max(pixels.height, 1)];
    const isResized = this.#canvas.width !== width || this.#canvas.height !== height;
    const latest = lastDrawn(moment);
    const isPlaying = !isResized && this.#isSoonAfterShown(latest);
    if (!isPlaying) {
      Object.assign(this.#canvas, { width, height });
      this.#fit();
    }
    const frames = momentsUpTo(latest, isPlaying ? this.#shown : null).filter(
      ({ picture }) => picture,
    );
    // In play, only the latest frame is painted, as a browser paints once however many steps have passed.
    const first = isPlaying ? frames.length - 1 : firstVisibleOf(frames);
    for (const [index, frame] of frames.entries()) {
      // A frame that is not painted still hands on its styles, and any path or turn that it leaves.
      if (index < first - 1 && isTidy(frame)) continue;
      for (const command of commandsOf(frame))
        if (index >= first || !PAINTING.test(command[0])) this.#carryOut(command);
    }
    this.#shown = latest;

    pen.fill('#fff', CANVAS);
    pen.context.drawImage(this.#canvas, pixels.x, pixels.y);
  }

  #isSoonAfterShown(moment: Moment | null): boolean {
    let each = moment;
    for (let missed = 0; each && each !== this.#shown && missed < MAX_MISSED_FRAMES; missed++)
      each = each.before;
    return each !== null && each === this.#shown;
  }

  #fit(): void {
    const { width, height } = this.#canvas;
    this.#context.setTransform(width / CONSTANTS.WIDTH, 0, 0, height / CONSTANTS.HEIGHT, 0, 0);
  }

  /** The commands come from a learner's code, so only those that we listed are obeyed. */
  #carryOut([name, ...values]: Command): void {
    const context = this.#context;
    const call = (method: string, given = values): void =>
      Reflect.apply(Reflect.get(context, method), context, given);
    const [first, ...rest] = values;
    try {
      if (Object.hasOwn(STYLES, name)) Reflect.set(context, name, this.#styleFor(first));
      else if (name === 'reset') Object.assign(this.#canvas, { width: this.#canvas.width });
      else if (name === 'drawImage') call(name, [this.#pictures(String(first)), ...rest]);
      else if (/^(fill|stroke|clip)$/.test(name) && typeof first === 'object')
        call(name, [pathOf(first as RecordedPath), ...rest]);
      else if (Object.hasOwn(METHODS, name)) call(name);
      // These three forget our scale.
      if (/^(reset|resetTransform|setTransform)$/.test(name)) this.#fit();
      if (name === 'setTransform') call('transform');
    } catch {
      // A picture with no file draws nothing.
    }
  }

  #styleFor(value: unknown): unknown {
    if (typeof value !== 'object') return value;
    const [paint, context] = [value as Exclude<Paint, string>, this.#context];
    if (paint.kind === 'createPattern')
      return context.createPattern(
        this.#pictures(paint.file) as CanvasImageSource,
        paint.repetition,
      );
    if (!/^create\w+Gradient$/.test(paint.kind)) return null;
    const gradient: CanvasGradient = Reflect.apply(context[paint.kind], context, paint.at);
    for (const stop of paint.stops) gradient.addColorStop(...stop);
    return gradient;
  }
}

/** The index of the oldest frame of which something may still show after the last. */
function firstVisibleOf(frames: readonly Moment[]): number {
  const last = frames.at(-1);
  if (!last || (frames.every(isTidy) && hidesEarlierFrames(last))) return frames.length - 1;
  return frames.findIndex(
    ({ storedCharacters }) => last.storedCharacters - storedCharacters < MAX_SMEAR_LENGTH,
  );
}

function pathOf({ svg, commands }: RecordedPath): Path2D {
  const path = new Path2D(svg);
  for (const [name, ...values] of commands)
    if (PATH_METHODS.test(name)) Reflect.apply(Reflect.get(path, name), path, values);
  return path;
}
