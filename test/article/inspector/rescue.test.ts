import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import { findRescue } from '../../../src/core/solver/rescue.js';
import { loadFixture } from '../../support/fixtures.js';
import { steadyFlaps } from '../../support/flights.mjs';

const { cases } = await loadFixture('standard');

function search(options, replay) {
  const run = new FlightRun({ ...options, replay });
  run.step(10_000);
  const job = findRescue(run.options, replay, run.reached);
  let [slices, next] = [1, job.next()];
  for (; !next.done; slices++) next = job.next();
  return { run, slices, result: next.value };
}

describe('the search for a rescue', () => {
  const losses = cases.filter(({ name, causes }) => causes && name !== 'apex-inside-step');
  for (const { name, options, actions } of losses) {
    it(`finds flaps that really earn the next point: ${name}`, () => {
      const { run, result } = search(
        options,
        actions.map(([tick]) => tick),
      );
      const { score } = run.snapshot;
      run.seek(result.from);
      run.plan(result.flaps);
      run.step(result.until - result.from);
      expect(run.snapshot.state).to.equal('paused');
      expect(run.snapshot.score).to.be.above(score);
    });
  }

  it('finds the last tick, not an early one', () => {
    // A flap at tick 74 is still above the floor. After the flap at 379, only more flaps are left.
    expect(search({}, []).result).to.include({ from: 74 });
    expect(search({}, [29, 123, 217, 309, 379]).result).to.include({ from: 379 });
  });

  it('finds one where the gap is narrower than an arc, and only the right timing gets through', () => {
    for (const options of [{ gapHeight: 52 }, { gapHeight: 50 }, { flapVelocity: -250 }]) {
      expect(search(options, []).result).to.include({ kind: 'found', from: 74 });
    }
  });

  it('finds one for plain slider values', () => {
    expect(search({ flapVelocity: -280 }, [69, 209]).result).to.include({
      kind: 'found',
      from: 175,
    });
    expect(search({ flapVelocity: -300 }, [69, 219]).result).to.include({
      kind: 'found',
      from: 114,
    });
  });

  it('proves a run hopeless, in slices, and gives up only past its look back', () => {
    expect(search({ flapVelocity: -1000 }, []).result).to.deep.equal({ kind: 'impossible' });
    const { result, slices } = search({ gapHeight: 16 }, []);
    expect([result, slices > 1]).to.deep.equal([{ kind: 'impossible' }, true]);
    const slow = search({ gapHeight: 16, pairSpeed: 10 }, steadyFlaps(40));
    expect([slow.run.reached, slow.result]).to.deep.equal([2401, { kind: 'gave-up' }]);
  });

  it('under random tunings gives a rescue that flies, and no flap saves the tick after it', () => {
    const tunings = fc.record({
      gravity: fc.integer({ min: 100, max: 900 }),
      flapVelocity: fc.integer({ min: -350, max: -80 }),
      pairSpeed: fc.integer({ min: 40, max: 160 }),
      gapHeight: fc.integer({ min: 40, max: 120 }),
    });
    const ticks = fc.uniqueArray(fc.nat(400), { maxLength: 5 });
    const property = fc.property(tunings, ticks, (options, replay) => {
      const { run, result } = search(options, replay);
      expect(result.kind).not.to.equal('gave-up');
      if (result.kind !== 'found') return;
      const survives = (from, flaps) => {
        const flight = new FlightRun({
          ...options,
          replay: [...replay.filter((tick) => tick < from), ...flaps],
        });
        flight.step(result.until);
        return flight.state === 'paused';
      };
      expect(survives(result.from, result.flaps)).to.equal(true);
      for (let tick = result.from + 1; tick < run.reached; tick++) {
        expect(
          survives(result.from + 1, [tick, ...result.flaps.filter((flap) => flap > tick)]),
        ).to.equal(false);
      }
    });
    fc.assert(property, { seed: 12, numRuns: 40 });
  });
});
