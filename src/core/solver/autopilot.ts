import type { FlightRules, FlightWorld } from '../flight-rules.js';
import { flap, move, spawn, step } from '../standard/step.js';
import type { World } from '../standard/world.js';
import { MAX_WORK, SafeFlaps, type Search } from './safe-flaps.js';

/** How many steps are tried before a search yields to the page. */
const SLICE_STEPS = 1500;
/** A step that lengthens the best flight counts for this much, so that an easy flight is found in one slice. */
const USEFUL_STEP_COST = 0.1;
/** How many steps may be wasted on dead ends. Standard rules have the exact search to fall back on. */
const WASTED_STEPS = { standard: 15_000, other: 3_000_000 };
/** The exact search holds every tick in memory. */
const MAX_EXACT_TICKS = 12_000;

/** The best flight found so far. */
export interface Plan {
  flaps: number[];
  /** The last tick at which it is alive. */
  lasts: number;
}

/** Gives the test of whether a calm player would flap now: at the foot of an arc that is centered on the next gap. */
function calmRule(rules: FlightRules, start: FlightWorld): (world: FlightWorld) => boolean {
  const { height } = rules.field;
  const flapped = rules.measure(rules.flap(start));
  let top = rules.flap(start);
  while (!top.loss && rules.measure(top).velocity < 0 && top.tick < 1000) top = rules.step(top);
  const rise = Math.min(flapped.y - rules.measure(top).y, height / 2);
  return (world) => {
    const { y, velocity, pairs } = rules.measure(world);
    const box = rules.hitbox(y);
    const gap = pairs.find(({ x }) => x + rules.pairWidth > box.x);
    const middle = gap ? (gap.gapTop + gap.gapBottom) / 2 : height / 2;
    const depth = box.y + box.height / 2 - (middle + rise / 2);
    // From far below, it flaps again while it is still rising.
    return depth > 0 && velocity > (depth > rise ? flapped.velocity / 2 : 0);
  };
}

/** Flies calmly, and goes back to flap earlier or later wherever that leads to a loss. */
function* tryFlights(
  rules: FlightRules,
  start: FlightWorld,
  until: number,
  best: Plan,
  maxWasted: number,
  isSafe?: (world: FlightWorld) => boolean,
): Search<void> {
  const isTime = calmRule(rules, start);
  const flaps: number[] = [];
  let [steps, cost] = [0, 0];
  /** Whether `flaps` may differ from the best plan's. */
  let hasNewFlaps = true;

  function next(world: FlightWorld): FlightWorld {
    const after = rules.step(world);
    steps++;
    const isUseful = !after.loss && after.tick > best.lasts;
    cost += isUseful ? USEFUL_STEP_COST : 1;
    if (!isUseful) return after;
    best.lasts = after.tick;
    if (hasNewFlaps) best.flaps = [...flaps];
    hasNewFlaps = false;
    return after;
  }

  /** The worlds of a glide in which to try a flap, the calmest first. */
  function* choices(from: FlightWorld): Generator<FlightWorld> {
    const glide: FlightWorld[] = [];
    let world = from;
    for (; !world.loss && world.tick < until && !isTime(world); world = next(world))
      glide.push(world);
    const ideal = world.tick;
    if (!world.loss && ideal < until) yield world;
    for (; !world.loss && world.tick < until; world = next(world)) glide.push(world);
    // Neighboring ticks mostly fail alike, so every fourth is tried first.
    const rank = ({ tick }: FlightWorld): number =>
      Math.abs(tick - ideal) + ((tick - ideal) % 4 && !isSafe ? until : 0);
    yield* glide.sort((a, b) => rank(a) - rank(b));
  }

  const tried = new Set<string>();
  const stack = [choices(start)];
  for (let yieldedAt = 0; stack.length > 0 && best.lasts < until && steps < until + maxWasted;) {
    if (cost - yieldedAt >= SLICE_STEPS) {
      yieldedAt = cost;
      yield;
    }
    flaps.length = stack.length - 1;
    hasNewFlaps = true;
    const { done, value: world } = (stack.at(-1) as Generator<FlightWorld>).next();
    if (done) stack.pop();
    if (done || best.lasts >= until || isSafe?.(world) === false) continue;
    const key = `${world.tick} ${rules.measure(world).y.toFixed(isSafe ? 6 : 1)}`;
    if (tried.has(key)) continue;
    tried.add(key);
    flaps.push(world.tick);
    hasNewFlaps = true;
    stack.push(choices(next(rules.flap(world))));
  }
}

/**
 * Works out flaps that last to the tick `until`, or as long as any can, and keeps the best so far
 * in `best`. Under rules other than the standard ones, it gives up after a limited search.
 */
export function* planFlight(
  rules: FlightRules,
  start: FlightWorld,
  until: number,
  best: Plan,
): Search<void> {
  const isStandard = rules.step === step && rules.flap === flap && until <= MAX_EXACT_TICKS;
  yield* tryFlights(rules, start, until, best, WASTED_STEPS[isStandard ? 'standard' : 'other']);
  if (!isStandard || best.lasts >= until) return;

  let world = start as World;
  const worlds = [world, ...Array.from({ length: until - 1 }, () => (world = spawn(move(world))))];
  // The furthest tick lies between the best flight's and the nearest that is known to be out of reach.
  let [goal, unreachable, stride] = [until, until + 1, 1];
  while (goal > best.lasts) {
    const safe = new SafeFlaps(goal);
    for (const each of worlds.slice(0, goal).reverse())
      if (safe.work < MAX_WORK) yield* safe.add(each);
    yield* tryFlights(rules, start, goal, best, Infinity, (each) => safe.includes(each as World));
    if (best.lasts < goal) unreachable = goal;
    goal = Math.min(best.lasts + stride, Math.floor((best.lasts + unreachable) / 2));
    stride *= 4;
  }
}
