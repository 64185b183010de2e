import { expect } from '@open-wc/testing';
import { FlightRun } from '../../src/hosts/core.js';
import { cellsFrame } from '../../src/flight/rule-sets/cells/look.js';

const MOMENTS = {
  ready: [[], 0],
  flying: [[8, 48, 70, 108], 110],
  'hit-a-pair': [[19, 43, 60, 66], 200],
  'hit-the-floor': [[], 200],
};

describe('the cells frame', () => {
  for (const [name, [replay, ticks]] of Object.entries(MOMENTS)) {
    it(`matches the golden file: ${name}`, async () => {
      const run = new FlightRun({ rules: 'cells', replay });
      if (ticks > 0) run.step(ticks);
      const golden = await fetch(new URL(`../fixtures/cells-frames/${name}.txt`, import.meta.url));
      expect(`${cellsFrame(run.snapshot).join('\n')}\n`).to.equal(await golden.text());
    });
  }
});
