// What each kind of accident in a learner's code costs the page.
import { setTimeout as sleep } from 'node:timers/promises';
import { STEPS } from 'gap-flight/workshop';
import { documentOf } from '../support/site.mjs';
import { ANSWERS } from '../school/workshop/answers.mjs';

const reported = (id) => ANSWERS.find((answer) => answer.id === id).source;
const inFall = (code) => ['fall', `function fall(bird, dt) { ${code} }`];
const inDraw = (code) => ['draw', STEPS.draw.answer.replace('{', `{ ${code}`)];

const ACCIDENTS = {
  'an endless loop': inFall('while (bird.y > 0) bird.velocity++;'),
  'a loop that copies a growing list': inFall('let list = []; while (true) list = [...list, 1];'),
  'a list that grows without end': inFall('const list = []; while (true) list.push({ dt });'),
  'a string that doubles': inFall('let text = "x"; while (true) text += text;'),
  'endless recursion': inFall('fall(bird, dt);'),
  'slow code at every tick': inFall('for (let i = 0; i < 300000; i++) bird.velocity += 0;'),
  'a flood of pipes, logged': ['pipes', reported('pipes-flood-logged')],
  'a path that is never begun again': ['draw', reported('draw-stars')],
  'many blurred shadows': inDraw(
    "ctx.shadowColor = 'red'; ctx.shadowBlur = 80; for (let i = 0; i < 130; i++) ctx.fillRect(0, 0, 300, 200 + i / 9);",
  ),
};

/** Runs in the page. The browser reports only tasks of over 50 ms, so 0 means that there was none. */
export function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
}

export async function openWorkshop(browser, site, step, drafts) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 1200, height: 900 });
  await page.evaluateOnNewDocument((drafts) => {
    for (const [step, source] of Object.entries(drafts))
      localStorage.setItem(`gap-flight:workshop:${step}`, JSON.stringify({ version: 2, source }));
  }, drafts);
  const scripts =
    '<script src="/gap-flight.js"></script><script src="/gap-flight.workshop.js"></script>';
  await page.goto(
    site.publish(
      documentOf(`${scripts}<gap-flight-workshop step="${step}"></gap-flight-workshop>`),
    ),
  );
  await sleep(300);
  await page.click('>>> .question li button');
  await sleep(300);
  await page.evaluate(watchTasks);
  return page;
}

/** Runs in the page. */
export const timeVerdict = () =>
  new Promise((done) => {
    let start;
    addEventListener('click', () => (start = performance.now()), { capture: true, once: true });
    addEventListener('gap-flight-check', () => done(Math.round(performance.now() - start)));
  });

export const takeLongest = (page) =>
  page.evaluate(() => [Math.round(window.longest), (window.longest = 0)][0]);

export async function benchAccidents(browser, site, report) {
  for (const [name, [step, source]] of Object.entries(ACCIDENTS)) {
    const page = await openWorkshop(browser, site, step, { [step]: source });
    const verdictTime = page.evaluate(timeVerdict);
    await page.click('>>> .primary');
    const verdict = await verdictTime;
    await sleep(1500);
    const checking = await takeLongest(page);
    await page.click('>>> button::-p-text(Play it)');
    await sleep(800);
    for (let flaps = 0; flaps < 5; flaps++)
      await page.keyboard.press('Space').then(() => sleep(600));
    report(
      `Longest task, ${name} (ms)`,
      `Check ${checking}, Play it ${await takeLongest(page)}; verdict after ${verdict}`,
    );
    await page.close();
  }
}
