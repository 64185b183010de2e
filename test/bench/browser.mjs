import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { countRequests, countSurvivors } from '../entries/resources.mjs';
import { documentOf, startSite } from '../support/site.mjs';
import { benchAccidents } from './accidents.mjs';
import { RIVALS } from './rivals.mjs';
import { benchFigures } from './figures.mjs';
import { benchTutorial } from './tutorial.mjs';
import { benchSchool } from './school.mjs';
import { benchTyping } from './typing.mjs';
import { benchMarking } from './marking.mjs';
import { median, repeat, repeatInTurn, spread } from './statistics.mjs';

const SCRIPT = '<script src="/gap-flight.game.js"></script>';
const ARTICLE =
  '<p>A paragraph of an ordinary article, long enough to wrap once or twice in its column.</p>'.repeat(
    200,
  );
const STEADY = repeat(30, (_, index) => 30 + 90 * index).join(' ');
const playing = (attributes) =>
  `${SCRIPT}<gap-flight replay="${STEADY}" ${attributes}></gap-flight><script>onload = () => document.querySelector('gap-flight').start()</script>`;
const withTrail = (inside) =>
  playing('controls="compact" show="trail"')
    .replace('.game.js', '.js')
    .replace('</gap-flight>', `${inside}</gap-flight>`);
const BRICKS = `<script src="/gap-flight.js"></script><gap-flight-bricks replay="auto" controls="compact"></gap-flight-bricks><script>onload = () => document.querySelector('gap-flight-bricks').start()</script>`;
const OURS = {
  full: playing(''),
  compact: playing('controls="compact"'),
  bricks: BRICKS,
  scenic: playing('controls="compact" look="scenic"'),
  trail: withTrail(''),
  ghost: withTrail('<gap-flight-ghost gravity="401"></gap-flight-ghost>'),
};

