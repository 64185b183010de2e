import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { countRequests } from '../entries/resources.mjs';
import { documentOf, ROOT } from '../support/site.mjs';
import { median, repeatInTurn, spread } from './statistics.mjs';

/** Runs in the page. Every shift is summed, which is stricter than the browser's own figure. */
function sumShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

/** The longest task on the main thread while a page loads, with nothing cached, on a CPU that is some times slower. */
export async function longestTask(browser, url, slowdown = 4) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 360, height: 640 });
  await page.emulateCPUThrottling(slowdown);
  await page.evaluateOnNewDocument(() => {
    window.longest = 50;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  await page.goto(url);
  await sleep(2000);
  return page.evaluate(() => window.longest).finally(() => page.browserContext().close());
}

export async function benchTutorial(browser, site, report) {
  const oneGame = site.publish(
    documentOf('<script src="/gap-flight.js"></script><gap-flight></gap-flight>'),
  );
  for (const name of ['tutorial.html', 'index.html', 'standard.html']) {
    const loads = await repeatInTurn(7, async () => [
      await longestTask(browser, `${site.origin}/${name}`),
      await longestTask(browser, oneGame),
    ]);
    const ratios = loads.map(([many, one]) => many / one);
    report(`Longest task while loading, ${name} / one game`, spread(ratios, 1));
    report(
      'Those two tasks (ms)',
      [0, 1].map((side) => median(loads.map((load) => load[side]))).join(', '),
    );
  }

  for (const [width, height] of [
    [360, 640],
    [1366, 768],
  ]) {
    // The workshop's script comes a second late, as it would on a slow line.
    const path = '/gap-flight.workshop.js';
    const headers = { 'cache-control': 'no-store' };
    site.publish(readFileSync(`${ROOT}/dist${path}`), { path, headers, held: sleep(1500) });
    const page = await browser.newPage();
    await page.setViewport({ width, height });
    for (const script of [countRequests, sumShifts]) await page.evaluateOnNewDocument(script);
    await page.goto(`${site.origin}/tutorial.html`);
    const isAtEnd = () => (
      scrollBy(0, innerHeight / 2),
      scrollY + innerHeight >= document.body.scrollHeight - 1
    );
    while (!(await page.evaluate(isAtEnd))) await sleep(300);
    await sleep(1500);
    report(
      `The tutorial's layout shift, at ${width} px`,
      (await page.evaluate(() => window.shift)).toFixed(4),
    );

    const requested = () => page.evaluate(() => window.requested);
    const before = await requested();
    await sleep(3000);
    const after = await requested();
    report(
      `The tutorial at rest, at ${width} px`,
      `${after.frames - before.frames} frames, ${after.timers - before.timers} timers`,
    );
    await page.close();
  }
}
