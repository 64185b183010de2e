import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { FlightRun, RULE_SETS } from '../../src/entries/core.js';
import { SCORING_FLIGHTS, steadyFlaps } from '../support/flights.mjs';

const frozen = (snapshot) => ({ ...snapshot, state: snapshot.loss ? 'lost' : 'paused' });

/** Plays live, one tick at a time, and keeps the snapshot before each tick's flap. */
function playLive(options, flaps, ticks) {
  const run = new FlightRun(options);
  run.start();
  const seen = [run.snapshot];
  while (run.moving && seen.length <= ticks) {
    if (run.state === 'running' && flaps.includes(run.snapshot.tick)) run.flap();
    run.advance(1);
    seen.push(run.snapshot);
  }
  return { run, seen };
}

for (const rules of Object.keys(RULE_SETS)) {
  describe(`replay and rewind under the ${rules} rules`, () => {
    const flights = fc.record({
      seed: fc.oneof(fc.constant(1), fc.nat()),
      extra: fc.array(fc.nat(300), { maxLength: 4 }),
      share: fc.double({ min: 0, max: 1, noNaN: true }),
    });

    it('any replay equals its run, and any rewound snapshot equals the first', () => {
      const property = fc.property(flights, ({ seed, extra, share }) => {
        const { run, seen } = playLive(
          { rules, seed },
          [...SCORING_FLIGHTS[rules].flaps, ...extra],
          900,
        );
        const again = new FlightRun({ ...run.options, replay: run.flaps });
        again.start();
        again.advance(run.reached);
        expect(again.snapshot).to.deep.equal(seen.at(-1));

        const tick = Math.floor(share * run.reached);
        run.seek(tick);
        expect(run.snapshot).to.deep.equal(frozen(seen[tick]));
        run.resume();
        run.advance(run.reached - tick);
        expect(run.snapshot).to.deep.equal(seen.at(-1));
      });
      fc.assert(property, { seed: 7, numRuns: 60 });
    });
  });
}

describe('the log of a run', () => {
  it('rewinds across checkpoints, in any order', () => {
    const { run, seen } = playLive({}, steadyFlaps(40), 3100);
    for (const tick of [3000, 0, 1999, 2000, 2001, 30, 3100]) {
      run.seek(tick);
      expect(run.snapshot).to.deep.equal(frozen(seen[tick]));
    }
    expect(run.points.slice(0, 2)).to.deep.equal([418, 658]);
  });

  it('drops what lay ahead at a live flap, checkpoints and points too', () => {
    const { run } = playLive({}, steadyFlaps(40), 3100);
    run.seek(209);
    run.resume();
    run.flap();
    run.flap();
    expect([run.flaps, run.points, run.reached]).to.deep.equal([[30, 120, 209], [], 209]);
    expect(() => run.seek(210)).to.throw(RangeError, 'tick');

    const flaps = [30, 120, 209, ...steadyFlaps(40).slice(3)];
    run.pause();
    run.plan(flaps);
    run.step(2000);
    run.seek(1500);
    expect(run.snapshot).to.deep.equal(frozen(playLive({}, flaps, 1500).seen[1500]));
  });

  it('looks back and ahead without changing anything', () => {
    const run = new FlightRun({ replay: [0] });
    run.step(20);
    const before = run.snapshot;
    expect(run.trace(10, 99).map(({ y }) => y))
      .to.have.length(11)
      .and.include.members([96, 84]);
    expect([run.forecast(10).at(-1).y, run.forecast(10, { flap: true }).at(-1).y]).to.deep.equal([
      76, 68,
    ]);
    expect([run.snapshot, run.flaps, run.reached]).to.deep.equal([before, [0], 20]);
  });
});
