import type { Progress } from './run.js';

/** A seek replays fewer ticks than this, and an hour of play keeps 720 worlds. */
const CHECKPOINT_TICKS = 500;

/** All that a log needs to know of a game. An `Input` is one thing that a player did, with its tick. */
export interface LogRules<World, Input> {
  tickOf(input: Input): number;
  apply(world: World, input: Input): World;
  step(world: World): World;
  /** Whether play has come to a stop in this world, as it does at a crash or a lost life. */
  isStop(world: World): boolean;
}

/**
 * A game's inputs, past and planned, and a few of its worlds. The rules are exact, so every other
 * world can be worked out again. "The world at a tick" is the one before that tick's inputs.
 */
export class Log<World extends Progress, Input> {
  readonly rules: LogRules<World, Input>;
  readonly #inputs: Input[];
  readonly #givenScore: number;
  readonly #checkpoints: World[] = [];
  readonly #points: number[] = [];
  readonly #stops: number[] = [];
  #reached = 0;
  #lastCount = 0;

  /** The inputs must be in the order of their ticks. `givenScore` is what it starts with, and did not earn. */
  constructor(
    rules: LogRules<World, Input>,
    started: World,
    inputs: readonly Input[],
    givenScore = 0,
  ) {
    this.rules = rules;
    this.#inputs = [...inputs];
    this.#givenScore = givenScore;
    this.#record(started, false);
  }

  get inputs(): Input[] {
    return [...this.#inputs];
  }

  /** −1 if there is none. */
  get lastInputTick(): number {
    return this.#inputs.length > 0 ? this.#tickAt(this.#inputs.length - 1) : -1;
  }

  get points(): number[] {
    return [...this.#points];
  }

  /** The tick at which each stop began. */
  get stops(): readonly number[] {
    return this.#stops;
  }

  get reached(): number {
    return this.#reached;
  }

  /** The world after this tick's inputs. */
  withInputs(before: World): World {
    let world = before;
    for (let at = this.#countBefore(before.tick); this.#tickAt(at) === before.tick; at++)
      world = this.rules.apply(world, this.#inputs[at] as Input);
    return world;
  }

  /** The world one tick on, obeying the log. */
  after(world: World): World {
    return this.rules.step(this.withInputs(world));
  }

  /** Plays and records up to the tick `last`, or an earlier point or stop. */
  play(from: World, last: number): World {
    const { rules } = this;
    let world = from;
    do {
      const before = this.withInputs(world);
      world = rules.step(before);
      if (world.tick > this.#reached) this.#record(world, rules.isStop(before));
    } while (world.tick < last && world.score === from.score && !rules.isStop(world));
    return world;
  }

  /** The world at a tick already reached. */
  worldAt(tick: number): World {
    let world = this.#checkpoints[Math.floor(tick / CHECKPOINT_TICKS)] as World;
    while (world.tick < tick) world = this.after(world);
    return world;
  }

  /** Forgets all that came after `tick`, and plans `inputs` in place of those from that tick on. */
  rewrite(tick: number, inputs: readonly Input[]): void {
    this.#inputs.length = this.#countBefore(tick);
    for (const input of inputs) this.#inputs.push(input);
    this.#checkpoints.length = Math.floor(tick / CHECKPOINT_TICKS) + 1;
    for (const ticks of [this.#points, this.#stops]) while ((ticks.at(-1) ?? 0) > tick) ticks.pop();
    this.#reached = tick;
  }

  #record(world: World, wasStopped: boolean): void {
    this.#reached = world.tick;
    if (this.rules.isStop(world) && !wasStopped) this.#stops.push(world.tick);
    while (this.#points.length < world.score - this.#givenScore) this.#points.push(world.tick);
    if (world.tick % CHECKPOINT_TICKS === 0) this.#checkpoints.push(world);
  }

  #tickAt(index: number): number {
    return index < this.#inputs.length ? this.rules.tickOf(this.#inputs[index] as Input) : Infinity;
  }

  /** How many inputs come before a tick. It searches from the last result, which is usually near. */
  #countBefore(tick: number): number {
    let count = this.#lastCount;
    while (count > 0 && this.#tickAt(count - 1) >= tick) count--;
    while (this.#tickAt(count) < tick) count++;
    return (this.#lastCount = count);
  }
}
