import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  collide,
  FlightRun,
  move,
  readyWorld,
  score,
  step,
  toPixels,
  toSubUnits,
} from '../../src/entries/core.js';
import { steadyFlaps } from '../support/flights.mjs';

function worldWith({ y = 112, x, tuning, ...rest }) {
  const pairs = x === undefined ? [] : [{ index: 0, x: toSubUnits(x), passed: false }];
  return { ...readyWorld(tuning), tick: 1, y: toSubUnits(y), pairs, ...rest };
}

const lossAt = (place) => collide(worldWith(place), worldWith(place)).loss;

function started(options) {
  const run = new FlightRun(options);
  run.start();
  return run;
}

describe('the standard rules', () => {
  it('sets the velocity at a flap, and never adds to it', () => {
    const run = started();
    run.flap();
    run.advance(10);
    expect(run.snapshot).to.include({ y: 96, velocity: -140 });
    run.advance(10);
    expect(run.snapshot).to.include({ y: 84, velocity: -100 });
    run.flap();
    expect(run.snapshot.velocity).to.equal(-180);
  });

  it('loses an unflapped flyer to the floor at 0.75 s', () => {
    const run = started();
    run.advance(500);
    expect(run.snapshot).to.deep.include({
      tick: 75,
      y: 224.5,
      score: 0,
      loss: { cause: 'floor', pairId: null, depth: 0.5 },
    });
  });

  it('lets the flyer touch a border, but not cross it by one sub-unit', () => {
    expect([lossAt({ y: 0 }), lossAt({ y: 224 })]).to.deep.equal([null, null]);
    expect(lossAt({ y: -0.000001 }).cause).to.equal('ceiling');
    expect(lossAt({ y: 224.000001 }).cause).to.equal('floor');
  });

  it('finds no overlap with a pair that only touches, whatever y is', () => {
    for (let y = 0; y <= 224; y++) {
      expect([lossAt({ y, x: 80 }), lossAt({ y, x: 28 })]).to.deep.equal([null, null]);
    }
  });

  it('fits y 80 and 144 in the gap, and finds 79 and 145 one pixel in', () => {
    expect([80, 144, 79, 145].map((y) => lossAt({ y, x: 60 }))).to.deep.equal([
      null,
      null,
      { cause: 'upper', pair: 0, depth: 1 },
      { cause: 'lower', pair: 0, depth: 1 },
    ]);
  });

  it('blames the block where a block and a border are both hit', () => {
    expect(lossAt({ y: -1, x: 60 }).cause).to.equal('upper');
    expect(lossAt({ y: 225, x: 60 }).cause).to.equal('lower');
  });

  it('blames the border where the blocks have no height', () => {
    expect(lossAt({ y: -1, x: 60, tuning: { gapHeight: 240 } }).cause).to.equal('ceiling');
  });

  it('scores a pair strictly behind the flyer, once', () => {
    expect(score(worldWith({ x: 28 })).score).to.equal(0);
    const scored = score(worldWith({ x: 27.9 }));
    expect([scored.score, scored.pairs[0].passed]).to.deep.equal([1, true]);
    expect(score(scored).score).to.equal(1);
  });

  it('scores the first pair between ages 4.17 and 4.18', () => {
    const run = started({ replay: steadyFlaps(9) });
    run.advance(417);
    expect([run.snapshot.pairs[0].x, run.snapshot.score]).to.deep.equal([28.1, 0]);
    run.advance(1);
    expect([run.snapshot.pairs[0].x, run.snapshot.score]).to.deep.equal([27.4, 1]);
  });

  it('keeps a passed pair until it has left the field', () => {
    const run = started({ replay: steadyFlaps(9) });
    run.advance(508);
    expect(run.snapshot.pairs[0]).to.include({ id: 'generation 1/pair 1', x: -35.6, passed: true });
    run.advance(1);
    expect(run.snapshot.pairs[0].id).to.equal('generation 1/pair 2');
  });

  it('gives no point for a hit and a pass on one step', () => {
    const after = step(worldWith({ y: 79, x: 28.1 }));
    expect([after.loss.cause, after.score, after.pairs[0].passed]).to.deep.equal([
      'upper',
      0,
      false,
    ]);
  });

  it('lets no move, however large, jump a block or a border', () => {
    const past = step(worldWith({ y: 40, x: 300, tuning: { pairSpeed: 100_000 } }));
    expect([toPixels(past.pairs[0].x), past.loss.cause]).to.deep.equal([-700, 'upper']);
    const outAndBack = worldWith({ velocity: toSubUnits(-1000), tuning: { gravity: 20_000_000 } });
    expect([toPixels(move(outAndBack).y), step(outAndBack).loss.cause]).to.deep.equal([
      112,
      'ceiling',
    ]);
  });

  it('loses every step in which a finely sampled path overlaps a block', () => {
    const arbitrary = fc.record({
      y: fc.integer({ min: 60, max: 160 }),
      x: fc.integer({ min: 20, max: 90 }),
      velocity: fc.integer({ min: -10, max: 10 }),
    });
    const tuning = { gravity: 4000, pairSpeed: 400 };
    const property = fc.property(arbitrary, ({ y, x, velocity }) => {
      const overlaps = Array.from({ length: 2049 }, (_, i) => i / 2048).some((t) => {
        const [top, left] = [y + velocity * t + 0.2 * t * t, x - 4 * t];
        return left < 80 && left + 36 > 64 && (top < 80 || top > 144);
      });
      const { loss } = step(worldWith({ y, x, velocity: toSubUnits(velocity), tuning }));
      expect(loss !== null).to.equal(overlaps);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
