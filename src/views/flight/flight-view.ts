import type { Box, FlightRules, FlightSnapshot, PairPlace } from '../../core/flight-rules.js';
import type { Pen } from '../pen.js';

/** How one rule set looks and is spoken of. */
export interface FlightView {
  /** The part of the world that the canvas shows, and the canvas's width over its height. */
  readonly frame: Box;
  readonly aspect: number;
  readonly units: { readonly length: string; readonly velocity: string };
  /** Whether the picture is drawn between ticks. A grid of cells has no between. */
  readonly isSmooth: boolean;
  /** For lines over a scene that does not take the page's colors. */
  readonly ink?: string;
  paint(pen: Pen, snapshot: FlightSnapshot): void;
}

export function blocksOf(
  { field, pairWidth: width }: FlightRules,
  { x, gapTop, gapBottom }: PairPlace,
): [upper: Box, lower: Box] {
  return [
    { x, y: 0, width, height: gapTop },
    { x, y: gapBottom, width, height: field.height - gapBottom },
  ];
}
