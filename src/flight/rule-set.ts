import type { Box, FlightRules, FlightSnapshot, FlightWorld } from '../core/flight-rules.js';
import type { Pen } from '../shell/pen.js';

/** A way to draw a flight. It never changes a rule. */
export interface Look {
  /** The part of the world that the canvas shows. */
  frame(rules: FlightRules): Box;
  /** The canvas's width over its height, where that is not the frame's. */
  readonly aspect?: number;
  /** Whether the picture is drawn between ticks. A grid of cells has no between. */
  readonly isSmooth: boolean;
  /** For lines over a scene that does not take the page's colors. */
  readonly ink?: string;
  paint(pen: Pen, snapshot: FlightSnapshot, rules: FlightRules): void;
}

/** Rules, and the look that is their own. With none, they are drawn as plain rectangles. */
export interface RuleSet<World extends FlightWorld = FlightWorld> extends FlightRules<World> {
  readonly look?: Look;
}
