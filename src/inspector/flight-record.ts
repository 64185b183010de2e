import type { FlightSnapshot } from '../core/flight-rules.js';
import type { GapFlight } from '../flight/gap-flight.js';

/** The public members of a game that the inspector's views read. */
export type FlightRecord = Pick<
  GapFlight,
  | 'options'
  | 'ruleSet'
  | 'snapshot'
  | 'flaps'
  | 'points'
  | 'reached'
  | 'lossTick'
  | 'trace'
  | 'controls'
>;

/** The moment at which the flight was lost, wherever it has been rewound to since. */
export const lossOf = (flight: FlightRecord): FlightSnapshot | undefined =>
  flight.lossTick === null ? undefined : flight.trace(flight.lossTick, flight.lossTick)[0];
