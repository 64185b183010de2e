// Figures that a reader moves, and an article that is full of stills, on a CPU that is six times slower.
import { setTimeout as sleep } from 'node:timers/promises';
import { countRequests } from '../entries/resources.mjs';
import { documentOf } from '../support/site.mjs';
import { median, repeatInTurn, spread } from './statistics.mjs';
import { longestTask } from './tutorial.mjs';

const SLOWDOWN = 6;
const MOVES = 60;
const SCRIPT = '<script src="/gap-flight.js"></script>';

const values = (names) =>
  names.map((name) => `<gap-flight-value name="${name}"></gap-flight-value>`).join(', ');

const flight = (attributes) => `<gap-flight replay="30 120 210 300" show="trail" ${attributes}>
  <gap-flight-ghost gravity="420">Heavier</gap-flight-ghost>
  <gap-flight-label on="flyer">The flyer</gap-flight-label>
  <gap-flight-label on="upper" to="lower"></gap-flight-label>
  <p slot="caption">${values(['y', 'velocity', 'ghost1.y', 'verdict'])}</p></gap-flight>`;

/** Each is a page, what is dragged in it, and which way. */
export const DRAGS = {
  'a drag of the flyer': [
    flight('at="150" start-pair-x="250" movable="flyer" data-controls="none"'),
    '[part=handle]',
    [0, 1],
  ],
  'the slider': [flight('until="380" data-controls="scrub"'), '[part=slider]', [2, 0]],
  'a drag of the ball': [
    `<gap-flight-bricks at="150" show="trail" movable="ball" data-controls="none">
    <gap-flight-label on="ball">The ball</gap-flight-label><gap-flight-label on="hit">The hit</gap-flight-label>
    <p slot="caption">${values(['x', 'y', 'score', 'verdict'])}</p></gap-flight-bricks>`,
    '[part=handle]',
    [1, 0],
  ],
  // What the browser alone takes, for comparison.
  'a bare slider that draws one rectangle': [
    `<input type="range" style="width: 300px" oninput="const pen = bare.getContext('2d'); pen.reset();
    pen.fillRect(value, 9, 50, 50); said.textContent = value"><canvas id="bare" width="384" height="288"></canvas><p id="said">`,
    '[oninput]',
    [2, 0],
  ],
};

export const stills = (count) =>
  Array.from(
    { length: count },
    (_, index) => `<p>Paragraph ${index}</p>
    <gap-flight replay="29 123 217 309 379" at="${100 + 10 * index}" show="hitboxes trail" data-controls="none">
    <p slot="caption">A still</p></gap-flight>`,
  ).join('');

/** Takes hold of something, and gives the function that moves it once. */
export async function grab(browser, site, [markup, selector, [across, down]]) {
  const page = await browser.newPage();
  await page.setViewport({ width: 400, height: 700 });
  await page.goto(site.publish(documentOf(SCRIPT + markup)));
  await sleep(300);
  const box = await (await page.$(`>>> ${selector}`)).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  let count = 0;
  const move = async () => {
    const far = 2 * Math.abs((++count % 20) - 10);
    await page.mouse.move(x + across * far, y + down * far);
    await sleep(40);
  };
  return { page, move };
}

/** The main thread's time for one move: its script, style, layout and paint. */
async function costOfMove(browser, site, drag) {
  const { page, move } = await grab(browser, site, drag);
  await page.emulateCPUThrottling(SLOWDOWN);
  const before = await page.metrics();
  await repeatInTurn(MOVES, move);
  const after = await page.metrics();
  await page.close();
  return (1000 * (after.TaskDuration - before.TaskDuration)) / MOVES;
}

export async function benchFigures(browser, site, report) {
  for (const [name, drag] of Object.entries(DRAGS)) {
    const costs = await repeatInTurn(5, () => costOfMove(browser, site, drag));
    report(`One move of ${name}, ${SLOWDOWN} times slower (ms)`, spread(costs, 1));
  }

  const [many, one] = [30, 1].map((count) => site.publish(documentOf(SCRIPT + stills(count))));
  const loads = await repeatInTurn(7, async () => [
    await longestTask(browser, many, SLOWDOWN),
    await longestTask(browser, one, SLOWDOWN),
  ]);
  report(
    'Longest task while loading, 30 stills / one',
    spread(loads.map(([first, second]) => first / second)),
  );
  report(
    'Those two tasks (ms)',
    [0, 1].map((side) => median(loads.map((load) => load[side]))).join(', '),
  );

  const page = await browser.newPage();
  await page.evaluateOnNewDocument(countRequests);
  await page.goto(many);
  await sleep(2000);
  report('Frames that 30 stills ask for', await page.evaluate(() => window.requested.frames));
  await page.close();
}
