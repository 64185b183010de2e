import { clock } from './clock.js';
import { SCORING_FLIGHTS } from './flights.mjs';
import { click, press } from './input.js';
import { part } from './page.js';

/** Starts a game of seed 1 and flies it with real key presses, until it is lost and at rest. */
export async function flyByKey(game, key = ' ', flaps = SCORING_FLIGHTS[game.rules].flaps) {
  const frameLength = (1000 * game.ruleSet.timing.stepSeconds) / game.playbackRate;
  await click(part(game, 'start'));
  clock.frame();
  while (clock.requests.size > 0) {
    if (!game.snapshot.loss && flaps.includes(game.snapshot.tick)) await press(key);
    clock.frame(frameLength);
  }
  await game.updateComplete;
}
