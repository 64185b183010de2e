/** In milliseconds: how long the games after the first may hold up the page, and the pause that shows that a new task has begun. */
const [SLICE_MS, GAP_MS] = [40, 20];

let sliceStart = 0;
let lastCall = -Infinity;

/**
 * Renders a game for the first time: at once, so that it has its size before the page is painted.
 * But many games on a slow phone would freeze it, so those that do not fit in a slice get a task each.
 */
export function renderInTurn(render: () => void): Promise<void> | void {
  const now = performance.now();
  const isFirst = now - lastCall > GAP_MS;
  lastCall = now;
  if (!isFirst && now - sliceStart > SLICE_MS)
    return new Promise((done) => setTimeout(done)).then(render);
  render();
  lastCall = performance.now();
  // The first game also pays for what all of them share.
  if (isFirst) sliceStart = lastCall;
}
