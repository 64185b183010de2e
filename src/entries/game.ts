// The entry of `gap-flight/gap-flight.js`: the game, with its ghosts and labels.
export { GapFlightGhost, GapFlightLabel } from '../article/figure/index.js';
export { GapFlight } from '../games/flight/index.js';
