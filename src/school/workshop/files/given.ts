// The pictures and sounds that every game has. They are made when first needed, so no script carries them.
import { standard } from '../../../core/standard/rules.js';
import type { Box } from '../../../core/box.js';
import { paintBird } from '../../../games/flight/looks/bird.js';
import { DAY, paintGround, paintLandscape } from '../../../games/shell/view/landscape.js';
import { paintPipes } from '../../../games/flight/looks/scenic.js';
import type { Scene } from '../../../games/flight/rule-set.js';
import type { Surface } from '../../../games/shell/view/canvas.js';
import { Pen } from '../../../games/shell/view/pen.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import type { OwnFile } from '../saving/record.js';
import { SOUNDS, wavOf } from './sounds.js';

/** Pixels to a unit of the field, so that a picture is sharp in a large window. */
const SCALE = 4;
const { field, pairWidth } = standard;
const SCENE: Scene = {
  rules: standard,
  world: standard.ready({ seed: 1 }),
  tick: 0,
  y: 0,
  velocity: 0,
  pairs: [],
  pairStep: 0,
  travel: 0,
};

/** Each picture's part of the scenic look. */
const PICTURES: Record<string, { frame: Box; isOpaque?: boolean; paint(pen: Pen): void }> = {
  'bird.png': {
    frame: { x: 60, y: -4, width: 24, height: 24 },
    paint: (pen) => paintBird(pen, SCENE),
  },
  // It has a lip at each end, so it serves for the top of a pipe and for the bottom.
  'pipe.png': {
    frame: { x: 0, y: 0, width: pairWidth, height: field.height },
    paint(pen) {
      const pair = { index: 0, x: 0, passed: false };
      paintPipes(pen, SCENE, { ...pair, gapTop: field.height, gapBottom: field.height }, DAY);
      const rules = { ...standard, field: { ...field, height: field.height / 2 } };
      paintPipes(pen, { ...SCENE, rules }, { ...pair, gapTop: 0, gapBottom: 0 }, DAY);
    },
  },
  'sky.png': {
    frame: { x: 0, y: 0, ...field },
    isOpaque: true,
    paint: (pen) => paintLandscape(pen, field, 0, DAY),
  },
  'ground.png': {
    frame: { x: 0, y: field.height, width: field.width, height: 16 },
    paint: (pen) => paintGround(pen, field, 0, DAY),
  },
};

const pixelsOf = ({ width, height }: Box): { width: number; height: number } => ({
  width: width * SCALE,
  height: height * SCALE,
});

export const GIVEN_FILE_SIZES: FileSizes = Object.fromEntries([
  ...Object.entries(PICTURES).map(([name, { frame }]) => [name, pixelsOf(frame)]),
  ...Object.entries(SOUNDS).map(([name, { seconds }]) => [name, { seconds }]),
]);

const canvases = new Map<string, HTMLCanvasElement>();

export function givenPicture(name: string): HTMLCanvasElement | undefined {
  const picture = PICTURES[name];
  if (!picture || canvases.has(name)) return canvases.get(name);
  const size = pixelsOf(picture.frame);
  const canvas = Object.assign(document.createElement('canvas'), size);
  const surface = { ...size, context: canvas.getContext('2d'), ratio: 1 } as Surface;
  picture.paint(new Pen(surface, picture.frame));
  canvases.set(name, canvas);
  return canvas;
}

export const givenFile = (name: string): OwnFile => ({
  name,
  size: PICTURES[name] ? pixelsOf(PICTURES[name].frame) : null,
  // A browser goes by a picture's content and not its name, and a JPEG is far smaller.
  data:
    givenPicture(name)?.toDataURL(PICTURES[name]?.isOpaque ? 'image/jpeg' : 'image/png', 0.85) ??
    wavOf(name),
});
