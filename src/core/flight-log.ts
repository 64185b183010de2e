import type { FlightRules, FlightWorld } from './flight-rules.js';

/** A seek replays fewer ticks than this, and an hour of play keeps 720 worlds. */
const CHECKPOINT_TICKS = 500;

/**
 * A flight's flaps, past and planned, and a few of its worlds. The rules are exact, so every
 * other world can be worked out again. "The world at a tick" is the one before that tick's flap.
 */
export class FlightLog {
  readonly #rules: FlightRules;
  readonly #flaps: number[];
  readonly #checkpoints: FlightWorld[];
  readonly #points: number[] = [];
  #reached = 0;
  #lastCount = 0;
  #lossTick: number | null = null;

  constructor(rules: FlightRules, started: FlightWorld, flaps: readonly number[]) {
    this.#rules = rules;
    this.#flaps = [...flaps];
    this.#checkpoints = [started];
  }

  get flaps(): number[] {
    return [...this.#flaps];
  }

  get points(): number[] {
    return [...this.#points];
  }

  get reached(): number {
    return this.#reached;
  }

  get lossTick(): number | null {
    return this.#lossTick;
  }

  /** The world after this tick's flap, if the log has one. */
  withFlap(world: FlightWorld): FlightWorld {
    const flapsNow = !world.loss && this.#flaps[this.#countBefore(world.tick)] === world.tick;
    return flapsNow ? this.#rules.flap(world) : world;
  }

  /** The world one tick on, obeying the log. */
  after(world: FlightWorld): FlightWorld {
    return this.#rules.step(this.withFlap(world));
  }

  /** Plays and records up to the tick `last`, or an earlier point or loss. */
  play(from: FlightWorld, last: number): FlightWorld {
    let world = from;
    do {
      world = this.after(world);
      if (world.tick > this.#reached) this.#record(world);
    } while (world.tick < last && world.score === from.score && !world.loss);
    return world;
  }

  /** The world at a tick already reached. */
  worldAt(tick: number): FlightWorld {
    let world = this.#checkpoints[Math.floor(tick / CHECKPOINT_TICKS)] as FlightWorld;
    while (world.tick < tick) world = this.after(world);
    return world;
  }

  /** Forgets all that came from `tick` on, and plans `flaps` in its place. */
  rewrite(tick: number, flaps: readonly number[]): void {
    this.#flaps.length = this.#countBefore(tick);
    for (const flap of flaps) this.#flaps.push(flap);
    this.#checkpoints.length = Math.floor(tick / CHECKPOINT_TICKS) + 1;
    while ((this.#points.at(-1) ?? 0) > tick) this.#points.pop();
    this.#reached = tick;
    this.#lossTick = null;
  }

  #record(world: FlightWorld): void {
    this.#reached = world.tick;
    if (world.loss) this.#lossTick ??= world.tick;
    while (this.#points.length < world.score) this.#points.push(world.tick);
    if (world.tick % CHECKPOINT_TICKS === 0) this.#checkpoints.push(world);
  }

  /** How many flaps come before a tick. It searches from the last result, which is usually near. */
  #countBefore(tick: number): number {
    const flaps = this.#flaps;
    let count = this.#lastCount;
    while (count > 0 && (flaps[count - 1] as number) >= tick) count--;
    while (count < flaps.length && (flaps[count] as number) < tick) count++;
    return (this.#lastCount = count);
  }
}
