import type { Box } from '../../core/flight-rules.js';
import type { Pen } from '../../shell/pen.js';
import { CONSTANTS } from '../../teaching/program.js';
import { METHODS, STYLES, type Command, type Gradient } from '../sandbox/recorder.js';
import type { Moment } from './flight.js';

/** After a rewind, a smear is rebuilt from this many pictures. A pipe crosses the canvas in fewer. */
const SMEAR_DEPTH = 520;
/** A picture that clears the canvas hides all before it, but for a see-through wash. */
const WASH_DEPTH = 12;

/** JSON has no NaN, and a canvas ignores a call that has one. */
const commandsOf = ({ picture }: Moment): Command[] =>
  JSON.parse(picture, (_, value) => value ?? NaN);

function styleFor(context: CanvasRenderingContext2D, value: unknown): unknown {
  const { kind, at, stops } = Object(value) as Gradient;
  if (kind !== 'createLinearGradient' && kind !== 'createRadialGradient') return value;
  const gradient: CanvasGradient = Reflect.apply(context[kind], context, at);
  for (const stop of stops) gradient.addColorStop(...stop);
  return gradient;
}

/** A canvas of the learner's own, on which their commands are carried out. As on any canvas, what is not cleared stays. */
export class Easel {
  readonly #canvas = document.createElement('canvas');
  readonly #context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #depth: number;
  #shown: Moment | null = null;

  constructor({ maySmear }: { maySmear: boolean }) {
    this.#depth = maySmear ? SMEAR_DEPTH : WASH_DEPTH;
  }

  /** Shows a moment's picture in one box of the pen's world, on white as in the downloaded game. */
  paint(pen: Pen, box: Box, moment: Moment): void {
    const pixels = pen.snap(box);
    const [width, height] = [Math.max(pixels.width, 1), Math.max(pixels.height, 1)];
    if (this.#canvas.width !== width || this.#canvas.height !== height) this.#shown = null;

    const missed: Moment[] = [];
    let each: Moment | null = moment;
    for (; each && each !== this.#shown && missed.length < this.#depth; each = each.before) {
      missed.unshift(each);
    }
    if (!each || each !== this.#shown) {
      Object.assign(this.#canvas, { width, height });
      this.#fit();
    }
    for (const command of missed.flatMap(commandsOf)) this.#carryOut(command);
    this.#shown = moment;

    pen.fill('#fff', box);
    pen.context.drawImage(this.#canvas, pixels.x, pixels.y);
  }

  #fit(): void {
    const { width, height } = this.#canvas;
    this.#context.setTransform(width / CONSTANTS.WIDTH, 0, 0, height / CONSTANTS.HEIGHT, 0, 0);
  }

  /** The commands come from a learner's code, so only those that we listed are obeyed. */
  #carryOut([name, ...values]: Command): void {
    const context = this.#context;
    const call = (method: string): void =>
      Reflect.apply(Reflect.get(context, method), context, values);
    try {
      if (Object.hasOwn(STYLES, name)) Reflect.set(context, name, styleFor(context, values[0]));
      else if (name === 'reset') Object.assign(this.#canvas, { width: this.#canvas.width });
      else if (METHODS.includes(name)) call(name);
      // These three forget our scale.
      if (/^(reset|resetTransform|setTransform)$/.test(name)) this.#fit();
      if (name === 'setTransform') call('transform');
    } catch {
      // A call that the canvas refuses, such as a negative radius, draws nothing.
    }
  }
}
