/** In milliseconds: how long the games after the first may hold up the page, and the pause that shows that a new task has begun. */
const [SLICE_MS, GAP_MS] = [40, 20];

let sliceStart = 0;
let lastCall = -Infinity;

/**
 * Renders a game, or a long text beside one. The first time is at once, so that it has its size before the page is painted.
 * But many of them on a slow phone would freeze it, so those that do not fit in a slice get a task each.
 */
export function renderInTurn(
  { hasUpdated }: { hasUpdated: boolean },
  render: () => void,
): Promise<void> | void {
  if (hasUpdated) return render();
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
