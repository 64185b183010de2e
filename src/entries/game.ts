// The entry of `gap-flight/gap-flight.js`: the game, with its ghosts and labels.
export { GapFlightGhost } from '../article/figure/flight/index.js';
export { GapFlightLabel } from '../article/figure/index.js';
export { GapFlight } from '../games/flight/index.js';
