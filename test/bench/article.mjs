import { documentOf } from '../support/site.mjs';

export const SCRIPT = '<script src="/gap-flight.game.js"></script>';
const ARTICLE =
  '<p>A paragraph of an ordinary article, long enough to wrap once or twice in its column.</p>'.repeat(
    200,
  );

/** Opens an article with `figure` at its top. Gives a function that reads the main thread's own time so far, in milliseconds. */
export async function openArticle(page, site, figure) {
  await page.setViewport({ width: 900, height: 900 });
  await page.goto(site.publish(documentOf(`<main>${figure}</main>${ARTICLE}`)));
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
}
