// The entry of dist/gap-flight.testing.js: the same kit, for a tool that drives a whole page.
import { manualClock } from './testing.js';

globalThis.gapFlightTesting = { manualClock };
