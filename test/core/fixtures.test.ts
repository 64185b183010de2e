import { expect } from '@open-wc/testing';
import { FlightRun, RULE_SETS } from '../../src/entries/core.js';
import { loadFixture, playCase } from '../support/fixtures.js';

const fixtures = await Promise.all(
  [...Object.keys(RULE_SETS), 'standard-staged', 'standard-posed', 'per-frame-tuned'].map(
    loadFixture,
  ),
);

const rowOf = ({ tick, state, y, velocity, score, pairs }) => [
  tick,
  state,
  y,
  velocity,
  score,
  pairs.filter(({ passed }) => !passed).map(({ x, gapTop, gapBottom }) => [x, gapTop, gapBottom]),
];

for (const { rules, cases } of fixtures) {
  describe(`the ${rules} fixtures, from ${cases[0].name} on`, () => {
    for (const fixture of cases) {
      it(`${fixture.name}: ${fixture.about}`, () => {
        const run = new FlightRun({ rules, ...fixture.options });
        playCase(run, fixture, (snapshot, row) => expect(rowOf(snapshot)).to.deep.equal(row));
        if (fixture.causes) expect(run.snapshot.loss.cause).to.be.oneOf(fixture.causes);
      });
    }
  });
}
