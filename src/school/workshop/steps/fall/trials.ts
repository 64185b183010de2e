import type { Bird } from '../../sandbox/game.js';
import type { Mistake } from '../words.js';
import { mismatchOf } from '../examples.js';
import { firstThatFits, isNear, trial, type Case, type Trial, type Trials } from '../trial.js';

interface Fall extends Bird {
  readonly dt: number;
}

export const birdValues = ({ y, velocity }: Bird): Record<string, number> => ({
  'bird.y': y,
  'bird.velocity': velocity,
});

/** How much of a step's new speed counts towards that same step. All three ways are sound. */
const SHARES = { 'velocity-first': 1, exact: 0.5, 'position-first': 0 } as const;
type Way = keyof typeof SHARES;

/** A cap on the speed below this would be felt in every ordinary arc. */
const LOWEST_CAP = 140;

export const trials: Trials = ({ GRAVITY, HEIGHT, BIRD_SIZE, STEP }) => {
  const expected = ({ y, velocity, dt }: Fall, share: number): Bird => ({
    y: y + (velocity + share * GRAVITY * dt) * dt,
    velocity: velocity + GRAVITY * dt,
  });
  const wayOf = (before: Fall, { y }: Bird): Way | undefined =>
    (Object.keys(SHARES) as Way[]).find((way) => isNear(y, expected(before, SHARES[way]).y));
  const base: Pick<Trial<Fall, Bird>, 'probe' | 'judge'> = {
    probe: ({ newCode, watch }, { y, velocity, dt }) => {
      const bird = watch('bird', { y, velocity });
      newCode().fall(bird, dt);
      return { y: bird.y, velocity: bird.velocity };
    },
    judge(before, after) {
      const way = wayOf(before, after);
      const right = expected(before, SHARES[way ?? 'velocity-first']);
      if (way && isNear(after.velocity, right.velocity)) return null;
      return mismatchOf(
        { ...birdValues(before), dt: before.dt },
        birdValues(after),
        birdValues(right),
      );
    },
  };

  function diagnose(cases: readonly Case<Fall, Bird>[]): Mistake | null {
    const changes = cases.map(({ input: { y, velocity, dt }, output }) => ({
      velocity,
      dt,
      gain: GRAVITY * dt,
      dy: output.y - y,
      dv: output.velocity - velocity,
      after: output,
    }));
    type Change = (typeof changes)[number];
    const [atRest, moving] = changes as [Change, Change];
    const all = (test: (change: Change) => boolean): boolean => changes.every(test);
    /** Whether the bird moves by its own velocity times this. */
    const movesBy = (factor: (dt: number) => number): boolean =>
      Object.values(SHARES).some((share) =>
        all(({ dy, dv, velocity, dt }) => isNear(dy, (velocity + share * dv) * factor(dt))),
      );
    const gainsRightly = all(({ dv, gain }) => isNear(dv, gain));
    return firstThatFits({
      'changes-nothing': all(({ dy, dv }) => dy === 0 && dv === 0),
      'never-moves': all(({ dy }) => dy === 0),
      'upside-down': all(({ dv, gain }) => isNear(dv, -gain)) || movesBy((dt) => -dt),
      'no-acceleration':
        all(({ dv }) => dv === 0) ||
        (atRest.dv > 0 && isNear(moving.after.velocity, atRest.after.velocity)),
      'no-dt':
        (atRest.dv > 0 && all(({ dv }) => isNear(dv, atRest.dv))) ||
        movesBy(() => 1) ||
        movesBy(() => STEP),
      'ignores-velocity': isNear(atRest.dy, moving.dy),
      'forgets-height': all(({ after }) => Math.abs(after.y) < 30),
      'falls-only-sometimes': changes.some(({ dv }) => dv === 0),
      'wrong-gravity':
        !gainsRightly && all(({ dv, dt }) => isNear(dv, (atRest.dv * dt) / atRest.dt)),
      'wrong-gain': !gainsRightly,
      'wrong-distance': true,
    });
  }

  const lowest = HEIGHT - BIRD_SIZE;
  return [
    trial<Fall, Bird>({
      ...base,
      inputs: [
        { y: 100, velocity: 0, dt: 0.1 },
        { y: 100, velocity: 100, dt: 0.1 },
        { y: 100, velocity: -180, dt: 0.1 },
        { y: 100, velocity: 0, dt: STEP },
        { y: 100, velocity: 100, dt: STEP },
        { y: 37.5, velocity: -40, dt: 0.25 },
      ],
      diagnose,
    }),
    trial<Fall, Bird>({
      ...base,
      inputs: [
        { y: 0.5, velocity: -100, dt: STEP },
        { y: lowest - 0.5, velocity: 100, dt: STEP },
      ],
      diagnose: () => 'stops-at-border',
    }),
    trial<Fall, Bird>({
      ...base,
      // The second is about the fastest that a bird falls before it reaches the floor.
      inputs: [
        { y: 100, velocity: 0, dt: 0.1 },
        { y: 200, velocity: 410, dt: STEP },
      ],
      judge: (before, after) =>
        after.velocity >= LOWEST_CAP && after.velocity <= before.velocity && after.y > before.y
          ? null
          : base.judge(before, after),
      remark: ([, fast]) => (fast && base.judge(fast.input, fast.output) ? 'speed-cap' : null),
    }),
  ];
};
