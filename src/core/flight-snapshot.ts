import type { FlightRules, FlightSnapshot, FlightWorld } from './flight-rules.js';
import type { RunState } from './run.js';

/** A world as plain data in display units. A world with a loss is Lost, whatever `state` says. */
export function snapshotOf(
  rules: FlightRules,
  world: FlightWorld,
  state: RunState<'lost'> = 'paused',
  generation = 1,
): FlightSnapshot {
  const { tick, score, loss } = world;
  const { y, velocity, pairs } = rules.measure(world);
  const idOf = (index: number): string => `generation ${generation}/pair ${index + 1}`;
  return {
    state: loss ? 'lost' : state,
    generation,
    tick,
    score,
    y,
    velocity,
    pairs: pairs.map(({ index, x, gapTop, gapBottom, passed }) => ({
      id: idOf(index),
      index,
      x,
      gapTop,
      gapBottom,
      passed,
    })),
    loss: loss && {
      cause: loss.cause,
      pairId: loss.pair === null ? null : idOf(loss.pair),
      depth: loss.depth,
    },
  };
}
