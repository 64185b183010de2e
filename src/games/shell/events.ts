import type { BrickSnapshot } from '../../core/brick-run.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';

export type GameSnapshot = FlightSnapshot | BrickSnapshot;

type SharedEvent = 'gap-flight-state' | 'gap-flight-score' | 'gap-flight-update';

/** The type of an element's `addEventListener`, in which a `detail` is that element's own kind of snapshot. */
export type ListenerMethod<Snapshot, Options> = {
  (
    type: SharedEvent,
    listener: (event: CustomEvent<Snapshot>) => unknown,
    options?: boolean | Options,
  ): void;
} & HTMLElement['addEventListener'];

declare global {
  /** They bubble, so any element, the document and the window can hear them, from either game. */
  interface GlobalEventHandlersEventMap {
    'gap-flight-state': CustomEvent<GameSnapshot>;
    'gap-flight-score': CustomEvent<GameSnapshot>;
    'gap-flight-update': CustomEvent<GameSnapshot>;
    'gap-flight-flap': CustomEvent<FlightSnapshot>;
  }
}