export async function benchBrowser(report) {
  const [browser, site] = await Promise.all([puppeteer.launch(chromiumOptions()), startSite()]);

  /** Opens an article with `figure` at its top, and hands `use` a meter for what some work costs. */
  async function inArticle(figure, use) {
    const page = await browser.newPage();
    await page.setViewport({ width: 900, height: 900 });
    await page.evaluateOnNewDocument(countRequests);
    await page.goto(site.publish(documentOf(`<main>${figure}</main>${ARTICLE}`)));
    const session = await page.createCDPSession();
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const read = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      const cpu = 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
      return { cpu, ...(await page.evaluate(() => window.requested)) };
    };
    const costOf = async (work) => {
      const before = await read();
      await work();
      const after = await read();
      return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
    };
    const result = await use(page, costOf);
    await page.close();
    return result;
  }

  const cpuPerFrame = (figure) =>
    inArticle(figure, async (page, costOf) => {
      await sleep(3000);
      const { cpu, frames } = await costOf(() => sleep(4000));
      if (frames < 100) throw new Error('The figure was not playing');
      return cpu / frames;
    });
  // Each round measures them all, so that a slow spell of the machine falls on all alike.
  const rounds = await repeatInTurn(Number(process.env.ROUNDS ?? 5), async () => {
    const round = {};
    for (const [name, figure] of Object.entries({ ...RIVALS, ...OURS }))
      round[name] = await cpuPerFrame(figure);
    return round;
  });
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

  await inArticle(
    SCRIPT + '<gap-flight></gap-flight><gap-flight at="20"></gap-flight>'.repeat(25),
    async (page, costOf) => {
      await page.$$eval('gap-flight', (games) => games.slice(10).forEach((game) => game.start()));
      await sleep(1000);
      const { cpu, frames, timers } = await costOf(() => sleep(3000));
      report(
        '50 idle games, over 3 s',
        `${frames} frames, ${timers} timers, ${cpu.toFixed(1)} ms of CPU`,
      );
    },
  );

  const startUp = (games) =>
    inArticle(SCRIPT, async (page, costOf) => {
      const { cpu } = await costOf(async () => {
        await page.$eval(
          'main',
          (main, count) => (main.innerHTML = '<gap-flight></gap-flight>'.repeat(count)),
          games,
        );
        await sleep(600);
      });
      return { cpu };
    });
  const starts = await repeatInTurn(5, async () => [await startUp(5), await startUp(50)]);
  report(
    'Start-up CPU, 50 games / 5',
    spread(
      starts.map(([few, many]) => many.cpu / few.cpu),
      1,
    ),
  );
  report('Start-up CPU, 50 games (ms)', median(starts.map(([, many]) => many.cpu)).toFixed(0));

  await inArticle(`${SCRIPT}<gap-flight></gap-flight>`, async (page) => {
    await sleep(300);
    await page.click('gap-flight >>> [part~=start]');
    await sleep(350);
    await page.$eval('gap-flight', watchForRise);
    await page.keyboard.press('Space');
    report('Frames from a flap to the canvas', await page.evaluate(() => window.framesToRise));
  });

  await inArticle(SCRIPT, async (page) => {
    report(
      'Games left alive, of 1,000 removed',
      await countSurvivors(page, '<gap-flight></gap-flight>', 1000),
    );
  });

  const insertion = (figure) =>
    inArticle(figure, async (page, costOf) => {
      await sleep(500);
      const insert = async () => {
        const main = document.querySelector('main');
        for (let i = 0; i < 2000; i++) {
          main.insertAdjacentHTML('beforeend', '<p>A <em>new</em> paragraph.</p>');
          document.body.dataset.count = i;
          await null;
        }
      };
      return (await costOf(() => page.evaluate(insert).then(() => sleep(500)))).cpu;
    });
  const insertions = await repeatInTurn(
    5,
    async () => (await insertion(`${SCRIPT}<gap-flight></gap-flight>`)) / (await insertion('')),
  );
  report("A host's inserting 2,000 paragraphs, with a game / without", spread(insertions));

  const withValues = (name) =>
    cpuPerFrame(
      playing('id="game"').replace('.game.js', '.js') +
        `<gap-flight-value for="${name}" name="y"></gap-flight-value> `.repeat(300),
    );
  report(
    'A frame with 300 live values, by place / by id',
    ((await withValues('gap-flight-1')) / (await withValues('game'))).toFixed(2),
  );

  const figure =
    '<script src="/gap-flight.js"></script><gap-flight replay="auto" loop></gap-flight>';
  const { times, longest } = await inArticle(figure, (page) =>
    page.$eval('gap-flight', dragTunings),
  );
  report('One move of a drag, with replay="auto" (ms)', spread(times, 1));
  report('Longest task over 50 ms in those drags (ms)', longest || 'none');

  await benchFigures(browser, site, report);
  await benchTutorial(browser, site, report);
  await benchTyping(browser, site, report);
  await benchSchool(browser, site, report);
  await benchMarking(browser, site, report);
  await benchAccidents(browser, site, report);

  site.close();
  await browser.close();
}

/** Runs in the page: counts the frames from a flap until the flyer is drawn higher than it was. */
function watchForRise(game) {
  const canvas = game.shadowRoot.querySelector('canvas');
  const drawnTop = () =>
    canvas
      .getContext('2d')
      .getImageData(canvas.width * 0.225, 0, 1, canvas.height)
      .data.findIndex(Boolean);
  window.framesToRise = new Promise((done) => {
    game.addEventListener('gap-flight-flap', async () => {
      const before = drawnTop();
      let frames = 0;
      for (; drawnTop() >= before; frames++) await new Promise(requestAnimationFrame);
      done(frames);
    });
  });
}

/** Runs in the page: takes each of three tunings through its range, one value a frame. */
async function dragTunings(game) {
  const times = [];
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });
  for (const [name, from, to, step] of [
    ['gravity', 0, 2000, 20],
    ['flapVelocity', -500, 0, 5],
    ['gapHeight', 16, 200, 2],
  ]) {
    game.reset();
    for (let value = from; value <= to; value += step) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      game.tune({ [name]: value });
      times.push(performance.now() - start);
    }
  }
  return { times, longest };
}
