import type { Course, FlightRules } from '../core/flight-rules.js';
import { standard } from '../core/standard/rules.js';
import { flap, move, score, spawn, step } from '../core/standard/step.js';
import { FLYER_SIZE, toSubUnits, type World } from '../core/standard/world.js';

/** The search's bounds: how far back it looks, and how many steps it takes in all. */
export const LOOK_BACK_TICKS = 500;
const MAX_STEPS = 3_000_000;
/** How much work it does between two chances for the page to do its own. */
const SLICE_STEPS = 10_000;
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

interface Effort {
  steps: number;
  restedAt: number;
}

interface Pass {
  mayFlap(world: World): boolean;
  /** A state from which every future was lost stays so, whichever start leads to it. */
  readonly tried: Set<string>;
}

/** The search knows the standard step and flap, and says nothing of rules that change either. */
export const canRescue = (rules: FlightRules): boolean =>
  rules.step === step && rules.flap === flap;

/** Finds the last tick from which a lost standard run could have lived past its next point. */
export function* findRescue(
  course: Course,
  flaps: readonly number[],
  lossTick: number,
): Search<RescueResult> {
  const worlds = yield* lastWorlds(course, new Set(flaps), lossTick);
  const until = nextPointTick(worlds.at(-1) as World) + GRACE_TICKS;
  const effort: Effort = { steps: 0, restedAt: 0 };
  // Flapping only while falling finds most rescues quickly. Only every flap can rule one out.
  const passes: Pass[] = [
    { mayFlap: ({ velocity }) => velocity >= 0, tried: new Set() },
    { mayFlap: () => true, tried: new Set() },
  ];
  for (const world of worlds.reverse()) {
    for (const pass of passes) {
      const end = yield* survive(world, until, pass, effort);
      if (end) return { kind: 'found', from: world.tick, flaps: flapsTo(end), until };
    }
    if (effort.steps > MAX_STEPS) return { kind: 'gave-up' };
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
    if (world.tick % SLICE_STEPS === 0) yield;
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
function* survive(start: World, until: number, pass: Pass, effort: Effort): Search<Branch | null> {
  const stack: Branch[] = [{ world: start, parent: null, flapped: false }];
  for (let branch = stack.pop(); branch && effort.steps <= MAX_STEPS; branch = stack.pop()) {
    const { world } = branch;
    const key = `${world.tick} ${world.y} ${world.velocity}`;
    if (world.loss || pass.tried.has(key)) continue;
    if (world.tick >= until) return branch;
    pass.tried.add(key);
    if (effort.steps - effort.restedAt > SLICE_STEPS) {
      effort.restedAt = effort.steps;
      yield;
    }

    // A flap only ever raises the flyer. If it is too high with no more, it is too high with any.
    const glide = branch.flapped ? glideOut(world, until) : world;
    // Remembering a state is work too, and is counted as ten steps.
    effort.steps += glide.tick - world.tick + 10;
    if (glide.loss?.cause === 'upper' || glide.loss?.cause === 'ceiling') continue;

    const isLow = world.y + world.velocity + FLYER_SIZE + CLEARANCE > world.physics.gapBottom;
    const wouldFlap = isLow && world.velocity > 0;
    for (const flapped of pass.mayFlap(world) ? [!wouldFlap, wouldFlap] : [false]) {
      stack.push({ world: step(flapped ? flap(world) : world), parent: branch, flapped });
    }
  }
  return null;
}

/** Where the flight ends if the flyer never flaps again. */
function glideOut(from: World, until: number): World {
  let world = from;
  while (!world.loss && world.tick < until) world = step(world);
  return world;
}

function flapsTo(end: Branch): number[] {
  const flaps: number[] = [];
  for (let branch = end; branch.parent; branch = branch.parent) {
    if (branch.flapped) flaps.unshift(branch.parent.world.tick);
  }
  return flaps;
}
