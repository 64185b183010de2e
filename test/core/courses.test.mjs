import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { FlightRun } from '../../src/entries/core.js';
import { findRescue } from '../../src/core/solver/rescue.js';

/** The centers of the first gaps, seen from a flyer that nothing can stop. */
function centersOf(options, count) {
  const run = new FlightRun({ ...options, stages: ['pipes'], spawnInterval: 0.5 });
  run.step(0);
  return Array.from({ length: count }, () => {
    const { gapTop, gapBottom } = run.snapshot.pairs.at(-1);
    run.step(50);
    return (gapTop + gapBottom) / 2;
  });
}

/** Flies on until the score is reached, taking each loss back with a rescue. */
function flyBySearch(options, score) {
  const run = new FlightRun(options);
  for (run.step(5000); run.snapshot.score < score; run.step(5000)) {
    const search = findRescue(run.options, run.flaps, run.reached);
    let next = search.next();
    while (!next.done) next = search.next();
    if (next.value.kind !== 'found') break;
    run.seek(next.value.from);
    run.plan(next.value.flaps);
  }
  return run.snapshot.score;
}

describe('random gaps', () => {
  // Articles hold these seeds. If this test fails, their figures have changed.
  it('are the same in every browser and every release', () => {
    expect(centersOf({ gaps: 'random', seed: 7 }, 8)).to.deep.equal([
      73, 114, 184, 127, 113, 90, 143, 89,
    ]);
    expect(centersOf({ gaps: 'random', seed: 7, gapHeight: 100.5 }, 4)).to.deep.equal([
      81, 115, 173, 126,
    ]);
  });

  it('leave each block 16 px where they can, and reach every center that does', () => {
    const spread = (gapHeight) => {
      const centers = centersOf({ gaps: 'random', gapHeight }, 1500);
      return [Math.min(...centers), Math.max(...centers), new Set(centers).size];
    };
    expect([80, 101, 220].map(spread)).to.deep.equal([
      [56, 184, 129],
      [67, 173, 107],
      [120, 120, 1],
    ]);
  });

  it('can be flown, by search, for any seed and between the two extremes', () => {
    const property = fc.property(fc.nat(), (seed) => flyBySearch({ gaps: 'random', seed }, 8) >= 8);
    fc.assert(property, { seed: 14, numRuns: 40 });
    expect(flyBySearch({ gaps: [56, 184, 184, 56] }, 8)).to.be.at.least(8);
  });
});

describe('a list of gaps', () => {
  it('has no block where a gap meets a border, and the other block still counts', () => {
    const causeOf = (center, y) => {
      const run = new FlightRun({ gaps: [center] });
      const { ruleSet } = run;
      const world = {
        ...ruleSet.ready(run.options),
        y: y * 1e6,
        pairs: [{ index: 0, x: 60e6, passed: false }],
      };
      return ruleSet.step(world).loss?.cause;
    };
    expect([causeOf(40, -1), causeOf(40, 65), causeOf(200, 225), causeOf(200, 159)]).to.deep.equal([
      'ceiling',
      'lower',
      'floor',
      'upper',
    ]);
  });
});

describe('any mix of stages', () => {
  it('replays and rewinds exactly, and does nothing that it leaves out', () => {
    const stages = fc.subarray(['fall', 'flap', 'pairs', 'collide', 'score']);
    const gaps = fc.oneof(
      fc.constant('random'),
      fc.array(fc.integer({ min: 40, max: 200 }), { minLength: 1, maxLength: 4 }),
    );
    const property = fc.property(
      stages,
      gaps,
      fc.array(fc.nat(600), { maxLength: 9 }),
      fc.nat(600),
      (stages, gaps, replay, back) => {
        const run = new FlightRun({ stages, gaps, replay });
        run.step(600);
        const flight = run.trace(0, 600);
        const tick = Math.min(back, run.reached);
        run.seek(tick);
        expect(run.snapshot).to.deep.equal(flight[tick]);
        const signs = {
          fall: ({ velocity }) => velocity > 0,
          flap: ({ velocity }) => velocity < 0,
          pairs: ({ pairs }) => pairs.length > 0,
          collide: ({ loss, y }) => loss || y < 0 || y > 224,
          score: ({ score, pairs }) => score > 0 || pairs.some(({ passed }) => passed),
        };
        for (const [stage, shows] of Object.entries(signs)) {
          if (!stages.includes(stage)) expect(flight.some(shows), stage).to.equal(false);
        }
      },
    );
    fc.assert(property, { seed: 14, numRuns: 200 });
  });
});
