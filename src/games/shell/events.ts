import type { BrickSnapshot } from '../../core/brick-run.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';

export type GameSnapshot = FlightSnapshot | BrickSnapshot;

declare global {
  /** They bubble, so any element, the document and the window can hear them. */
  interface GlobalEventHandlersEventMap {
    'gap-flight-state': CustomEvent<GameSnapshot>;
    'gap-flight-score': CustomEvent<GameSnapshot>;
    'gap-flight-update': CustomEvent<GameSnapshot>;
    'gap-flight-flap': CustomEvent<FlightSnapshot>;
  }
}
