import { faultOf, firstThatFits, isNear, listed, type Bird, type Trial } from './trial.js';

const birdValues = ({ y, velocity }: Bird): Record<string, number> => ({
  'bird.y': y,
  'bird.velocity': velocity,
});

const FALLS = [
  { y: 100, velocity: 0, dt: 0.1 },
  { y: 100, velocity: 100, dt: 0.1 },
  { y: 100, velocity: -180, dt: 0.1 },
  { y: 100, velocity: 0, dt: 0.01 },
  { y: 100, velocity: 100, dt: 0.01 },
  { y: 37.5, velocity: -40, dt: 0.25 },
];

/** How much of a step's new speed counts towards that same step. All three ways are sound. */
const SHARES = { 'position-first': 0, exact: 0.5, 'velocity-first': 1 } as const;

export const tryFall: Trial = (attempt, { GRAVITY }) => {
  const birds = attempt<Bird>(
    `({ fall }, { y, velocity, dt }) => {
      const bird = $workshop.watched('bird', { y, velocity });
      fall(bird, dt);
      return { y: bird.y, velocity: bird.velocity };
    }`,
    FALLS,
  );
  const cases = FALLS.map((before, index) => {
    const after = birds[index] as Bird;
    const gain = GRAVITY * before.dt;
    const expected = (share: number): Bird => ({
      y: before.y + (before.velocity + share * gain) * before.dt,
      velocity: before.velocity + gain,
    });
    const fits = (share: number): boolean =>
      isNear(after.y, expected(share).y) && isNear(after.velocity, expected(share).velocity);
    return {
      before,
      after,
      gain,
      expected,
      fits,
      dy: after.y - before.y,
      dv: after.velocity - before.velocity,
    };
  });

  // The way that it follows furthest is the one that it means.
  const firstMiss = (share: number): number =>
    [...cases.map(({ fits }) => fits(share)), false].indexOf(false);
  const ways = ['velocity-first', 'exact', 'position-first'] as const;
  const way = ways.reduce((best, each) =>
    firstMiss(SHARES[each]) > firstMiss(SHARES[best]) ? each : best,
  );
  const wrong = cases[firstMiss(SHARES[way])];
  if (!wrong) return way === 'exact' ? {} : { remark: way };

  const all = (test: (each: (typeof cases)[number]) => boolean): boolean => cases.every(test);
  const [atRest, moving] = cases as [(typeof cases)[number], (typeof cases)[number]];
  const isMovedBy = (distance: (share: number, each: (typeof cases)[number]) => number): boolean =>
    Object.values(SHARES).some((share) => all((each) => isNear(each.dy, distance(share, each))));
  const mistake = firstThatFits({
    'changes-nothing': all(({ dy, dv }) => dy === 0 && dv === 0),
    'upside-down':
      all(({ dv, gain }) => isNear(dv, -gain)) ||
      isMovedBy((share, { before, dv }) => -(before.velocity + share * dv) * before.dt),
    'no-acceleration':
      all(({ dv }) => dv === 0) ||
      (atRest.dv > 0 && isNear(moving.after.velocity, atRest.after.velocity)),
    'no-dt':
      (atRest.dv > 0 && all(({ dv }) => isNear(dv, atRest.dv))) ||
      isMovedBy((share, { before, dv }) => before.velocity + share * dv),
    'never-moves': all(({ dy, dv, gain }) => dy === 0 && isNear(dv, gain)),
  });
  const { before, after, expected } = wrong;
  return faultOf(
    mistake,
    listed({ ...birdValues(before), dt: before.dt }),
    birdValues(after),
    birdValues(expected(SHARES[way])),
  );
};

const FLAPS = [0, -100, 200, -180].map((velocity) => ({ y: 100, velocity }));

export const tryFlap: Trial = (attempt, { FLAP_VELOCITY }) => {
  const birds = attempt<Bird>(
    `({ flap }, values) => {
      const bird = $workshop.watched('bird', values);
      flap(bird);
      return { y: bird.y, velocity: bird.velocity };
    }`,
    FLAPS,
  );
  const cases = FLAPS.map((before, index) => ({ before, after: birds[index] as Bird }));
  const wrong = cases.find(
    ({ before, after }) => !isNear(after.y, before.y) || !isNear(after.velocity, FLAP_VELOCITY),
  );
  if (!wrong) return {};

  const gives = (velocity: (before: number) => number): boolean =>
    cases.every(({ before, after }) => isNear(after.velocity, velocity(before.velocity)));
  const mistake = firstThatFits({
    'flap-moves': cases.every(({ before, after }) => after.y !== before.y),
    'changes-nothing': gives((before) => before),
    'flap-adds': gives((before) => before + FLAP_VELOCITY),
    'upside-down': gives(() => -FLAP_VELOCITY) || gives((before) => before - FLAP_VELOCITY),
  });
  const { before, after } = wrong;
  return faultOf(
    mistake,
    listed(birdValues(before)),
    birdValues(after),
    birdValues({ ...before, velocity: FLAP_VELOCITY }),
  );
};
