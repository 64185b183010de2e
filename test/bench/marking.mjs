import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { strToU8, zipSync } from 'fflate';
import { busyClass } from '../school/marking/hand-ins.mjs';

/** Runs in the page. */
function timeMarking({ shadowRoot }) {
  let [start, longest] = [0, 0];
  shadowRoot.addEventListener('change', () => (start = performance.now()), { capture: true });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });
  new MutationObserver(() => {
    if (shadowRoot.querySelector('.answers'))
      window.timed ??= { seconds: (performance.now() - start) / 1000, longest };
  }).observe(shadowRoot, { childList: true });
}

export async function benchMarking(browser, site, report) {
  const folder = mkdtempSync(`${tmpdir()}/class-`);
  const seconds = [];
  for (const size of [30, 300]) {
    const files = busyClass(size).map((text, index) => [`${index}.html`, strToU8(text)]);
    writeFileSync(`${folder}/class.zip`, zipSync(Object.fromEntries(files)));
    const page = await browser.newPage();
    await page.goto(`${site.origin}/marking.html`);
    await page.$eval('gap-flight-marking', timeMarking);
    await (await page.$('>>> [multiple]')).uploadFile(`${folder}/class.zip`);
    let timed;
    while (!(timed = await page.evaluate(() => window.timed)))
      await new Promise((done) => setTimeout(done, 1000));
    seconds.push(timed.seconds);
    report(
      `Marking ${size} hand-ins`,
      `${timed.seconds.toFixed(1)} s, longest task ${timed.longest} ms`,
    );
    await page.close();
  }
  report('Marking 300 / 30', (seconds[1] / seconds[0]).toFixed(1));
  rmSync(folder, { recursive: true });
}
