// A flap sets the velocity, so all that follows one depends only on its tick and its height. The
// search therefore works backward from safety, and finds for each tick every height at which a
// flap can still get there. That covers all flights at once, which trying them in turn never could.
import type { World } from '../standard/world.js';
import { corridorOf, safeHeights, type Corridor } from './corridor.js';
import { includes, merged, type Band } from './heights.js';

/** How many bands a search may handle in all, and before it yields to the page. */
export const MAX_WORK = 30_000_000;
export const SLICE_WORK = 20_000;

/** A search that yields often. Call `next` until it is done. */
export type Search<Result> = Generator<undefined, Result>;

/** Which flaps lead to a flight that lasts to the tick `until`, under the standard rules. */
export class SafeFlaps {
  work = 0;
  readonly until: number;
  readonly #corridors: Corridor[] = [];
  /** The heights at which a flap is safe. Both lists are indexed by the ticks left. */
  readonly #heights: (readonly Band[])[] = [[{ low: -Infinity, high: Infinity }]];
  #yieldedAt = 0;

  constructor(until: number) {
    this.until = until;
  }

  /** Whether a flap in this world is safe. Its tick must have been added. */
  includes({ tick, y }: World): boolean {
    return includes(this.#heights[this.until - tick] ?? [], y);
  }

  /** Adds the tick before the last one added. Any world at that tick will do, since only its pairs are used. */
  *add(world: World): Search<void> {
    const { gravity, flapVelocity } = world.physics;
    const left = this.until - world.tick;
    this.#corridors[left] = corridorOf(world);
    // Follows the arc of a flap, and gathers the heights from which it meets a safe flap.
    const bands: Band[] = [];
    let [low, high, fallen, velocity] = [-Infinity, Infinity, 0, flapVelocity];
    for (let index = left; index > 0; index--) {
      const safe = safeHeights(this.#corridors[index] as Corridor, velocity, gravity);
      low = Math.max(low, safe.low - fallen);
      high = Math.min(high, safe.high - fallen);
      if (low > high) break;
      fallen += velocity + gravity / 2;
      velocity += gravity;
      const later = this.#heights[index - 1] as readonly Band[];
      for (const band of later) {
        const part = {
          low: Math.max(band.low - fallen, low),
          high: Math.min(band.high - fallen, high),
        };
        if (part.low <= part.high) bands.push(part);
      }
      this.work += later.length + 1;
    }
    this.#heights[left] = merged(bands);
    if (this.work - this.#yieldedAt < SLICE_WORK) return;
    this.#yieldedAt = this.work;
    yield;
  }
}
