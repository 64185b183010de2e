import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import { gamePage, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { load } from './plain-game.mjs';

const built = (name) => readFileSync(`${import.meta.dirname}/../../../dist/${name}`, 'utf8');

test('our answers fly as the standard rules do, but for a graze between two ticks', () => {
  const { newGame, step, flap } = load();
  const outcomes = new Set();
  const gaps = fc.array(fc.integer({ min: 80, max: 100 }), { minLength: 12, maxLength: 12 });
  const flies = (first, gaps) => {
    const replay = gaps.reduce((ticks, gap) => [...ticks, ticks.at(-1) + gap], [first]);
    const [run, game] = [new FlightRun({ replay }), newGame()];
    while (!game.lost) {
      if (replay.includes(game.tick)) flap(game.bird);
      step(game);
      run.step();
      const { y, velocity, pairs, score, loss } = run.snapshot;
      // The plain game keeps fractions, and does not sweep.
      const isGraze = Boolean(loss) !== game.lost;
      if (isGraze) {
        const edges = [y - 80, y - 144, ...pairs.flatMap(({ x }) => [x - 80, x - 28])];
        assert.ok(
          edges.some((distance) => Math.abs(distance) < 0.71),
          `tick ${game.tick}`,
        );
        return;
      }
      const rounded = (values) => values.map((value) => Math.round(value * 1e4) + 0);
      const xs = (list) => list.map(({ x }) => x).filter((x) => x > -35 && x < 320);
      assert.deepEqual(
        rounded([game.bird.y, game.bird.velocity, game.score, ...xs(game.pipes)]),
        rounded([y, velocity, score, ...xs(pairs)]),
      );
      if (loss) outcomes.add(loss.cause).add(Math.min(score, 3));
    }
  };
  fc.assert(fc.property(fc.integer({ min: 0, max: 60 }), gaps, flies), { seed: 1, numRuns: 200 });
  for (const seen of ['floor', 'upper', 'lower', 0, 3]) assert.ok(outcomes.has(seen), `${seen}`);
});

test('plain.html and the download have our answers, and the reading copy quotes them', () => {
  assert.doesNotMatch(built('plain.html'), /application\/json|Image|Audio/);
  const reading = built('reading.html')
    .replaceAll('&#10;', '\n')
    .replace(/&(lt|gt|amp|#39);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', '#39': "'" })[name]);
  for (const step of STEP_NAMES) {
    for (const page of [gamePage({}), built('plain.html')])
      assert.ok(page.includes(STEPS[step].answer), step);
    assert.equal(reading.includes(STEPS[step].answer), step !== 'draw', step);
  }
});

test('a download keeps code that would end its script, or that declares a name again', () => {
  const sources = {
    fall: 'const GRAVITY = 100, power = 1;\nfunction fall(bird, dt) { bird.velocity += GRAVITY * dt * power; }',
    flap: 'const power = 2; // </script>\nfunction flap(bird) { bird.velocity = -power; bird.note = "</SCRIPT><!--"; }',
  };
  const endsIn = (page) => page.match(/<\/script|<!--/gi).length;
  assert.equal(endsIn(gamePage(sources)), endsIn(gamePage({})));
  const { fall, flap } = load(sources);
  const bird = {};
  flap(bird);
  fall(bird, 1);
  assert.deepEqual(bird, { velocity: 98, note: '</SCRIPT><!--' });
});
