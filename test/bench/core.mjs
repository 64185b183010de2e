import { BrickRun, FlightRun, standard } from 'gap-flight/core';
import { median, repeat, spread } from './statistics.mjs';

const HOUR = 360_000;
const steadyFlaps = (ticks) => repeat(ticks / 90, (_, index) => 30 + 90 * index);

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** How long each hour of one run takes to play. */
function playHours(hours) {
  const run = new FlightRun({ replay: steadyFlaps(hours * HOUR) });
  run.start();
  const times = repeat(hours, () => millisecondsOf(() => run.advance(HOUR)));
  if (run.state !== 'running') throw new Error('The steady flight was lost');
  return { run, times };
}

function stepAnHour() {
  let world = standard.start(standard.ready());
  while (world.tick < HOUR)
    world = standard.step(world.tick % 90 === 30 ? standard.flap(world) : world);
  if (world.loss) throw new Error('The steady flight was lost');
}

/** A game of bricks is over in about a minute, so the hour's moves are spread over its ticks. */
function steerForAnHour() {
  const run = new BrickRun();
  run.launch();
  for (let frame = 0; frame < 216_000; frame++) {
    run.movePaddle(run.snapshot.x + (frame % 7));
    if (frame % 40 === 0) run.advance(1);
  }
  if (run.reached < 5000) throw new Error('The ball was missed');
  return run;
}

export function benchCore(report) {
  const millionsASecond = (milliseconds) => HOUR / milliseconds / 1000;
  playHours(10);
  const runs = repeat(9, () => playHours(10).times);
  report(
    'Million ticks a second, the rules alone',
    spread(
      repeat(21, () => millionsASecond(millisecondsOf(stepAnHour))),
      1,
    ),
  );
  report('Million ticks a second, in a FlightRun', spread(runs.flat().map(millionsASecond), 1));
  report('Cost of the tenth hour / the first', spread(runs.map((times) => times[9] / times[0])));

  // The tick before a checkpoint is the slowest to seek to.
  const { run } = playHours(1);
  const seeks = repeat(360, (_, index) => 1000 * ((index * 137) % 360) + 999).map((tick) =>
    median(repeat(5, () => millisecondsOf(() => run.seek(tick)))),
  );
  const timesFaster = (seek) => (median(runs.flat()) / seek).toFixed(0);
  report('Replaying an hour / the slowest seek in it', timesFaster(Math.max(...seeks)));
  report('Replaying an hour / the median of those seeks', timesFaster(median(seeks)));

  const bricks = steerForAnHour();
  const brickSeeks = repeat(10, (_, index) => millisecondsOf(() => bricks.seek(500 * index + 499)));
  report('A seek in bricks, after an hour of mouse moves (ms)', spread(brickSeeks));
}
