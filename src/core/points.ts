interface Scorable {
  readonly x: number;
  readonly passed: boolean;
}

/** Marks each pair that is past the flyer as Passed, for one point the first time only. */
export function withPoints<World extends { score: number; pairs: readonly Scorable[] }>(
  world: World,
  isPast: (pair: Scorable) => boolean,
): World {
  const earnsPoint = (pair: Scorable): boolean => !pair.passed && isPast(pair);
  return {
    ...world,
    score: world.score + world.pairs.filter(earnsPoint).length,
    pairs: world.pairs.map((pair) => (earnsPoint(pair) ? { ...pair, passed: true } : pair)),
  };
}
