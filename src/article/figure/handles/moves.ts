// How a handle's travel becomes a change of its game's settings.
import type { Box, Point } from '../../../core/box.js';
import { clamp, rounded } from '../../../core/limits.js';
import type { Tunable } from '../../../core/tunable.js';
import type { Handle } from '../../../games/shell/handles.js';
import { rangeOf, snapped, type Move, type Tuned } from '../../../ui/widgets/tuning.js';

export type AxisName = keyof Point;

/** One direction in which a handle moves, as it stands now. */
export interface Axis {
  readonly name: AxisName;
  readonly setting: string;
  readonly value: number;
  readonly range: Tunable;
  readonly step: number;
  /** How much the setting changes for each unit of the field. */
  readonly scale: number;
  /** The values that keep some of the thing in the picture, where it can be taken hold of again. */
  readonly min: number;
  readonly max: number;
}

/** A picture that shows no more than this share of the field's width is a close-up. */
const CLOSE_UP = 1 / 4;

export const isCloseUp = (frame: Box, field: { width: number }): boolean =>
  frame.width <= field.width * CLOSE_UP;

/** A tenth of the usual step, or as fine as the setting takes. */
const fineStep = ({ step, decimals }: Tunable): number =>
  Math.max(10 ** Math.floor(Math.log10(step / 10)), 10 ** -decimals);

export function axesOf(game: Tuned, handle: Handle, frame: Box, isFine: boolean): Axis[] {
  const [box] = handle.boxes as [Box];
  return (['x', 'y'] as const).flatMap((name) => {
    const { setting = '', scale = 1 } = handle[name] ?? {};
    const range = rangeOf(game, setting) as Tunable | undefined;
    if (!range) return [];
    const value: number = Reflect.get(game.settingsValues, setting);
    const step = isFine ? fineStep(range) : range.step;
    const size = name === 'x' ? 'width' : 'height';
    const margin = Math.min(box[size], frame[size]) / 4;
    // Each limit is rounded inward, since one step may be longer than the thing.
    const valueAt = (place: number, round: (steps: number) => number): number =>
      snapped(round(rounded((value + (place - box[name]) * scale) / step)) * step, step, range);
    const min = Math.min(valueAt(frame[name] + margin - box[size], Math.ceil), value);
    const max = Math.max(valueAt(frame[name] + frame[size] - margin, Math.floor), value);
    return { name, setting, value, range, step, scale, min, max };
  });
}

/** The move that changes an axis by about this much. */
export function moveBy({ setting, value, range, step, min, max }: Axis, change: number): Move {
  // Until it has gone half a step, it keeps the author's own decimals.
  const to = Math.abs(change) < step / 2 ? value : snapped(value + change, step, range);
  return { name: setting, to: clamp(to, min, max), step };
}
