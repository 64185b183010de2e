import type { Bird } from '../../sandbox/game.js';
import { mismatchOf } from '../examples.js';
import { birdValues } from '../fall/trials.js';
import { firstThatFits, isNear, trial, type Trials } from '../trial.js';

export const trials: Trials = ({ FLAP_VELOCITY, HEIGHT, BIRD_SIZE }) => [
  trial<Bird, Bird>({
    inputs: [
      ...[0, -100, 200, -180].map((velocity) => ({ y: 100, velocity })),
      { y: HEIGHT - BIRD_SIZE - 1, velocity: 400 },
      { y: 1, velocity: 10 },
    ],
    probe: function* ({ newCode, watch, surroundings }, values) {
      const { flap } = newCode();
      const bird = watch('bird', { ...values });
      flap(bird);
      surroundings.now += 900;
      // A second flap must work too.
      if (values.velocity === 400) flap(Object.assign(bird, values));
      // The callbacks of promises run here.
      yield;
      return { y: bird.y, velocity: bird.velocity };
    },
    judge: (before, after) =>
      isNear(after.y, before.y) && isNear(after.velocity, FLAP_VELOCITY)
        ? null
        : mismatchOf(
            birdValues(before),
            birdValues(after),
            birdValues({ ...before, velocity: FLAP_VELOCITY }),
          ),
    diagnose(cases) {
      const first = cases[0]?.output.velocity ?? 0;
      const gives = (velocity: (before: number) => number): boolean =>
        cases.every(({ input, output }) => isNear(output.velocity, velocity(input.velocity)));
      return firstThatFits({
        'flap-moves': cases.some(({ input, output }) => output.y !== input.y),
        'changes-nothing': gives((before) => before),
        'flap-adds': first < 0 && gives((before) => before + first),
        'upside-down': first > 0 && (gives(() => first) || gives((before) => before + first)),
        'wrong-strength': gives(() => first),
        'flaps-sometimes': cases.every(
          ({ input, output, mismatch }) => !mismatch || output.velocity === input.velocity,
        ),
        'flap-depends': true,
      });
    },
  }),
];
