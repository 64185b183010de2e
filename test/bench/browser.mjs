import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { countRequests, countSurvivors } from '../entries/resources.mjs';
import { startSite } from '../support/site.mjs';
import { benchAccidents } from './accidents.mjs';
import { openArticle, SCRIPT } from './article.mjs';
import { benchFrames } from './frames.mjs';
import { benchFigures } from './figures.mjs';
import { benchTutorial } from './tutorial.mjs';
import { benchSchool } from './school.mjs';
import { benchTyping } from './typing.mjs';
import { benchMarking } from './marking.mjs';
import { median, repeatInTurn, spread } from './statistics.mjs';

export async function benchBrowser(report) {
  const [browser, site] = await Promise.all([puppeteer.launch(chromiumOptions()), startSite()]);

  /** Opens an article with `figure` at its top, and hands `use` a meter for what some work costs. */
  async function inArticle(figure, use) {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(countRequests);
    const readCpu = await openArticle(page, site, figure);
    const read = async () => ({
      cpu: await readCpu(),
      ...(await page.evaluate(() => window.requested)),
    });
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

  await benchFrames(browser, site, report);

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
