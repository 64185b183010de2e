export { GapFlight } from './gap-flight/index.js';
export type { GameSnapshot } from './game/events.js';
