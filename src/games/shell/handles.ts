import type { Box, Point } from '../../core/box.js';

/** The setting that a drag along one axis changes. */
export interface HandleAxis {
  readonly setting: string;
  /** How much it changes for each unit of the field. */
  readonly scale: number;
}

/** A thing that a reader may drag, where it stands at the start. All is in field units. */
export interface Handle {
  /** As `movable` names it. */
  readonly name: 'flyer' | 'pair' | 'ball' | 'velocity' | 'paddle';
  readonly boxes: readonly Box[];
  readonly isRound?: boolean;
  readonly x?: HandleAxis;
  readonly y?: HandleAxis;
  /** For the tip of an arrow. */
  readonly arrowFrom?: Point;
}
