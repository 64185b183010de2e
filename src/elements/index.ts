export { GapFlight } from './gap-flight/index.js';
export type { GameSnapshot } from './game/events.js';
export { GapFlightReading } from './gap-flight-reading/index.js';
export { GapFlightLab } from './gap-flight-lab/index.js';
export { GapFlightBricks } from './gap-flight-bricks/index.js';
export { GapFlightInspector } from './gap-flight-inspector/index.js';
