import { setTimeout as sleep } from 'node:timers/promises';
import { STEPS } from 'gap-flight/workshop';
import { enter, press } from '../school/pages/learner.mjs';
import { documentOf, found } from '../support/site.mjs';
import { watchTasks } from './accidents.mjs';
import { DRESSED } from './school.mjs';
import { repeatInTurn, spread } from './statistics.mjs';

const SCRIPTS =
  '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js"></script>';

/** Runs in the page: times the way from the next key to the frame that shows a new picture. */
function watchPicture({ shadowRoot }) {
  const rules = () => shadowRoot.querySelector('.see')?.rules;
  const last = rules();
  window.timed = new Promise((done) => {
    const onKey = async ({ timeStamp }) => {
      while (rules() === last) await new Promise(requestAnimationFrame);
      done(performance.now() - timeStamp);
    };
    addEventListener('keydown', onKey, { capture: true, once: true });
  });
}

/** The main thread's time for each frame, over four seconds. */
async function cpuPerFrame(page) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpu = async () =>
    1000 *
    (await session.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  await sleep(1000);
  const before = await cpu();
  const frames = await page.evaluate(async () => {
    let count = 0;
    for (const end = performance.now() + 4000; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  });
  return ((await cpu()) - before) / frames;
}

export async function benchTyping(browser, site, report) {
  async function workshopWith(step, source) {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width: 1366, height: 650 });
    // The helpers of the tests wait for frames, and here the clock is the real one.
    await page.evaluateOnNewDocument(
      () => (window.rendered = window.sendFrames = () => new Promise(requestAnimationFrame)),
    );
    await page.goto(
      site.publish(
        documentOf(`${SCRIPTS}<gap-flight-workshop step="${step}"></gap-flight-workshop>`),
      ),
    );
    await found(page, '>>> .cm-content');
    await page.evaluate(watchTasks);
    await enter(page, source);
    await found(page, '>>> .see');
    await sleep(1500);
    return page;
  }
  const takeLongest = (page) =>
    page.evaluate(() => [window.longest, (window.longest = 0)][0] || 'under 50');

  for (const [step, source] of [
    ['draw', STEPS.draw.answer],
    ['collide', STEPS.collide.answer],
    ['studio', DRESSED],
  ]) {
    const page = await workshopWith(step, source);
    const first = await takeLongest(page);
    const times = await repeatInTurn(7, async () => {
      await page.$eval('gap-flight-workshop', watchPicture);
      await page.keyboard.press('Space');
      return page.evaluate(() => window.timed).finally(() => sleep(1000));
    });
    report(`From a key to the new picture, ${step} (ms)`, spread(times, 0));
    report(
      `Longest task, ${step}: first picture; later ones (ms)`,
      `${first}; ${await takeLongest(page)}`,
    );
    await page.browserContext().close();
  }

  const page = await workshopWith('studio', DRESSED);
  await press(page, 'Play it');
  await found(page, '>>> .play');
  await sleep(300);
  await page.keyboard.press('Space');
  const inWorkshop = await cpuPerFrame(page);
  const state = await page.$eval('>>> .play', ({ snapshot }) => snapshot.state);
  if (state !== 'running') throw new Error('The dressed game was not playing');
  await press(page, 'More');
  await press(page, 'Copy as text');
  await found(page, '>>> .report ::-p-text(Your whole game)');
  await page.goto(site.publish(await page.$eval('>>> textarea', ({ value }) => value)));
  await page.keyboard.press('Space');
  report(
    'A frame of the dressed game: Play it; natively (ms)',
    `${inWorkshop.toFixed(2)}; ${(await cpuPerFrame(page)).toFixed(2)}`,
  );
  await page.browserContext().close();
}
