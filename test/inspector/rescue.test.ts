import { expect } from '@open-wc/testing';
import { FlightRun } from '../../src/hosts/core.js';
import { findRescue } from '../../src/inspector/rescue.js';
import { loadFixture } from '../support/fixtures.js';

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

  it('proves a run hopeless where it can, and otherwise gives up after bounded work', () => {
    expect(search({ flapVelocity: -1000 }, []).result).to.deep.equal({
      kind: 'impossible',
    });
    const { result, slices } = search({ gapHeight: 16 }, []);
    expect(result).to.deep.equal({ kind: 'gave-up' });
    expect(slices).to.be.within(100, 310);
  });
});
