import type { Course } from './flight-rules.js';
import { clamp } from './limits.js';
import { hasStage } from './standard/course.js';

/** A flap sets the velocity, in a course that has flaps. */
export const withFlap = <World extends { course: Course; velocity: number }>(
  world: World,
  velocity: number,
): World => (hasStage(world.course, 'flap') ? { ...world, velocity } : world);

/** With no collision to end the run, a border only stops the flyer. */
export function stoppedBetween<World extends { y: number; velocity: number }>(
  world: World,
  top: number,
  bottom: number,
): World {
  const y = clamp(world.y, top, bottom);
  return y === world.y ? world : { ...world, y, velocity: 0 };
}
