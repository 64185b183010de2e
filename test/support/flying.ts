import { manualClock } from '../../src/entries/testing.js';
import { SCORING_FLIGHTS } from './flights.mjs';
import { click, press } from './input.js';
import { part } from './page.js';

/** Starts a game of seed 1 and flies it with real key presses, until it is lost and at rest. Gives its clock. */
export async function flyByKey(game, key = ' ', flaps = SCORING_FLIGHTS[game.rules].flaps) {
  const clock = manualClock(game);
  await click(part(game, 'start'));
  for (let last = -1; game.snapshot.tick !== last; await clock.tick()) {
    last = game.snapshot.tick;
    if (!game.snapshot.loss && flaps.includes(last)) await press(key);
  }
  return clock;
}
