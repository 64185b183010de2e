import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { Rescue } from '../../core/solver/rescue.js';

/** Play begins this long before the rescue does, to give the reader time to look. */
const LEAD_TICKS = 60;

/** Plays a rescue in a lost run's place. It keeps that run until a Reset, or until the reader loses a flight of their own. */
export class RescuePlayer {
  readonly rescue: Rescue;
  readonly #game: GapFlight;
  readonly #lost: { flaps: number[]; tick: number; generation: number };
  readonly #flaps: number[];

  constructor(game: GapFlight, rescue: Rescue) {
    const { flaps, reached, snapshot } = game;
    this.rescue = rescue;
    this.#game = game;
    this.#lost = { flaps, tick: reached, generation: snapshot.generation };
    this.#flaps = [...flaps.filter((tick) => tick < rescue.from), ...rescue.flaps];
  }

  /** Whether the lost run can still be put back in this game. */
  belongsTo(game: GapFlight): boolean {
    return game === this.#game && game.snapshot.generation === this.#lost.generation;
  }

  /** Whether the reader has taken over and lost again. That loss is then the one to go back to. */
  get isOutdated(): boolean {
    return this.#game.lossTick !== null && !this.#isAsPlanned;
  }

  get #isAsPlanned(): boolean {
    return String(this.#game.flaps) === String(this.#flaps);
  }

  /** Null once the reader has taken over, or has played on past the rescue's end. */
  get progress(): 'playing' | 'through' | null {
    const { snapshot } = this.#game;
    if (snapshot.tick > this.rescue.until || !this.#isAsPlanned) return null;
    return snapshot.tick === this.rescue.until ? 'through' : 'playing';
  }

  play(): void {
    this.#replaceFlaps(this.#flaps, this.rescue.until);
    this.#game.step(Math.max(this.rescue.from - LEAD_TICKS, 0));
    this.#game.reveal();
    this.#game.resume();
  }

  restore(): void {
    this.#replaceFlaps(this.#lost.flaps);
    this.#game.step(this.#lost.tick);
  }

  /** From tick 0, since the reader may have rewound and taken over anywhere. */
  #replaceFlaps(flaps: readonly number[], until?: number): void {
    this.#game.seek(0);
    this.#game.plan(flaps, { until });
  }
}
