import { FlightRun } from 'gap-flight/core';
import fc from 'fast-check';
import { findRescue } from '../../dist/modules/core/solver/rescue.js';
import { spread } from './statistics.mjs';

const slider = (min, max, step) =>
  fc.integer({ min: min / step, max: max / step }).map((n) => n * step);

/** Anywhere on the inspector's sliders, flown by a player who flaps below a line. */
const FLIGHTS = fc.record({
  line: slider(110, 150, 1),
  gravity: slider(0, 4000, 10),
  flapVelocity: slider(-1000, 0, 5),
  pairSpeed: slider(10, 400, 5),
  gapHeight: slider(16, 240, 2),
  spawnInterval: slider(1, 6, 1),
});

export function benchRescue(report) {
  const kinds = { found: 0, impossible: 0, 'gave-up': 0 };
  const times = [];
  for (const { line, ...tuning } of fc.sample(FLIGHTS, { seed: 1, numRuns: 500, unbiased: true })) {
    const run = new FlightRun(tuning);
    for (run.start(); run.state === 'running' && run.reached < 3000; run.advance(1)) {
      if (run.snapshot.y > line && run.snapshot.velocity > 0) run.flap();
    }
    if (run.state !== 'lost') continue;
    const start = performance.now();
    const search = findRescue(run.options, run.flaps, run.reached);
    let next = search.next();
    while (!next.done) next = search.next();
    kinds[next.value.kind] += 1;
    times.push(performance.now() - start);
  }
  report('Rescues under random tunings', JSON.stringify(kinds));
  report('One search (ms)', spread(times, 0));
}
