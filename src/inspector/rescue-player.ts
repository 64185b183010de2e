import { standard } from '../core/standard/rules.js';
import type { Rescue } from './rescue.js';
import type { GapFlight } from '../flight/gap-flight.js';

/** Play begins this long before the rescue does, so that the eye can settle. */
const LEAD_TICKS = 60;
/** The most that one frame advances. Stopping this early never overshoots the planned flaps. */
const FRAME_TICKS = standard.timing.frameSeconds / standard.timing.stepSeconds;

/** Puts a rescue in a lost run's place, plays it, and can put the lost run back. */
export class RescuePlayer {
  readonly rescue: Rescue;
  readonly #game: GapFlight;
  readonly #lost: { flaps: number[]; tick: number; generation: number };
  readonly #flaps: number[];
  #stopListening: (() => void) | null = null;

  constructor(game: GapFlight, rescue: Rescue) {
    const { flaps, reached, snapshot } = game;
    this.rescue = rescue;
    this.#game = game;
    this.#lost = { flaps, tick: reached, generation: snapshot.generation };
    this.#flaps = [...flaps.filter((tick) => tick < rescue.from), ...rescue.flaps];
  }

  /** Whether the game still holds the rescue, and has not been reset, taken over or lost again. */
  isCurrent(game: GapFlight): boolean {
    return (
      game === this.#game &&
      game.snapshot.generation === this.#lost.generation &&
      game.snapshot.state !== 'lost' &&
      String(game.flaps) === String(this.#flaps)
    );
  }

  play(): void {
    const game = this.#game;
    this.#rewind(this.#flaps);
    game.resume();
    this.#stopListening = game.subscribe(({ type, snapshot }) => {
      if (type === 'flap' || snapshot.state === 'ready') return this.release();
      if (snapshot.tick < this.rescue.until - FRAME_TICKS) return;
      this.release();
      game.step(0);
    });
  }

  restore(): void {
    this.#rewind(this.#lost.flaps);
    this.#game.step(this.#lost.tick - this.#game.snapshot.tick);
  }

  release(): void {
    this.#stopListening?.();
  }

  #rewind(flaps: readonly number[]): void {
    this.release();
    this.#game.seek(Math.max(this.rescue.from - LEAD_TICKS, 0));
    this.#game.plan(flaps);
  }
}
