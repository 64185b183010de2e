// A flight's figure plugin also brings its bugs, its ghosts, and flights that fly themselves.
import type { FlightOptions } from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import {
  SHARED_PLUGIN_SETTINGS,
  type FigurePlugin,
  type PluginSettings,
} from '../shell/figure-plugin.js';
import type { Measures } from '../shell/measures.js';
import type { Stretch } from '../shell/time/playback.js';
import { BUG_NAMES } from './bug-names.js';
import type { Flown } from './measures.js';

export interface FlightPlugin extends FigurePlugin<FlightSnapshot> {
  open(options: FlightOptions, stretch?: Stretch, keepsPlace?: boolean): void;
  /** Those of the game's own flight, or of a ghost if the thing is one, with the verdict. */
  measures(own: Flown, thing: string): Measures;
}

export const FLIGHT_PLUGIN = Symbol.for('gap-flight.figure');

export const PLUGIN_SETTINGS: PluginSettings = {
  ...SHARED_PLUGIN_SETTINGS,
  bug: BUG_NAMES,
  fps: 'any',
  replay: ['auto'],
};
