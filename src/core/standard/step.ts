import { clamp } from '../limits.js';
import { borderHit, pairHit } from './hits.js';
import {
  changed,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FLYER_LEFT,
  FLYER_SIZE,
  PAIR_WIDTH,
  type Pair,
  type World,
} from './world.js';

/** A flap sets the velocity, wherever the flyer is. It never adds to it. */
export function flap(world: World): World {
  const { canFlap, flapVelocity } = world.physics;
  return canFlap ? changed(world, { velocity: flapVelocity }) : world;
}

/** One tick. After a loss, it skips scoring and spawning. */
export function step(before: World): World {
  const after = collide(before, move(before));
  return after.loss ? after : spawn(score(after));
}

/** A posed start is tested where it stands: for a collision, and then for a point. */
export function judge(world: World): World {
  const tested = collide(world, world);
  return tested.loss ? tested : score(tested);
}

/** Phase 1. Time is in ticks, so v·t + ½·g·t² is v + g / 2. */
export function move(world: World): World {
  const { gravity, pairSpeed } = world.physics;
  return {
    physics: world.physics,
    tick: world.tick + 1,
    y: world.y + world.velocity + gravity / 2,
    velocity: world.velocity + gravity,
    pairs: world.pairs.map(({ index, x, passed }) => ({ index, x: x - pairSpeed, passed })),
    score: world.score,
    loss: world.loss,
  };
}

/**
 * Phase 2. Tests the whole way from `before` to `after`, so no move can jump a block.
 * Given the same world twice, it tests that one instant.
 */
export function collide(before: World, after: World): World {
  if (!before.physics.collides) return keepInField(after);
  const loss = pairHit(before, after) ?? borderHit(before, after);
  return loss ? changed(after, { loss }) : after;
}

/** With no collision to end the run, a border only stops the flyer. */
function keepInField(world: World): World {
  const y = clamp(world.y, 0, FIELD_HEIGHT - FLYER_SIZE);
  return y === world.y ? world : changed(world, { y, velocity: 0 });
}

const earnsPoint = (pair: Pair): boolean => !pair.passed && pair.x + PAIR_WIDTH < FLYER_LEFT;
const asPassed = ({ index, x }: Pair): Pair => ({ index, x, passed: true });

/** Phase 3. A pair strictly behind the flyer becomes Passed, which it can do only once. */
export function score(world: World): World {
  if (!world.physics.scores || !world.pairs.some(earnsPoint)) return world;
  return changed(world, {
    pairs: world.pairs.map((pair) => (earnsPoint(pair) ? asPassed(pair) : pair)),
    score: world.score + world.pairs.filter(earnsPoint).length,
  });
}

const hasLeft = (pair: Pair): boolean => pair.x + PAIR_WIDTH <= 0;

/** Phase 4. Pairs enter at a fixed interval, and are removed once they have left the field. */
export function spawn(world: World): World {
  const { tick, physics } = world;
  const isDue = physics.hasPairs && tick % physics.spawnTicks === 0;
  if (!isDue && !world.pairs.some(hasLeft)) return world;
  const pairs = world.pairs.filter((pair) => !hasLeft(pair));
  const x = tick === 0 ? physics.firstPairX : FIELD_WIDTH;
  if (isDue) pairs.push({ index: tick / physics.spawnTicks, x, passed: false });
  return changed(world, { pairs });
}
