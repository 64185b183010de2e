// Bugs, ghosts, labels, zoom and flights that fly themselves are in `figure/`, which only the full
// script has. A page may load the small script first, so that feature plugs into any copy of the game.
import type { FlightOptions } from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { isBug } from './bug-names.js';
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

/** The overlays that the small script can draw. */
const BASIC_OVERLAYS: readonly string[] = ['hitboxes', 'trail', 'arc'];

export const needsPlugin = ({ bug, fps, view, replay, show }: FlightValues): boolean =>
  Boolean(isBug(bug) || fps || view) ||
  replay === 'auto' ||
  show.some((name) => !BASIC_OVERLAYS.includes(name));

/** The same test, for a host that has only the text `name=value` of an attribute. Of the bugs, only `none` begins with n. */
export const NEEDS_PLUGIN = '^bug=[^n]|^(fps|view)=.|^replay=.*auto|^show=.*(velocity|axes|frames)';
