// The parts of a canvas that a learner's `draw` may use. None of them can load or read anything.

/** Methods whose arguments are all numbers, with the names of those that must be given. */
export const NUMBER_METHODS = {
  clearRect: 'x, y, width, height',
  fillRect: 'x, y, width, height',
  strokeRect: 'x, y, width, height',
  moveTo: 'x, y',
  lineTo: 'x, y',
  rect: 'x, y, width, height',
  roundRect: 'x, y, width, height',
  arc: 'x, y, radius, startAngle, endAngle',
  arcTo: 'x1, y1, x2, y2, radius',
  ellipse: 'x, y, radiusX, radiusY, rotation, startAngle, endAngle',
  quadraticCurveTo: 'controlX, controlY, x, y',
  bezierCurveTo: 'controlX1, controlY1, controlX2, controlY2, x, y',
  translate: 'x, y',
  rotate: 'angle',
  scale: 'x, y',
  transform: 'a, b, c, d, e, f',
  beginPath: '',
  closePath: '',
  save: '',
  restore: '',
  reset: '',
  resetTransform: '',
};

/** Every method that is recorded, to be carried out later on a real canvas. */
export const METHODS: Readonly<Record<string, string>> = {
  ...NUMBER_METHODS,
  fillText: 'text, x, y',
  strokeText: 'text, x, y',
  drawImage: 'image, x, y',
  setLineDash: 'lengths',
  setTransform: '',
  fill: '',
  stroke: '',
  clip: '',
};

/** Methods that give something back, and draw nothing. */
export const FACTORIES = {
  measureText: 'text',
  createLinearGradient: 'x0, y0, x1, y1',
  createRadialGradient: 'x0, y0, radius0, x1, y1, radius1',
  createConicGradient: 'angle, x, y',
  createPattern: 'image, repetition',
};

export const PATH_METHODS =
  /^(moveTo|lineTo|rect|roundRect|arc|arcTo|ellipse|closePath|\w+CurveTo)$/;

/** What a browser's canvas has, and ours lacks. */
export const LACKING_MEMBERS =
  /^(filter|(get|put|create)ImageData|isPointIn(Path|Stroke)|get(Transform|LineDash)|direction|wordSpacing|font(Kerning|Stretch|VariantCaps)|textRendering)$/;

/** Each style, and its first value. */
export const STYLES = {
  fillStyle: '#000000' as Paint,
  strokeStyle: '#000000' as Paint,
  font: '10px sans-serif',
  textAlign: 'start',
  textBaseline: 'alphabetic',
  letterSpacing: '0px',
  globalAlpha: 1,
  globalCompositeOperation: 'source-over',
  imageSmoothingEnabled: true,
  imageSmoothingQuality: 'low',
  lineWidth: 1,
  lineCap: 'butt',
  lineJoin: 'miter',
  lineDashOffset: 0,
  miterLimit: 10,
  shadowColor: 'transparent',
  shadowBlur: 0,
  shadowOffsetX: 0,
  shadowOffsetY: 0,
};

export interface Gradient {
  readonly kind: 'createLinearGradient' | 'createRadialGradient' | 'createConicGradient';
  readonly at: number[];
  readonly stops: [number, string][];
}

export interface Pattern {
  readonly kind: 'createPattern';
  readonly file: string;
  readonly repetition: string;
}

export type Paint = string | Gradient | Pattern;

/** A `Path2D`. */
export interface RecordedPath {
  readonly svg: string;
  readonly commands: Command[];
}

/** A method and its arguments, or a style and its new value. */
export type Command = readonly [name: string, ...values: unknown[]];

/** The most drawing that one frame may do. A call counts 1, and more if it is slow on a real canvas. */
export const MAX_DRAWING_WORK = 3000;
