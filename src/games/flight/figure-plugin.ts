// Bugs, ghosts, labels, zoom and flights that fly themselves are in `figure/`, which only the full
// script has. A page may load the small script first, so that feature plugs into any copy of the game.
import type { FlightOptions } from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { BUG_NAMES } from './bug-names.js';
import type { Surface } from '../shell/view/canvas.js';
import type { FlightState } from './flight-state.js';
import type { PaintOptions } from './paint/paint.js';
import type { Stretch } from './playback.js';
import type { FlightValues } from './settings.js';

export interface FigurePlugin {
  /** Shown under the game. */
  readonly legend: Element | null;
  /** Each of these takes the place of the game's own. */
  readonly shown: FlightSnapshot;
  open(options: FlightOptions, stretch?: Stretch, keepsPlace?: boolean): void;
  paint(surface: Surface, blend: number, options: PaintOptions): void;
}

export const FIGURE_PLUGIN: unique symbol = Symbol.for('gap-flight.figure');

export interface PluginHolder {
  [FIGURE_PLUGIN]?: (game: FlightState, element: Element) => FigurePlugin;
}

/** What the small script cannot show: any value of a setting, or one of these words. */
export const PLUGIN_SETTINGS = {
  bug: BUG_NAMES,
  fps: 'any',
  view: 'any',
  replay: ['auto'],
  show: ['velocity', 'axes', 'frames'],
} satisfies Partial<Record<keyof FlightValues, readonly string[] | 'any'>>;

export const needsPlugin = (values: FlightValues): boolean =>
  Object.entries(PLUGIN_SETTINGS).some(([name, words]) => {
    const value: unknown = values[name as keyof FlightValues];
    if (words === 'any') return value !== null;
    return words.some((word) => value === word || (Array.isArray(value) && value.includes(word)));
  });
