import { firstWorlds, flightLog, type FlightLog } from '../../core/flight-log.js';
import type { Course, FlightRules, FlightWorld } from '../../core/flight-rules.js';

/** A flight with known flaps, as a function of time. It is worked out only as far as it is asked for. */
export class Track {
  readonly rules: FlightRules;
  readonly ready: FlightWorld;
  /** How far the pairs move in a tick. */
  readonly pairStep: number;
  readonly #log: FlightLog;
  /** The flyer's y at each tick so far. */
  readonly #heights: number[] = [];
  #last: FlightWorld;

  constructor(rules: FlightRules, course: Course, flaps: readonly number[]) {
    this.rules = rules;
    const { ready, started } = firstWorlds(rules, course);
    this.ready = ready;
    this.pairStep = rules.pairStep(course);
    this.#last = started;
    this.#log = flightLog(rules, this.#last, flaps);
    this.#heights.push(rules.measure(this.#last).y);
  }

  get flaps(): number[] {
    return this.#log.inputs;
  }

  /** What was worked out before the first difference is kept. */
  setFlaps(flaps: readonly number[]): void {
    const old = this.flaps;
    const firstOf = (one: readonly number[], other: readonly number[]): number =>
      one.find((tick, index) => tick !== other[index]) ?? Infinity;
    const changed = Math.min(firstOf(old, flaps), firstOf(flaps, old));
    if (changed === Infinity) return;
    // A loss is found again by playing the step that led to it.
    const from = Math.min(changed, Math.max(this.#log.reached - 1, 0));
    this.#last = this.#log.worldAt(from);
    this.#log.rewrite(
      from,
      flaps.filter((tick) => tick >= from),
    );
    this.#heights.length = from + 1;
  }

  /** The world before this tick's flap, or the loss if that came first. */
  worldAt(tick: number): FlightWorld {
    const log = this.#log;
    const wanted = Math.min(tick, log.stops[0] ?? Infinity);
    let world = this.#last;
    if (wanted < world.tick || wanted > world.tick + 100)
      world = log.worldAt(Math.min(wanted, log.reached));
    while (world.tick < wanted && !world.loss) {
      world = log.play(world, world.tick + 1);
      this.#heights[world.tick] ??= this.rules.measure(world).y;
    }
    return (this.#last = world);
  }

  /** A world from `worldAt`, just after its tick's flap. */
  flapped(world: FlightWorld): FlightWorld {
    return this.#log.withInputs(world);
  }

  /** The world that follows one from `worldAt` or `flapped`. */
  after(world: FlightWorld): FlightWorld {
    return world.loss ? world : this.#log.after(this.worldAt(world.tick));
  }

  /** For a tick that has been worked out. */
  yAt(tick: number): number {
    return this.#heights[tick] ?? NaN;
  }
}
