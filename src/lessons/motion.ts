import type { FlightSnapshot } from '../core/flight-rules.js';
import { collide, flap, move } from '../core/standard/stages.js';
import { readyWorld, type World } from '../core/standard/world.js';
import { look } from './staged.js';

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

export function restingMotion(): Motion {
  const world = readyWorld();
  return { world, entries: [], path: [look(world)] };
}

export function applyMotion(motion: Motion, action: MotionAction): Motion {
  if (motion.world.loss) return motion;
  const worlds = action === 'flap' ? [flap(motion.world)] : advanced(motion.world);
  const world = worlds.at(-1) as World;
  return {
    world,
    entries: [...motion.entries, { action, before: look(motion.world), after: look(world) }],
    path: [...motion.path, ...worlds.map(look)],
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
