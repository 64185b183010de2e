// A beginner presses Check with only some of the lines written.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, STEPS } from '../../../src/entries/workshop.js';

/** For each step: our lines, by a piece of each, and the words of a message that says that it is missing. */
const PARTS = {
  draw: {
    clearRect: /not wholly cleared/,
    'fillRect(BIRD_X': /no bird/,
    'pipe.x, 0': /pipes are not on|top part of each pipe is missing/,
    'pipe.x, pipe.gapBottom': /pipes are not on|bottom part of each pipe is missing/,
    fillText: /score is not on the canvas/,
  },
  fall: {
    'bird.y +=': /not written|stays where it is/,
    'velocity +=': /not written|never grows/,
  },
  flap: { 'velocity =': /not written/ },
  keys: {
    'event.code': /Every key flaps|for other keys too/,
    preventDefault: /not written|still scrolls/,
    'flap(': /No key makes|Call flap/,
  },
  pipes: {
    'pipe.x -=': /not written|do not move/,
    filter: /stay in the list/,
    push: /no new one ever comes/,
  },
  collide: {
    'const isBeside': /no isBeside/,
    'const isInGap': /no isInGap/,
    'return isBeside': /not written|returns undefined/,
    'return bird.y': /through the ceiling and the floor/,
  },
  score: {
    'passed = true': /again on every tick/,
    'score += 1': /never goes up|add 1 to game.score/,
  },
  step: {
    'if (game.lost)': /goes on after it is lost/,
    'tick += 1': /never counted|add 1 to game.tick/,
    'fall(': /does not fall/,
    'movePipes(': /do not move/,
    'lost =': /does not make game.lost true/,
    addPoints: /gets no point/,
  },
  loop: {
    'owed +=': /No time is ever added|add seconds to game.owed/,
    'step(': /No step is ever taken/,
    'owed -=': /never ends/,
  },
};

const subsetsOf = (items) =>
  items.reduce((subsets, item) => subsets.flatMap((subset) => [subset, [...subset, item]]), [[]]);

const lineWith = (step, piece) =>
  STEPS[step].answer.split('\n').find((line) => line.startsWith(' ') && line.includes(piece));

/** Our answer without some lines, and the same with each block that is then empty left out too. */
function fromAnswer(step, missing) {
  const lines = missing.map((piece) => lineWith(step, piece));
  const source = STEPS[step].answer
    .split('\n')
    .filter((line) => !lines.includes(line))
    .join('\n');
  const withoutEmpty = (text) => text.replace(/^ +.*\{\n +\}\n/gm, '');
  return [source, withoutEmpty(withoutEmpty(source))];
}

/** The other starters are empty, so filling them in gives the same states as our answer. */
function fromDrawStarter(missing) {
  const written = (...pieces) =>
    pieces
      .filter((piece) => !missing.includes(piece))
      .map((piece) => `\n${lineWith('draw', piece)}`)
      .join('');
  return STEPS.draw.starter
    .replace(/\/\/ 1\..*/, `$&${written('clearRect')}`)
    .replace(/\n.*fillRect\(BIRD_X.*/, written('fillRect(BIRD_X'))
    .replace(/\/\/ 3\..*/, `$&${written('pipe.x, 0', 'pipe.x, pipe.gapBottom')}`)
    .replace(/\/\/ 4\..*/, `$&${written('fillText')}`);
}

for (const [step, parts] of Object.entries(PARTS)) {
  test(`with any of its lines missing, ${step} is told of one of them, and no line is changed`, async () => {
    const misled = [];
    for (const missing of subsetsOf(Object.keys(parts)).slice(1)) {
      const sources = [
        ...fromAnswer(step, missing),
        ...(step === 'draw' ? [fromDrawStarter(missing)] : []),
      ];
      for (const source of new Set(sources)) {
        const { message, repaired } = await check(step, source);
        if (repaired || !missing.some((piece) => parts[piece].test(message)))
          misled.push(`without ${missing.join(' and ')}: ${message}`);
      }
    }
    assert.deepEqual(misled, []);
  });
}
