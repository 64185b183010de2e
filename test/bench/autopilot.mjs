import fc from 'fast-check';
import { FlightRun } from 'gap-flight/core';
import { planFlight } from '../../dist/modules/core/solver/autopilot.js';
import { longestFlight } from '../support/any-flight.mjs';
import { spread } from './statistics.mjs';

const TICKS = 2000;
const slider = (min, max, step) =>
  fc.integer({ min: min / step, max: max / step }).map((n) => n * step);

const TUNINGS = fc.record({
  gravity: slider(0, 2000, 10),
  flapVelocity: slider(-500, 0, 5),
  pairSpeed: slider(10, 400, 5),
  gapHeight: slider(24, 140, 2),
  spawnInterval: slider(1, 4, 1),
  gaps: fc.constantFrom([120], 'random'),
});

export function benchAutopilot(report) {
  const counts = { flyable: 0, flown: 0, shorter: 0 };
  const times = [];
  for (const tuning of fc.sample(TUNINGS, { seed: 1, numRuns: 100, unbiased: true })) {
    const { ruleSet: rules, options } = new FlightRun(tuning);
    const best = { flaps: [], lasts: 0 };
    const search = planFlight(rules, rules.start(rules.ready(options)), TICKS, best);
    const start = performance.now();
    while (!search.next().done);
    times.push(performance.now() - start);
    const run = new FlightRun({ ...tuning, replay: best.flaps });
    run.step(TICKS);
    const [lasted, possible] = [
      (run.lossTick ?? TICKS + 1) - 1,
      longestFlight(rules, options, TICKS),
    ];
    counts.flyable += possible === TICKS;
    counts.flown += possible === TICKS && lasted === TICKS;
    counts.shorter += lasted < possible;
  }
  report('Of 100 tunings, those that another search can fly', counts.flyable);
  report('Of those, flown by auto', counts.flown);
  report("Flights by auto that end before the other search's", counts.shorter);
  report('The whole search, under those tunings (ms)', spread(times, 1));
}
