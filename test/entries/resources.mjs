/** Runs in the page before anything else: counts frame requests, timers and paints. */
export function countRequests() {
  window.requested = { frames: 0, timers: 0, paints: 0 };
  const count = (owner, method, name) => {
    const original = owner[method];
    owner[method] = function (...args) {
      window.requested[name]++;
      return original.apply(this, args);
    };
  };
  count(window, 'requestAnimationFrame', 'frames');
  for (const method of ['setTimeout', 'setInterval', 'requestIdleCallback'])
    count(window, method, 'timers');
  count(CanvasRenderingContext2D.prototype, 'clearRect', 'paints');
}

/** Mounts, starts and removes games, and counts those that garbage collection leaves. */
export async function countSurvivors(page, markup, games) {
  await page.evaluate(
    async (markup, games) => {
      const main = document.querySelector('main');
      const frame = () => new Promise(requestAnimationFrame);
      window.mounted = [];
      while (window.mounted.length < games) {
        main.innerHTML = markup.repeat(10);
        await frame();
        await frame();
        for (const game of main.children) {
          window.mounted.push(new WeakRef(game));
          game.start();
        }
        await frame();
        main.replaceChildren();
      }
      await frame();
      await frame();
    },
    markup,
    games,
  );
  const session = await page.createCDPSession();
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  return page.evaluate(() => window.mounted.filter((reference) => reference.deref()).length);
}
