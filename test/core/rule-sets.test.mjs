import { describe, it } from 'node:test';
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
