import assert from 'node:assert/strict';
import { describe, it, test } from 'node:test';
import { expect } from 'chai';
import { cells, FlightRun, perFrame } from '../../src/entries/core.js';

function gapTops(rules, seed, count) {
  const tops = new Map();
  const start = rules.start(rules.ready({ seed }));
  // The flyer is held at its start, and the pairs are taken away before they reach it.
  for (
    let world = start;
    tops.size < count;
    world = rules.step({ ...start, tick: world.tick, pairs: [] })
  ) {
    for (const { index, gapTop } of rules.measure(world).pairs) tops.set(index, gapTop);
  }
  return [...tops.values()];
}

describe('seeds', () => {
  // Articles hold these seeds. If this test fails, their figures have changed.
  it('give the same course in every browser and every release', () => {
    expect(gapTops(perFrame, 1, 8)).to.deep.equal([198, 94, 198, 175, 149, 241, 275, 151]);
    expect(gapTops(perFrame, 4294967295, 8)).to.deep.equal([123, 278, 112, 163, 93, 150, 138, 157]);
    expect(gapTops(cells, 1, 8)).to.deep.equal([7, 3, 7, 6, 5, 8, 9, 5]);
  });

  it('reach every gap that the rules allow, and no other', () => {
    const spread = (tops) => [Math.min(...tops), Math.max(...tops), new Set(tops).size];
    expect(spread(gapTops(perFrame, 7, 2500))).to.deep.equal([80, 280, 201]);
    expect(spread(gapTops(cells, 7, 200))).to.deep.equal([3, 9, 7]);
  });

  it('take over where the draws end', () => {
    const run = new FlightRun({ rules: 'cells', draws: [0], replay: [15] });
    run.step(36);
    expect(run.snapshot.pairs.map(({ gapTop }) => gapTop)).to.deep.equal([
      3,
      gapTops(cells, 1, 2)[1],
    ]);
  });
});

describe('the options of the other rule sets', () => {
  it('refuse a tuning, and a draw that their gap has no room for', () => {
    expect(() => new FlightRun({ rules: 'cells', gravity: 400 })).to.throw(RangeError, 'gravity');
    expect(() => new FlightRun({ rules: 'cells', draws: [7] })).to.throw(RangeError, 'draws[0]');
    expect(() => new FlightRun({ rules: 'per-frame', draws: [0, 201] })).to.throw(
      RangeError,
      'draws[1]',
    );
    expect(() => new FlightRun({ rules: 'fixed-point', draws: [1] })).to.throw(RangeError, 'draws');
  });
});

describe('the cells rules', () => {
  it('cap the fall at 53 cells a second', () => {
    const after = (velocity) => cells.step({ ...cells.ready({ seed: 1 }), velocity }).velocity;
    expect([after(52), after(52.9), after(53)]).to.deep.equal([52.6, 53, 53]);
  });
});

describe('the fixed-point rules', () => {
  function fallen() {
    const run = new FlightRun({
      rules: 'fixed-point',
      seed: 1237,
      replay: [38, 69, 79, 84, 96, 106],
    });
    run.start();
    while (run.state === 'running') run.advance(1);
    return run;
  }

  it('take Flap for Start', () => {
    const run = new FlightRun({ rules: 'fixed-point' });
    run.flap();
    expect(run.snapshot).to.include({ state: 'running', velocity: -5 });
  });

  it('go on falling after a loss under advance, but not under step', () => {
    const run = fallen();
    const lost = run.snapshot;
    run.step(5);
    expect(run.snapshot).to.deep.equal(lost);
    run.advance(5);
    expect(run.snapshot).to.deep.include({ state: 'lost', tick: lost.tick + 5, pairs: lost.pairs });
  });

  it('take Flap for Reset only once the flyer rests', () => {
    const run = fallen();
    run.flap();
    expect([run.state, run.moving]).to.deep.equal(['lost', true]);
    run.advance(1000);
    expect([run.snapshot.tick, run.moving]).to.deep.equal([169, false]);
    run.flap();
    expect(run.snapshot).to.include({ state: 'ready', generation: 2 });
  });
});

const OTHERS = ['per-frame', 'fixed-point', 'cells'];
const after = (options, ticks) => {
  const run = new FlightRun(options);
  run.step(ticks);
  return run.snapshot;
};

test('a gravity of 9.81 is exact', () => {
  const { y, velocity } = after({ gravity: 9.81, stages: ['fall', 'collide'] }, 100);
  assert.deepEqual([y, velocity], [116.905, 9.81]);
  // It leaves half a sub-unit at every odd tick, which the exact test of a hit must take.
  assert.equal(after({ gravity: 9.81, stages: ['fall', 'collide'] }, 999).tick, 478);
});

test('each rule set takes its tunings and its pose in its own units, and no others', () => {
  const fixed = {
    rules: 'fixed-point',
    gravity: 2,
    flapVelocity: -50,
    gapHeight: 101,
    pairSpeed: 3,
  };
  const { y, pairs } = after({ ...fixed, startY: 1600 }, 1);
  assert.deepEqual([16 * y, pairs[0].x, pairs[0].gapBottom - pairs[0].gapTop], [1552, 617, 101]);
  assert.equal(16 * after({ ...fixed, startVelocity: 10 }, 1).velocity, 12);
  assert.equal(after({ rules: 'cells', gravity: 30, startVelocity: 2 }, 1).velocity, 3);
  assert.throws(
    () => new FlightRun({ rules: 'cells', gapHeight: 5 }),
    /gapHeight is not an option/,
  );
  assert.throws(() => new FlightRun({ rules: 'fixed-point', gravity: 4.5 }), /gravity must be/);
  assert.throws(() => new FlightRun({ rules: 'per-frame', gravity: 400 }), /from 0 to 5/);
});

for (const rules of OTHERS) {
  test(`${rules}: only the first pair is posed, and the later ones enter as usual`, () => {
    const free = { rules, stages: ['pairs', 'score'] };
    for (const tick of [20, 100, 200, 500]) {
      const later = (options) =>
        after(options, tick).pairs.filter(({ index }) => index > 0 && index < 3);
      assert.deepEqual(later({ ...free, startPairX: 30 }), later(free));
    }
    const { pairs } = after({ ...free, startPairX: 30 }, 0);
    assert.equal(pairs[0].x, 30);
    const places = after({ ...free, startPairX: 30 }, 60).pairs.map(({ x }) => x);
    assert.deepEqual(
      places,
      places.toSorted((a, b) => a - b),
    );
  });

  test(`${rules}: each stage can be left out`, () => {
    const without = (...names) =>
      after(
        {
          rules,
          replay: [3],
          stages: ['fall', 'flap', 'pairs', 'collide', 'score'].filter(
            (each) => !names.includes(each),
          ),
        },
        400,
      );
    const floating = without('fall', 'flap', 'pairs');
    assert.deepEqual([floating.y, floating.pairs], [new FlightRun({ rules }).snapshot.y, []]);
    const resting = without('collide');
    assert.deepEqual([resting.tick, resting.velocity, resting.score > 0], [400, 0, true]);
    assert.equal(without('collide', 'score').score, 0);
  });
}
