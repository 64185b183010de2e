import type { Box } from '../../core/box.js';
import type { FlightRules, FlightWorld, PairPlace } from '../../core/flight-rules.js';
import type { InterpolatedFrame } from '../../core/interpolate.js';
import type { Pen } from '../shell/view/pen.js';

/** All that a look may draw from. */
export interface Scene extends InterpolatedFrame {
  readonly rules: FlightRules;
  /** How far the pairs move in a tick, in display units. */
  readonly pairStep: number;
  /** How far the pairs have come, in display units. */
  readonly travel: number;
  /** The first pair, while the game waits for the reader's Start. */
  readonly comingPair?: PairPlace | undefined;
}

/** A way to draw a flight. It never changes a rule. */
export interface Look {
  /** The part of the world that the canvas shows. By default, the field. */
  frame?(rules: FlightRules): Box;
  /** The canvas's width over its height, where that is not the frame's. */
  readonly aspect?: number;
  /** Whether it is drawn only at whole ticks, with no interpolation. */
  readonly isStepped?: boolean;
  /** Whether it is dark on a light page too. */
  readonly isDark?: boolean;
  /** The color of overlays, for a look that does not use the page's colors. */
  ink?(pen: Pen): string;
  /** All but the flyer, which an author may replace. */
  paint(pen: Pen, scene: Scene): void;
  paintFlyer?(pen: Pen, scene: Scene): void;
  /** How far the flyer is turned, in radians. */
  tilt?(scene: Scene): number;
}

/** Rules, and the look that is their own. With none, they are drawn as plain rectangles. */
export interface RuleSet<World extends FlightWorld = FlightWorld> extends FlightRules<World> {
  readonly look?: Look;
}
