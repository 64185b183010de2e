// The entry of `gap-flight/testing`: what an author needs to test a page that has a game in it.
import type { manualClock } from '../testing/manual-clock.js';

export { manualClock, type ManualClock } from '../testing/manual-clock.js';

declare global {
  /** Only a page that has loaded dist/gap-flight.testing.js has this. */
  var gapFlightTesting: { readonly manualClock: typeof manualClock };
}
