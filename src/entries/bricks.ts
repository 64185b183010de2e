// The entry of `gap-flight/gap-flight-bricks.js`: the brick game, with its labels.
export { GapFlightLabel } from '../article/figure/index.js';
export { GapFlightBricks } from '../games/bricks/index.js';
