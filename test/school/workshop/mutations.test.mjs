// Each mutation of our answers is played in Node's own engine, to learn whether it behaves
// differently in a real game. If it does, the checker must not call it right.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { behaviorWith, RIGHT_BEHAVIORS } from './behavior.mjs';
import { mutationsOf } from './mutations.mjs';

/** The remarks that say in what sound way an answer differs from ours. */
const SOUND = /add a pipe before|far from the size/;

test('our own answers run in those flights, and there they score and crash', () => {
  const games = JSON.parse(RIGHT_BEHAVIORS[0]).filter((each) => each?.bird);
  assert.ok(games.some(({ score }) => score > 0));
  assert.ok(games.some(({ lost }) => lost));
});

for (const step of STEP_NAMES) {
  test(`every mutation of ${step} that plays differently is caught`, async (context) => {
    const missed = [];
    let caught = 0;
    for (const mutation of mutationsOf(STEPS[step].answer)) {
      const { verdict, message } = await check(step, mutation, {}, { isQuick: true });
      if (verdict !== 'right') caught++;
      else if (
        !SOUND.test(message) &&
        !RIGHT_BEHAVIORS.includes(behaviorWith({ [step]: mutation }))
      )
        missed.push(mutation);
    }
    context.diagnostic(`${caught} of ${mutationsOf(STEPS[step].answer).length} caught`);
    assert.deepEqual(missed, []);
    assert.ok(caught > 0);
  });
}
