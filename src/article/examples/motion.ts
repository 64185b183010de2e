import type { FlightSnapshot } from '../../core/flight-rules.js';
import { collide, flap, move } from '../../core/standard/step.js';
import type { Pose, Tuning } from '../../core/tunable.js';
import { readyWorld, type World } from '../../core/standard/world.js';
import { standardSnapshot } from './flights.js';

export const ADVANCE_TICKS = 10;

export type MotionAction = 'flap' | 'advance';

export interface MotionEntry {
  readonly action: MotionAction;
  readonly before: FlightSnapshot;
  readonly after: FlightSnapshot;
}

/** A lone flyer with no pairs, moved by hand. */
export interface Motion {
  readonly world: World;
  readonly entries: readonly MotionEntry[];
  /** Every tick and every flap so far, for a plot. */
  readonly path: readonly FlightSnapshot[];
}

/** Where these actions take a flyer that starts at rest. Any after a loss do nothing. */
export function playMotion(
  actions: readonly MotionAction[],
  numbers: Partial<Tuning & Pose> = {},
): Motion {
  const world = readyWorld(numbers);
  return actions.reduce(applyMotion, { world, entries: [], path: [standardSnapshot(world)] });
}

function applyMotion(motion: Motion, action: MotionAction): Motion {
  if (motion.world.loss) return motion;
  const worlds = action === 'flap' ? [flap(motion.world)] : advanced(motion.world);
  const world = worlds.at(-1) as World;
  return {
    world,
    entries: [
      ...motion.entries,
      { action, before: standardSnapshot(motion.world), after: standardSnapshot(world) },
    ],
    path: [...motion.path, ...worlds.map(standardSnapshot)],
  };
}

function advanced(from: World): World[] {
  const worlds: World[] = [];
  let world = from;
  while (worlds.length < ADVANCE_TICKS && !world.loss) {
    world = collide(world, move(world));
    worlds.push(world);
  }
  return worlds;
}
