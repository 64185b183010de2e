import type { Box, Point } from '../../core/box.js';
import type { Pen } from './view/pen.js';

/** What a label can point at, or measure from. */
export interface Thing extends Box {
  /** Whether a label points at its middle, and not at its edge. */
  readonly isArea?: boolean;
  readonly isRound?: boolean;
}

/** A velocity's arrow is as long as its owner would go in this time. `whole` is that time in a picture of the whole field. */
export const arrowSeconds = (whole: number, frame: Box, field: { height: number }): number =>
  whole * Math.min(frame.height / field.height, 1);

/** One frame of a game, in the pieces that a figure draws between and points at. All is in field units. */
export interface Drawing<Snapshot> {
  /** It may lie between two ticks. */
  readonly tick: number;
  readonly field: { readonly width: number; readonly height: number };
  /** The unit of length. */
  readonly unit: 'px' | 'cells';
  /** Whether the score stands in the bottom left corner, and not the top left. */
  readonly isScoreLow?: boolean;
  /** Whether it is dark on a light page too. */
  readonly isDark?: boolean | undefined;
  /** The color of overlays, for a picture that does not use the page's colors. */
  ink?(pen: Pen): string;
  paintScenery(pen: Pen): void;
  /** What moves, with the overlays that are the game's own. Gives the boxes that a label must not cover. */
  paintMovers(pen: Pen): Box[];
  /** The outlines of what moves, as they were in an earlier frame. */
  paintOutlines(pen: Pen, earlier: Snapshot, ink: string): void;
  /** For the arrow. `numbers` are in the game's own units. Null where nothing moves any more. */
  readonly velocity: {
    readonly of: Box;
    readonly perSecond: Point;
    readonly seconds: number;
    readonly numbers: readonly number[];
  } | null;
  /** What a label should cover only if it must. */
  readonly blocks: readonly Box[];
  /** One of the game's `things`, or null if it is not there now. */
  boxOf(thing: string): Thing | null;
}
