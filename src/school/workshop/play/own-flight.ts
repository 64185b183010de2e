import type { Action, Beginning } from '../sandbox/inside/player.js';
import { momentsUpTo, type Moment } from './flight.js';
import type { Showing } from './preview.js';

/** How many frames a flight goes on past the end of the learner's own, in case the new code lasts longer. */
const EXTRA_FRAMES = 120;

/** The same start and the same key presses as the flight that led to this moment. */
export function ownFlightTo(last: Moment, frameSeconds: number): Showing {
  const moments = momentsUpTo(last);
  const flown = moments.filter(({ action }) => !('press' in action));
  const presses: Action[][] = [];
  for (const { action } of moments) {
    if ('press' in action) presses.at(-1)?.push(action);
    else presses.push([]);
  }
  const { begin } = moments[0]?.action as { begin: Beginning };
  return {
    name: 'own',
    setUp: begin,
    frames: flown.length + EXTRA_FRAMES,
    frameSeconds,
    flown,
    before: (index) => presses[index] ?? false,
  };
}
