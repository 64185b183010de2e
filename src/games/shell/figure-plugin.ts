// Labels, zoom and most overlays are in `article/figure/`, which only the full script has. A page
// may load the small script first, so that feature plugs into any copy of a game.
import type { Box } from '../../core/box.js';
import type { RunSnapshot } from '../../core/run.js';
import type { Surface } from './view/canvas.js';

export interface FigurePlugin<Snapshot extends RunSnapshot = RunSnapshot> {
  /** Shown over the field, right under it, and under the whole game. */
  readonly handles: Element | null;
  readonly scrubber: Element | null;
  readonly legend: Element | null;
  readonly notices: readonly string[];
  /** These take the place of the game's own. */
  readonly shown: Snapshot;
  /** The part of the world to show, where `whole` is what the game would show with no `view`. */
  frameIn(whole: Box): Box;
  paint(surface: Surface, blend: number): void;
}

/** The plugin that serves any game is on `globalThis` under this key. It is a function of the game and its element. */
export const FIGURE_PLUGIN = Symbol.for('gap-flight.any-figure');

/** What cannot be shown without a plugin: any value of a setting, or one of these words. */
export type PluginSettings = Readonly<Record<string, readonly string[] | 'any'>>;

export const SHARED_PLUGIN_SETTINGS: PluginSettings = {
  view: 'any',
  show: ['velocity', 'axes', 'frames', 'y'],
  movable: 'any',
  controls: ['scrub'],
  follow: 'any',
};

/** The names of the settings whose values need it. */
export const needingPlugin = (values: object, settings: PluginSettings): string[] =>
  Object.entries(settings).flatMap(([name, words]) => {
    const given = [Reflect.get(values, name) || []].flat();
    return given.some((value) => words === 'any' || words.includes(value)) ? name : [];
  });
