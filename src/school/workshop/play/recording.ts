import type { FlightWorld } from '../../../core/flight-rules.js';
import { clamp } from '../../../core/limits.js';
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { RuleSet } from '../../../games/flight/rule-set.js';
import type { CanvasReplayer } from './canvas-replayer.js';
import type { Moment } from './flight.js';
import { basics, isLostAt, learnerLook, outcomeOf } from './rule-set.js';

const { HEIGHT, BIRD_SIZE } = CONSTANTS;

/** A flight that has been flown already: the moment at each of its frames. */
export type Recording = readonly Moment[];

export const momentAt = (recording: Recording, frame: number): Moment =>
  (recording[frame] ?? recording.at(-1)) as Moment;

export function isLostIn(recording: Recording, frame: number): boolean {
  let next = frame;
  return isLostAt(momentAt(recording, frame), () => recording[++next]);
}

/** A bird that has shot out of the field is shown where it left. */
export const shownY = ({ game }: Moment): number =>
  clamp(game.bird.y, -BIRD_SIZE / 2, HEIGHT - BIRD_SIZE / 2);

/** Rules that only step through a recording, so that it can be a game or a ghost. With an replayer, it looks as its code drew it. */
export function recordedRules(
  recording: Recording,
  frameSeconds: number,
  replayer?: CanvasReplayer,
): RuleSet {
  const momentOf = ({ tick }: FlightWorld): Moment => momentAt(recording, tick);
  return {
    ...basics(frameSeconds),
    ready: () => ({ tick: 0, score: 0, loss: null }),
    start: (world) => world,
    flap: (world) => world,
    step({ tick, loss }) {
      const outcome = outcomeOf(
        momentAt(recording, tick + 1),
        !loss && isLostIn(recording, tick + 1),
      );
      return { tick: tick + 1, score: outcome.score, loss: loss ?? outcome.loss };
    },
    // The clock goes on after a loss, so that a ghost can be seen to fly on.
    isFalling: ({ loss, tick }) => loss !== null && tick < recording.length,
    measure(world) {
      const moment = momentOf(world);
      return { y: shownY(moment), velocity: moment.game.bird.velocity, pairs: moment.game.pipes };
    },
    look: replayer && learnerLook((pen, world) => replayer.paint(pen, momentOf(world))),
  };
}
