// Every number in this article's tables is worked out here, by the games' own rules.
import { collide, fixedPoint, FlightRun, gapAt, standard } from '../dist/modules/entries/core.js';
import { formatNumber } from '../dist/modules/ui/words/numbers.js';

function fill(id, columns, rows) {
  const table = document.getElementById(id);
  const add = (row, tag, value) => {
    const cell = row.appendChild(document.createElement(tag));
    cell.textContent = typeof value === 'number' ? formatNumber(value, 3) : value;
    return cell;
  };
  const head = table.createTHead().insertRow();
  for (const name of columns) add(head, 'th', name).scope = 'col';
  const body = table.createTBody();
  for (const [first, ...rest] of rows) {
    const row = body.insertRow();
    add(row, 'th', first).scope = 'row';
    rest.forEach((value, index) => (add(row, 'td', value).dataset.label = columns[index + 1]));
  }
}

function trace(options, ticks) {
  const run = new FlightRun(options);
  run.step(ticks);
  return run.trace(0, ticks);
}

/** `tickLength` is one tick, in the unit of time that the rule set's velocity uses. */
function fallShares(rules, tickLength) {
  const fall = trace({ rules }, 20);
  return [1, 5, 20].map((tick) => {
    const exact = (fall[tick].velocity * tick * tickLength) / 2;
    return `${formatNumber((100 * (fall[tick].y - fall[0].y)) / exact, 0)}%`;
  });
}

fill(
  'order',
  ['Rules', '1 tick', '5 ticks', '20 ticks'],
  [
    ['Position first (cells)', ...fallShares('cells', 1 / 30)],
    ['The average (standard)', ...fallShares('standard', 1 / 100)],
    ['Velocity first (per-frame)', ...fallShares('per-frame', 1)],
  ],
);

function sweepRows(flaps, ticks) {
  const rows = [];
  const verdict = ({ loss }) => (loss ? 'Hit' : 'Clear');
  for (let world = standard.start(standard.ready()); !world.loss;) {
    world = standard.step(flaps.includes(world.tick) ? standard.flap(world) : world);
    const instant = { ...world, loss: null };
    const { y, pairs } = standard.measure(world);
    rows.push([
      `Tick ${world.tick}`,
      pairs[0].x,
      y,
      verdict(collide(instant, instant)),
      verdict(world),
    ]);
  }
  return rows.slice(-ticks);
}

fill(
  'sweep',
  ['Step to', 'Pair x', 'Flyer y', 'At the end', 'Swept'],
  sweepRows([40, 115, 213, 292], 3),
);

const rise = trace({ rules: 'fixed-point' }, 3);
fill(
  'sixteenths',
  ['After', 'Velocity', 'Height', 'In pixels', 'Drawn at'],
  rise.map(({ tick, y, velocity }) => [
    `Tick ${tick}`,
    16 * velocity,
    16 * y,
    formatNumber(y),
    Math.floor(y),
  ]),
);

const scroll = rise[0].pairs[0].x - rise[1].pairs[0].x;
fill(
  'delay',
  ['Delay', 'Px a frame', 'Px a second'],
  [30, 60, 120].map((delay) => [`${delay} ms`, scroll, formatNumber((1000 * scroll) / delay, 1)]),
);

const FLIGHTS = [
  ['standard', 'Spawned', 660, [30, 120, 210, 300, 390, 480, 570]],
  ['per-frame', 'Spawned', 400, [22, 57, 94, 130, 166, 185, 210, 246, 295, 330, 364]],
  ['fixed-point', 'Recycled', 320, [40, 71, 102, 133, 174, 194, 210, 226, 267, 297, 314]],
  ['cells', 'Spawned', 260, [8, 48, 70, 108, 148, 178, 196, 236, 253]],
];
fill(
  'pairs',
  ['Rules', 'Pairs are', 'Fewest', 'Most', 'Points'],
  FLIGHTS.map(([rules, way, ticks, replay]) => {
    const flight = trace({ rules, replay }, ticks);
    const counts = flight.map(({ pairs }) => pairs.length);
    return [rules, way, Math.min(...counts), Math.max(...counts), flight.at(-1).score];
  }),
);

fill(
  'gaps',
  ['Score', 'Height', 'Open rows'],
  [0, 5, 10, 15].map((score) => [`From ${score}`, gapAt(score).height, gapAt(score).openRows]),
);

/** Pixels a tick after falling this long, with the flyer held up so that it never lands. */
function cappedStep(ticks) {
  const start = { ...fixedPoint.start(fixedPoint.ready({ seed: 1 })), velocity: 0 };
  let world = start;
  for (let i = 0; i < ticks; i++) world = fixedPoint.step({ ...start, velocity: world.velocity });
  return fixedPoint.measure(world).velocity;
}

const longestSafeStep = fixedPoint.hitbox(0).height + 1;
const verdictOn = (step) =>
  `${formatNumber(step)} px: ${step < longestSafeStep ? 'caught' : 'can tunnel'}`;
fill(
  'cap',
  ['Falling for', 'No cap', 'Capped'],
  [10, 30, 100, 200].map((ticks) => [
    `${ticks} ticks`,
    verdictOn(ticks * cappedStep(1)),
    verdictOn(cappedStep(ticks)),
  ]),
);
