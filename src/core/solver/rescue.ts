import { firstWorlds } from '../flight-log.js';
import type { Course, FlightRules } from '../flight-rules.js';
import { hasStage } from '../standard/course.js';
import { standard } from '../standard/rules.js';
import { flap, move, spawn, step } from '../standard/step.js';
import { FLYER_LEFT, PAIR_WIDTH, type World } from '../standard/world.js';
import { MAX_WORK, SafeFlaps, SLICE_WORK, type Search } from './safe-flaps.js';

export const LOOK_BACK_TICKS = 2000;
/** A pair further off than this is no part of the rescue. */
const LOOK_AHEAD_TICKS = 500;
/** A rescue must last this long past the pair, so that it does not end in a certain loss. */
const GRACE_TICKS = 30;

export interface Rescue {
  readonly kind: 'found';
  /** The last tick from which the run could be saved. */
  readonly from: number;
  /** The flaps to make from then on, in place of the real ones. */
  readonly flaps: readonly number[];
  /** The tick up to which those keep the flyer alive. */
  readonly until: number;
}

export type RescueResult = Rescue | { readonly kind: 'impossible' | 'gave-up' };

/** The search works only for the standard step and flap. */
export const canRescue = (rules: FlightRules, course: Course): boolean =>
  hasStage(course, 'flap') &&
  hasStage(course, 'collide') &&
  rules.step === step &&
  rules.flap === flap;

/** Finds the last tick from which a lost standard run could have lived past its next pair. */
export function* findRescue(
  course: Course,
  flaps: readonly number[],
  lossTick: number,
): Search<RescueResult> {
  if (lossTick === 0) return { kind: 'impossible' };
  const past = yield* lastWorlds(course, new Set(flaps), lossTick);
  const ahead = worldsAhead(past.at(-1) as World);
  const worlds = [...past, ...ahead];
  const until = (worlds.at(-1) as World).tick + 1;
  const safe = new SafeFlaps(until);
  for (const world of worlds.reverse()) {
    yield* safe.add(world);
    const plan = world.tick < lossTick && planFrom(safe, world);
    if (plan) return { kind: 'found', from: world.tick, flaps: plan, until };
    if (safe.work > MAX_WORK) return { kind: 'gave-up' };
  }
  return { kind: lossTick <= LOOK_BACK_TICKS ? 'impossible' : 'gave-up' };
}

/** Replays the run, and keeps the living worlds that lead up to the loss. */
function* lastWorlds(
  course: Course,
  flaps: ReadonlySet<number>,
  lossTick: number,
): Search<World[]> {
  const worlds: World[] = [];
  let world = firstWorlds(standard, course).started as World;
  while (world.tick < lossTick) {
    if (world.tick >= lossTick - LOOK_BACK_TICKS) worlds.push(world);
    world = step(flaps.has(world.tick) ? flap(world) : world);
    if (world.tick % SLICE_WORK === 0) yield;
  }
  return worlds;
}

/** The pairs, as they go on after `from` until the next is safely behind. */
function worldsAhead(from: World): World[] {
  const next = from.pairs.find(({ x }) => x + PAIR_WIDTH >= FLYER_LEFT);
  const distance = next ? next.x + PAIR_WIDTH - FLYER_LEFT : Infinity;
  const ticks = Math.min(Math.floor(distance / from.physics.pairSpeed) + 1, LOOK_AHEAD_TICKS);
  let world = from;
  return Array.from({ length: ticks + GRACE_TICKS - 1 }, () => (world = spawn(move(world))));
}

/** The worlds of a glide in which a flap would save the flyer, or null if it is safe with none. */
function chancesFrom(safe: SafeFlaps, start: World): World[] | null {
  const chances: World[] = [];
  let world = start;
  for (; !world.loss && world.tick < safe.until; world = step(world)) {
    if (safe.includes(world)) chances.push(world);
  }
  safe.work += world.tick - start.tick;
  return world.loss ? chances : null;
}

/** The flaps that take a world to safety, flown by the real rules, or null if there are none. */
function planFrom(safe: SafeFlaps, start: World): number[] | null {
  const flaps: number[] = [];
  for (let chances = chancesFrom(safe, start); chances;) {
    // Choose the flap after which the next one is needed latest.
    let best: { tick: number; next: World[] | null; lasts: number } | undefined;
    for (const world of chances) {
      const next = chancesFrom(safe, step(flap(world)));
      const lasts = next ? (next.at(-1)?.tick ?? 0) : Infinity;
      if (!best || lasts >= best.lasts) best = { tick: world.tick, next, lasts };
    }
    if (!best) return null;
    flaps.push(best.tick);
    chances = best.next;
  }
  return flaps;
}
