import type { Course } from '../core/flight-rules.js';
import { standard } from '../core/standard/rules.js';
import { flap, move, score, spawn, step } from '../core/standard/stages.js';
import { FLYER_SIZE, toSubUnits, type World } from '../core/standard/world.js';

/** The search's bounds: how far back it looks, and how many states it tries in all. */
export const LOOK_BACK_TICKS = 500;
const MAX_STATES = 400_000;
/** How much work it does between two chances for the page to do its own. */
const SLICE = 2000;
/** A pair further off than this is no part of the rescue. */
const LOOK_AHEAD_TICKS = 500;
/** A rescue that ends in a certain loss is none, so it must last this long past the point. */
const GRACE_TICKS = 30;
/** Flapping this far above the lower block keeps most flights in the gap with no backtracking. */
const CLEARANCE = toSubUnits(6);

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

/** A search that pauses often. Call `next` until it is done. */
type Search<Result> = Generator<undefined, Result>;

interface Branch {
  readonly world: World;
  readonly parent: Branch | null;
  readonly flapped: boolean;
}

/** Finds the last tick from which a lost standard run could have lived past its next point. */
export function* findRescue(
  course: Course,
  flaps: readonly number[],
  lossTick: number,
): Search<RescueResult> {
  const worlds = yield* lastWorlds(course, new Set(flaps), lossTick);
  const until = nextPointTick(worlds.at(-1) as World) + GRACE_TICKS;
  // A state from which every future was lost stays so, whichever start leads to it.
  const tried = new Set<string>();
  for (const world of worlds.reverse()) {
    const end = yield* survive(world, until, tried);
    if (end) return { kind: 'found', from: world.tick, flaps: flapsTo(end), until };
    if (tried.size > MAX_STATES) return { kind: 'gave-up' };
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
  let world = standard.start(standard.ready(course));
  while (world.tick < lossTick) {
    if (world.tick >= lossTick - LOOK_BACK_TICKS) worlds.push(world);
    world = step(flaps.has(world.tick) ? flap(world) : world);
    if (world.tick % SLICE === 0) yield;
  }
  return worlds;
}

/** The pairs take no notice of the flyer, so this is the same for every rescue. */
function nextPointTick(from: World): number {
  let world = from;
  while (world.score === from.score && world.tick < from.tick + LOOK_AHEAD_TICKS) {
    world = spawn(score(move(world)));
  }
  return world.tick;
}

/** Depth first over "flap or not" at each tick, trying first what a player would do. */
function* survive(start: World, until: number, tried: Set<string>): Search<Branch | null> {
  const stack: Branch[] = [{ world: start, parent: null, flapped: false }];
  for (let branch = stack.pop(); branch && tried.size <= MAX_STATES; branch = stack.pop()) {
    const { world } = branch;
    const key = `${world.tick} ${world.y} ${world.velocity}`;
    if (world.loss || tried.has(key)) continue;
    if (world.tick >= until) return branch;
    tried.add(key);
    if (tried.size % SLICE === 0) yield;

    const isLow = world.y + world.velocity + FLYER_SIZE + CLEARANCE > world.physics.gapBottom;
    const wouldFlap = isLow && world.velocity > 0;
    for (const flapped of [!wouldFlap, wouldFlap]) {
      stack.push({ world: step(flapped ? flap(world) : world), parent: branch, flapped });
    }
  }
  return null;
}

function flapsTo(end: Branch): number[] {
  const flaps: number[] = [];
  for (let branch = end; branch.parent; branch = branch.parent) {
    if (branch.flapped) flaps.unshift(branch.parent.world.tick);
  }
  return flaps;
}
