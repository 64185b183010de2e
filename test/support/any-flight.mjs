/**
 * How long some flight lasts, by a search that shares nothing with the autopilot: it tries a flap
 * and no flap at every tick, and keeps one flyer for each small cell of height and velocity.
 */
export function longestFlight(rules, course, until) {
  let worlds = [rules.start(rules.ready(course))];
  for (let tick = 0; tick < until; tick++) {
    const next = new Map();
    for (const before of worlds) {
      for (const world of [rules.step(before), rules.step(rules.flap(before))]) {
        const cell = Math.round(world.y / 2e6) * 1e4 + Math.round(world.velocity / 1e5);
        if (!world.loss) next.set(cell, world);
      }
    }
    if (next.size === 0) return tick;
    worlds = [...next.values()];
  }
  return until;
}
