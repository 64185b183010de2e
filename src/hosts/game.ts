// The entry of `gap-flight/gap-flight.js`: the game, with its ghosts and labels.
export { GapFlightGhost, GapFlightLabel } from '../figure/index.js';
export { GapFlight } from '../flight/index.js';
