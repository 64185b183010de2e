import { CONSTANTS } from '../../teaching/program.js';

/** The parts of a canvas that a learner's `draw` may use. None of them can load anything. */
export const METHODS = [
  ...['clearRect', 'fillRect', 'strokeRect', 'fillText', 'strokeText', 'setLineDash', 'reset'],
  ...['beginPath', 'closePath', 'moveTo', 'lineTo', 'rect', 'roundRect', 'arc', 'arcTo', 'ellipse'],
  ...['quadraticCurveTo', 'bezierCurveTo', 'fill', 'stroke', 'clip'],
  ...[
    'save',
    'restore',
    'translate',
    'rotate',
    'scale',
    'transform',
    'setTransform',
    'resetTransform',
  ],
];

export const STYLES = {
  fillStyle: '#000000',
  strokeStyle: '#000000',
  font: '10px sans-serif',
  textAlign: 'start',
  textBaseline: 'alphabetic',
  globalAlpha: 1,
  lineWidth: 1,
  lineCap: 'butt',
  lineJoin: 'miter',
  shadowColor: 'transparent',
  shadowBlur: 0,
  shadowOffsetX: 0,
  shadowOffsetY: 0,
};

export interface Gradient {
  readonly kind: 'createLinearGradient' | 'createRadialGradient';
  readonly at: number[];
  readonly stops: [number, string][];
}

/** A method and its arguments, or a style and its new value. */
export type Command = readonly [name: string, ...values: unknown[]];

const MAX_COMMANDS = 3000;

/** Gives the sandbox a `ctx` that writes down what it is told. As on a real canvas, styles last from frame to frame. */
export const RECORDER = `
$workshop.newCanvas = () => {
  const initial = ${JSON.stringify(STYLES)};
  let [styles, saved, commands] = [{ ...initial }, [], []];
  const record = (...command) => {
    if (commands.push(command) > ${MAX_COMMANDS}) throw new RangeError('more than ${MAX_COMMANDS} drawing calls in one frame');
  };
  const ctx = { measureText: (text) => ({ width: String(text).length * parseFloat(styles.font.match(/[\\d.]+px/)) * 0.55 }) };
  for (const name of ${JSON.stringify(METHODS)}) {
    ctx[name] = (...values) => {
      if (name.endsWith('Text')) values[0] = String(values[0]).slice(0, 200);
      if (name.endsWith('Rect') && values.length < 4) throw new TypeError(name + ' needs four numbers: x, y, width and height');
      const radii = { arc: [2], ellipse: [2, 3], arcTo: [4] }[name] ?? [];
      if (radii.some((at) => values[at] < 0)) throw new RangeError('a radius cannot be negative');
      if (name === 'save') saved.push({ ...styles });
      if (name === 'restore') styles = saved.pop() ?? styles;
      if (name === 'reset') styles = { ...initial };
      record(name, ...values);
    };
  }
  for (const name in initial) {
    Object.defineProperty(ctx, name, { get: () => styles[name], set: (value) => record(name, (styles[name] = value)) });
  }
  for (const kind of ['createLinearGradient', 'createRadialGradient']) {
    ctx[kind] = (...at) => ({ kind, at, stops: [], addColorStop(...stop) { this.stops.push(stop); } });
  }
  // Setting a canvas's size is an old way to clear it.
  ctx.canvas = { get width() { return ${CONSTANTS.WIDTH}; }, get height() { return ${CONSTANTS.HEIGHT}; }, set width(_) { ctx.reset(); }, set height(_) { ctx.reset(); } };
  $workshop.watched('ctx', ctx);
  return (draw, game) => {
    commands = Object.entries(styles).filter(([name, value]) => value !== initial[name]);
    draw(ctx, game);
    return commands;
  };
};`;
