import { expect } from '@open-wc/testing';
import { FlightRun } from '../../src/hosts/core.js';
import { glyphsOf } from '../../src/flight/rule-sets/cells/look.js';

function cellsFrame(snapshot) {
  const line = (left, fill, right) => [...(left + fill.repeat(60) + right)];
  const grid = [
    line(...'╭─╮'),
    ...Array.from({ length: 18 }, () => line(...'│ │')),
    line(...'╰─╯'),
  ];
  for (const [glyph, column, row] of glyphsOf(snapshot, Boolean(snapshot.loss)))
    grid[row + 1][column + 1] = glyph;
  return grid.map((glyphs) => glyphs.join(''));
}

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
