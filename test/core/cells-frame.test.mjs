import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { FlightRun } from '../../src/entries/core.js';
import { glyphsOf } from '../../src/games/flight/rule-sets/cells/look.js';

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
    it(`matches the golden file: ${name}`, () => {
      const run = new FlightRun({ rules: 'cells', replay });
      if (ticks > 0) run.step(ticks);
      const golden = readFileSync(`test/fixtures/cells-frames/${name}.txt`, 'utf8');
      expect(`${cellsFrame(run.snapshot).join('\n')}\n`).to.equal(golden);
    });
  }
});
