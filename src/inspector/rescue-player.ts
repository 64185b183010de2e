import type { GapFlight } from '../flight/gap-flight.js';
import type { Rescue } from './rescue.js';

/** Play begins this long before the rescue does, so that the eye can settle. */
const LEAD_TICKS = 60;

/** Plays a rescue in a lost run's place. It keeps that run until a Reset, whatever the reader does. */
export class RescuePlayer {
  readonly rescue: Rescue;
  readonly #game: GapFlight;
  readonly #lost: { flaps: number[]; tick: number; generation: number };
  readonly #flaps: number[];
  /** The tick at which play stops. One frame from there never overshoots the planned flaps. */
  readonly #end: number;
  #stopListening: (() => void) | null = null;

  constructor(game: GapFlight, rescue: Rescue) {
    const { flaps, reached, snapshot } = game;
    const { frameSeconds, stepSeconds } = game.ruleSet.timing;
    this.rescue = rescue;
    this.#game = game;
    this.#lost = { flaps, tick: reached, generation: snapshot.generation };
    this.#flaps = [...flaps.filter((tick) => tick < rescue.from), ...rescue.flaps];
    this.#end = rescue.until - Math.ceil(frameSeconds / stepSeconds);
  }

  /** Whether the lost run can still be put back in this game. */
  belongsTo(game: GapFlight): boolean {
    return game === this.#game && game.snapshot.generation === this.#lost.generation;
  }

  /** Null once the reader has taken over, or has flown on into a new loss. */
  get progress(): 'playing' | 'through' | null {
    const { flaps, snapshot } = this.#game;
    if (snapshot.loss || String(flaps) !== String(this.#flaps)) return null;
    return snapshot.state === 'paused' && snapshot.tick >= this.#end ? 'through' : 'playing';
  }

  play(): void {
    const game = this.#game;
    this.#replace(this.#flaps);
    game.reveal();
    game.resume();
    this.#stopListening = game.subscribe(({ type, snapshot }) => {
      if (type === 'flap' || snapshot.state === 'ready') return this.release();
      if (snapshot.tick < this.#end) return;
      this.release();
      game.step(0);
    });
  }

  restore(): void {
    this.#replace(this.#lost.flaps);
    this.#game.step(this.#lost.tick - this.#game.snapshot.tick);
  }

  release(): void {
    this.#stopListening?.();
  }

  /** Gives the game these flaps, and leaves it a little before the rescue. */
  #replace(flaps: readonly number[]): void {
    this.release();
    const game = this.#game;
    const lead = Math.max(this.rescue.from - LEAD_TICKS, 0);
    // The reader may have rewound, and taken over, earlier still.
    const logged = game.flaps;
    const differs = (one: readonly number[], other: readonly number[]): number =>
      one.find((tick, index) => tick !== other[index]) ?? lead;
    const shared = Math.min(lead, game.reached - 1, differs(logged, flaps), differs(flaps, logged));
    game.seek(Math.max(shared, 0));
    game.plan(flaps);
    game.step(lead - game.snapshot.tick);
  }
}
