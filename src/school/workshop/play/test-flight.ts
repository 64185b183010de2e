// The one trial of a whole program, before it is downloaded.
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { Playable } from '../program/prepare.js';
import type { Failure } from '../sandbox/failure.js';
import type { Action, Report } from '../sandbox/inside/player.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import { DISPLAY_SECONDS, FLAP, steadyFlap, type Scenario } from '../steps/scenario.js';
import { flyToEnd } from './fly.js';

const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, HEIGHT } = CONSTANTS;

/** The first is long enough for two points. The second leaves time to lose some lives, and to see the end. */
const [FLYING_FRAMES, CRASHING_FRAMES] = [450, 150];
const SECOND_ROUND_FRAMES = 60;

/** The bird is put where it should be, so that it scores and crashes whatever its gravity and its flap. */
function steer(index: number, { pipes, lost }: Report['game']): Action[] {
  const pipe = pipes.find(({ x }) => x + PIPE_WIDTH >= BIRD_X);
  const inGap = ((pipe ? pipe.gapTop + pipe.gapBottom : HEIGHT) - BIRD_SIZE) / 2 || HEIGHT / 2;
  const press = index === 0 ? FLAP : steadyFlap(index, DISPLAY_SECONDS);
  const place = !lost && { birdAt: index < FLYING_FRAMES ? inGap : HEIGHT };
  return [place, press].filter((action) => action !== false);
}

/** Flies a start, some points, a crash, the game-over screen and a second round. Gives what stopped it, if anything did. */
export async function failureInTestFlight(
  playable: Playable,
  slicer: TimeSlicer,
): Promise<Failure | null> {
  let stored: Report['stored'] = {};
  for (const [seed, frames] of [FLYING_FRAMES + CRASHING_FRAMES, SECOND_ROUND_FRAMES].entries()) {
    const round: Scenario = {
      name: 'calm',
      setUp: { seed, callsDraw: true, stored },
      frames,
      frameSeconds: DISPLAY_SECONDS,
      before: steer,
    };
    const last = (await flyToEnd(playable, round, slicer)).at(-1);
    if (last?.failure) return last.failure;
    stored = last?.stored ?? {};
  }
  return null;
}
