import type { FlightSnapshot } from '../core/flight-rules.js';
import type { FlightRun } from '../core/flight-run.js';

/** The public members of a game that the inspector's views read. */
export type FlightRecord = Pick<
  FlightRun,
  'options' | 'ruleSet' | 'snapshot' | 'flaps' | 'points' | 'reached' | 'trace'
>;

/** Longer than any fall after a loss. */
const FALL_TICKS = 200;

/** The moment at which the flight was lost, wherever it has been rewound to since. */
export function lossOf(flight: FlightRecord): FlightSnapshot | undefined {
  const { reached } = flight;
  if (!flight.trace(reached, reached)[0]?.loss) return undefined;
  return flight.trace(reached - FALL_TICKS, reached).find(({ loss }) => loss);
}
