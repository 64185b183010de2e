// What a pupil feels on a school computer, for which a slowed processor stands in.
import { setTimeout as sleep } from 'node:timers/promises';
import { STEPS } from 'gap-flight/workshop';
import { dressed, PLAIN_PROGRAM } from '../school/pages/studio.mjs';
import { openWorkshop, timeVerdict } from './accidents.mjs';
import { repeatInTurn, spread } from './statistics.mjs';

/** The bird cannot lose, so that it can be timed for as long as we like. */
export const DRESSED = dressed(PLAIN_PROGRAM).replace(/game\.lost = .*/, 'game.bird.y %= 200;');

async function ticksPerSecond(page) {
  await page.click('>>> .primary');
  let game;
  while (!(game = await page.$('>>> .play'))) await sleep(100);
  await sleep(1000);
  await page.keyboard.press('Space');
  await sleep(2000);
  const now = () => game.evaluate(({ snapshot }) => ({ ...snapshot, time: performance.now() }));
  const [before, after] = [await now(), await sleep(5000).then(now)];
  if (after.state !== 'running') throw new Error('The dressed game was stopped');
  return (1000 * (after.tick - before.tick)) / (after.time - before.time);
}

async function firstVerdict(page) {
  const time = page.evaluate(timeVerdict);
  await page.click('>>> .primary');
  return time;
}

export async function benchSchool(browser, site, report) {
  async function slowed(rate, step, source, measure) {
    const page = await openWorkshop(browser, site, step, { [step]: source });
    await page.emulateCPUThrottling(rate);
    return measure(page).finally(() => page.browserContext().close());
  }
  for (const rate of [6, 20]) {
    const ticks = await slowed(rate, 'studio', DRESSED, ticksPerSecond);
    report(`The five recipes in Play it, ${rate}x slower (ticks/s)`, ticks.toFixed(0));
  }
  const times = await repeatInTurn(5, () => slowed(6, 'draw', STEPS.draw.answer, firstVerdict));
  report('The first verdict of a visit, 6x slower (ms)', spread(times, 0));
}
