import { checkNumber, TICKS_PLAYED } from '../core/limits.js';
import type { GapFlightBricks } from '../games/bricks/gap-flight-bricks.js';
import type { GapFlight } from '../games/flight/gap-flight.js';
import type { Clock } from '../games/shell/time/clock.js';
import { whenRendered } from './when-rendered.js';

/** Each method does its work at once, and resolves when the game and all that shows its values have rendered. */
export interface ManualClock {
  /** Lets exactly this many ticks of play pass, with the usual events. A game that is not playing stays as it is. */
  tick(ticks?: number): Promise<void>;
  /** Delivers one display frame, this long after the last, through the game's own scheduler. */
  frame(milliseconds?: number): Promise<void>;
  /** Gives the game back to the browser. */
  restore(): void;
}

/** The clock that holds each game. */
const holders = new WeakMap<Element, Clock>();

/**
 * Takes one game off the browser's frames. It patches no global, so other games and timers go on.
 * While it holds, the game does not pause for being hidden, unfocused or off screen.
 */
export function manualClock(game: GapFlight | GapFlightBricks): ManualClock {
  if (!game?.useClock)
    throw new TypeError(
      'manualClock needs a <gap-flight> or <gap-flight-bricks> that is defined, in a real browser.',
    );
  const requests = new Map<number, Parameters<Clock['request']>[0]>();
  let [now, lastRequest] = [0, 0];
  const clock: Clock = {
    now: () => now,
    request: (onFrame) => (requests.set(++lastRequest, onFrame), lastRequest),
    cancel: (request) => void requests.delete(request),
  };
  holders.set(game, clock);
  game.useClock(clock);

  function checkHeld(): void {
    if (holders.get(game) !== clock) throw new Error('This clock no longer holds its game.');
  }

  /** In play, the status and live values change only a few times a second. */
  function rendered(): Promise<void> {
    game.requestUpdate();
    return whenRendered(game);
  }

  return {
    tick(ticks = 1) {
      checkHeld();
      checkNumber('ticks', ticks, TICKS_PLAYED);
      const { stepSeconds, frameSeconds } = game.timing;
      // A loop may turn round within a frame's worth of ticks, and would drop the rest.
      const most = game.loop ? 1 : Math.max(Math.floor(frameSeconds / stepSeconds), 1);
      for (let left = ticks; left > 0; left -= most) {
        const count = Math.min(left, most);
        now += (1000 * count * stepSeconds) / game.playbackRate;
        if (game.playback.isMoving) game.passTicks(count);
      }
      return rendered();
    },
    frame(milliseconds = 1000 / 60) {
      checkHeld();
      if (!Number.isFinite(milliseconds) || milliseconds < 0)
        throw new RangeError('milliseconds must be a number, and not less than 0');
      const previous = now;
      now += milliseconds;
      for (const [request, onFrame] of [...requests]) {
        if (requests.delete(request)) onFrame(now, previous);
      }
      return rendered();
    },
    restore() {
      if (holders.get(game) !== clock) return;
      holders.delete(game);
      game.useClock(null);
    },
  };
}
