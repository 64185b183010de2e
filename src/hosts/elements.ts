// The entry of `gap-flight`: every element.
import './embed/parameters.js';

export { GapFlight, GapFlightGhost, GapFlightLabel } from './game.js';
export type { GameSnapshot } from '../shell/events.js';
export { GapFlightReading } from '../reading/index.js';
export { GapFlightLab } from '../lab/index.js';
export { GapFlightBricks } from '../bricks/index.js';
export { GapFlightValue } from '../value/index.js';
export { GapFlightInspector } from '../inspector/index.js';
