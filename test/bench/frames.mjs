import { setTimeout as sleep } from 'node:timers/promises';
import { openArticle, SCRIPT } from './article.mjs';
import { RIVALS } from './rivals.mjs';
import { repeat, repeatInTurn, spread } from './statistics.mjs';

const STEADY = repeat(200, (_, index) => 30 + 90 * index).join(' ');
const playing = (attributes) =>
  `${SCRIPT}<gap-flight replay="${STEADY}" ${attributes}></gap-flight><script>onload = () => document.querySelector('gap-flight').start()</script>`;
const withTrail = (inside) =>
  playing('controls="compact" show="trail"')
    .replace('.game.js', '.js')
    .replace('</gap-flight>', `${inside}</gap-flight>`);
const BRICKS = `<script src="/gap-flight.js"></script><gap-flight-bricks replay="auto" controls="compact"></gap-flight-bricks><script>onload = () => document.querySelector('gap-flight-bricks').start()</script>`;
const withValues = (name) =>
  playing('id="game"').replace('.game.js', '.js') +
  `<gap-flight-value for="${name}" name="y"></gap-flight-value> `.repeat(300);
const OURS = {
  full: playing(''),
  compact: playing('controls="compact"'),
  bricks: BRICKS,
  scenicBricks: BRICKS.replace('controls', 'look="scenic" controls'),
  valuesByPlace: withValues('gap-flight-1'),
  valuesById: withValues('game'),
  scenic: playing('controls="compact" look="scenic"'),
  trail: withTrail(''),
  ghost: withTrail('<gap-flight-ghost gravity="401"></gap-flight-ghost>'),
};

/** Runs in the page: counts its frames, and holds them back between its turns. */
function takeTurns() {
  const request = requestAnimationFrame;
  const held = [];
  let [isTurn, frames] = [true, 0];
  window.requestAnimationFrame = (callback) =>
    request((time) => (isTurn ? (frames++, callback(time)) : held.push(callback)));
  window.setTurn = (isOn) => {
    isTurn = isOn;
    if (isOn) held.splice(0).forEach(window.requestAnimationFrame);
    return frames;
  };
}

/** Opens a figure in a window of its own, and warms it up. Gives a function that plays it for a second, and gives the cost of a frame. */
async function openContender(context, site, figure) {
  const page = await context.newPage();
  await page.emulateFocusedPage(true);
  await page.evaluateOnNewDocument(takeTurns);
  const readCpu = await openArticle(page, site, figure);
  const setTurn = (isOn) => page.evaluate((value) => window.setTurn(value), isOn);
  await sleep(3000);
  await setTurn(false);
  return async () => {
    const [first, before] = [await setTurn(true), await readCpu()];
    await sleep(1000);
    const [after, last] = [await readCpu(), await setTurn(false)];
    if (last - first < 20) throw new Error('The figure was not playing');
    return (after - before) / (last - first);
  };
}

export async function benchFrames(browser, site, report) {
  const [contexts, contenders] = [[], []];
  for (const [name, figure] of Object.entries({ ...RIVALS, ...OURS })) {
    contexts.push(await browser.createBrowserContext());
    contenders.push([name, await openContender(contexts.at(-1), site, figure)]);
  }
  // The turns are short, so that a slow spell of the machine falls on all alike.
  const rounds = await repeatInTurn(21, async () => {
    const round = {};
    for (const [name, playTurn] of contenders) round[name] = await playTurn();
    return round;
  });
  for (const context of contexts) await context.close();

  const ratios = (name, over = 'bare') => spread(rounds.map((round) => round[name] / round[over]));
  report(
    'CPU per frame, the bare loop (ms)',
    spread(
      rounds.map(({ bare }) => bare),
      3,
    ),
  );
  report('CPU per frame / bare: with one line of status', ratios('bareWithStatus'));
  report('CPU per frame / bare: Kontra, with no status', ratios('kontra'));
  report('CPU per frame / bare: full controls', ratios('full'));
  report('CPU per frame / bare with status: full controls', ratios('full', 'bareWithStatus'));
  report('CPU per frame / bare: compact', ratios('compact'));
  report('CPU per frame / Kontra: compact', ratios('compact', 'kontra'));
  report('CPU per frame, bricks / a flight: compact', ratios('bricks', 'compact'));
  report('CPU per frame / bare scenic: scenic, compact', ratios('scenic', 'bareScenic'));
  report('CPU per frame, with a ghost / without', ratios('ghost', 'trail'));
  report('CPU per frame, scenic bricks / plain ones', ratios('scenicBricks', 'bricks'));
  report('A frame with 300 live values, by place / by id', ratios('valuesByPlace', 'valuesById'));
}
