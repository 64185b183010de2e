import type { TemplateResult } from 'lit';
import { formatNumber } from '../../ui/words/numbers.js';
import { drawing, label, stroke } from './drawing.js';
import { roundStep } from './round-step.js';

/** From a time and a value to a place in the picture. */
export type Place = (time: number, value: number) => [x: number, y: number];

export interface Plot {
  readonly alternative: string;
  /** What each axis measures. */
  readonly title: string;
  readonly timeTitle: string;
  /** In seconds. */
  readonly times: readonly [from: number, to: number];
  /** The labeled values, from the top down. Down is positive, as in the field. */
  readonly values: readonly number[];
  /** How its labels are written, where that is not in English. */
  number?(value: number): string;
  draw(place: Place): unknown;
}

const WIDTH = 330;
const HEIGHT = 170;
const MARGIN = { left: 38, right: 12, top: 26, bottom: 24 };

const multiples = (step: number, first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);

/** Round values that enclose these. A flat line still gets some room around it. */
export function valuesAround(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values) - 10, Math.max(...values) + 10];
  const step = roundStep(1.5 * (high - low));
  return multiples(step, Math.floor(low / step), Math.ceil(high / step));
}

/** A value against time. */
export function plot({
  alternative,
  title,
  timeTitle,
  times,
  values,
  number = formatNumber,
  draw,
}: Plot): TemplateResult {
  const [from, to] = times;
  const [top, bottom] = [Math.min(...values), Math.max(...values)];
  const place: Place = (time, value) => [
    MARGIN.left + ((time - from) / (to - from)) * (WIDTH - MARGIN.left - MARGIN.right),
    MARGIN.top + ((value - top) / (bottom - top)) * (HEIGHT - MARGIN.top - MARGIN.bottom),
  ];
  const step = roundStep(to - from);
  const marks = multiples(step, Math.ceil(from / step), Math.floor(to / step + 1e-9));

  return drawing(alternative, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, [
    label(0, 8, title),
    label(WIDTH - MARGIN.right, 8, timeTitle, 'end'),
    values.map((value) => [
      stroke([place(from, value), place(to, value)], 'ink', { opacity: 0.2 }),
      label(MARGIN.left - 6, place(from, value)[1], number(value), 'end'),
    ]),
    marks.map((time) => label(place(time, top)[0], HEIGHT - 9, number(time), 'middle')),
    draw(place),
  ]);
}
