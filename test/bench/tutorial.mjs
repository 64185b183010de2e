import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { countRequests } from '../pages/resources.mjs';
import { ROOT } from '../pages/support.mjs';

/** Runs in the page. Every shift is summed, which is stricter than the browser's own figure. */
function sumShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

export async function benchTutorial(browser, site, report) {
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
