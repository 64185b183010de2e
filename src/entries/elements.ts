// The entry of `gap-flight`: every element.
import '../integrations/embed/parameters.js';

export { GapFlight, GapFlightGhost, GapFlightLabel } from './game.js';
export type { GameSnapshot } from '../games/shell/events.js';
export { GapFlightReading } from '../article/reading/index.js';
export { GapFlightLab } from '../article/lab/index.js';
export { GapFlightBricks } from '../games/bricks/index.js';
export { GapFlightValue } from '../article/value/index.js';
export { GapFlightInspector } from '../article/inspector/index.js';
