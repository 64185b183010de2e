// The scenery of `look="scenic"`, in any game.
import type { Pen } from './pen.js';

export const DAY = {
  sky: ['#4aa8e8', '#a9dcf5', '#fdf0d5'],
  orb: '#fff6d8',
  stars: '#0000',
  cloud: '#ffffffd9',
  /** From the farthest to the nearest. */
  hills: ['#a9cfe0', '#8cc7b4', '#5eae83'],
  pipe: ['#3f9e4d', '#a5e07a', '#52b356', '#2a7a42'],
  edge: '#1d4a30',
  grass: '#7cc95a',
  soil: '#e6c78f',
  pebble: '#d1ac6f',
  stone: '#9aa7b5',
  mortar: '#76838f',
  /** For overlays. */
  ink: '#1d3557',
};
export type Light = typeof DAY;

const NIGHT: Light = {
  sky: ['#0d1535', '#28356b', '#7a5f92'],
  orb: '#f4f1df',
  stars: '#ffffffc0',
  cloud: '#8d97cf40',
  hills: ['#434782', '#2b3a68', '#1b3150'],
  pipe: ['#2b8562', '#7fd6a3', '#369c6f', '#1b5a4a'],
  edge: '#0a2422',
  grass: '#3f9468',
  soil: '#4b3f52',
  pebble: '#3a3042',
  stone: '#3d4460',
  mortar: '#272c44',
  ink: '#fff',
};

/** It is day on a light page, and night on a dark one. */
export const lightOf = ({ isOnDark }: Pen): Light => (isOnDark ? NIGHT : DAY);

type Field = { readonly width: number; readonly height: number };
type Trace = (path: CanvasRenderingContext2D, x: number, index: number) => void;

const TURN = 2 * Math.PI;
/** The scenery is drawn for a field of this height, and scaled to the real one. */
const HEIGHT = 240;

/** A repeatable pseudo-random number from 0 to 1, so that a rewind shows the same scenery. */
const noise = (index: number): number => Math.abs(Math.sin(index * 91.7) * 473) % 1;

/** Gives a function that paints a row of things, `spacing` apart, which drifts by at a share of the pairs' speed. */
function rowsOf(
  pen: Pen,
  field: Field,
  travel: number,
): (color: string, share: number, spacing: number, trace: Trace) => void {
  const scale = field.height / HEIGHT;
  return (color, share, spacing, trace) =>
    pen.shape(color, { x: 0, y: 0 }, (path) => {
      path.scale(scale, scale);
      const offset = (travel * share) / scale;
      const { x, width } = pen.frame;
      const last = (offset + (x + width) / scale) / spacing + 1;
      for (let index = Math.floor((offset + x / scale) / spacing) - 1; index < last; index++) {
        trace(path, index * spacing - offset, index);
      }
    });
}

function disc(path: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
}

/** Farther rows are paler and move more slowly, which gives depth. The orb's place is in shares of the field. */
export function paintLandscape(
  pen: Pen,
  field: Field,
  travel: number,
  light: Light,
  orbPlace = { x: 0.8, y: 0.24 },
): void {
  const row = rowsOf(pen, field, travel);
  const [far, middle, near] = light.hills as [string, string, string];
  const sky = pen.context.createLinearGradient(0, pen.y(0), 0, pen.y(field.height * 0.9));
  light.sky.forEach((color, index) => sky.addColorStop(index / 2, color));
  pen.fill(sky, pen.frame);

  row(light.stars, 0, 9, (path, x, index) =>
    disc(path, x, 150 * noise(index), 0.3 + noise(index + 50) / 2),
  );
  const orb = { x: field.width * orbPlace.x, y: field.height * orbPlace.y };
  for (const size of [0.15, 0.11]) pen.disc(`${light.orb}22`, orb, field.height * size);
  pen.disc(light.orb, orb, field.height * 0.075);

  row(light.cloud, 0.1, 125, (path, x, index) => {
    const [y, size] = [34 + 70 * noise(index + 3), 0.7 + noise(index + 7) / 2];
    path.roundRect(x, y, 60 * size, 13 * size, 7 * size);
    disc(path, x + 22 * size, y, 12 * size);
    disc(path, x + 39 * size, y + 2 * size, 9 * size);
  });
  row(far, 0.16, 85, (path, x, index) => {
    const peak = 130 + 40 * noise(index);
    path.moveTo(x - 85, HEIGHT);
    path.arcTo(x, peak, x + 85, HEIGHT, 12);
    path.lineTo(x + 85, HEIGHT);
  });
  row(middle, 0.3, 110, (path, x, index) => {
    path.moveTo(x + 95, HEIGHT);
    path.ellipse(x, HEIGHT, 95, 34 + 22 * noise(index + 20), 0, 0, TURN);
  });
  row(near, 0.55, 19, (path, x, index) =>
    disc(path, x, HEIGHT - 12 * noise(index + 40), 10 + 6 * noise(index)),
  );
}

export function paintGround(pen: Pen, field: Field, travel: number, light: Light): void {
  const row = rowsOf(pen, field, travel);
  const ground = { ...pen.frame, y: field.height };
  pen.fill(light.soil, ground);
  row(light.pebble, 1, 23, (path, x, index) =>
    path.roundRect(x, 253 + 7 * noise(index), 4 + 5 * noise(index + 9), 2.4, 1.2),
  );
  row(light.grass, 1, 10, (path, x) => path.roundRect(x, HEIGHT, 10.2, 9, [0, 0, 5, 5]));
  pen.fill(light.edge, { ...ground, height: field.height / HEIGHT });
}

/** A roof of stone, which is seen only in a view that reaches above the field. Its underside is the ceiling. */
export function paintCeiling(pen: Pen, field: Field, travel: number, light: Light): void {
  const { frame } = pen;
  if (frame.y >= 0) return;
  const scale = field.height / HEIGHT;
  const roof = { ...frame, height: -frame.y };
  pen.fill(light.mortar, roof);
  rowsOf(pen, field, travel)(light.stone, 1, 30, (path, x) => {
    for (let course = 0; 12 * course * scale < roof.height; course++)
      path.roundRect(x + 15 * (course % 2), -12 * (course + 1), 29, 11, 1.5);
  });
  pen.fill(light.edge, { ...frame, y: -scale, height: scale });
}
